"""The rules of Links."""

from __future__ import annotations

from functools import partial
from typing import Any

from ...core.game import Game
from ...games.links import Links
from ...games.links.referee import SIZES
from ...teaching import goals
from ...teaching.step import Step
from ..pair_steps import discard_step, gone, pair_steps
from ..writing import GuidedGame, Steps, lesson, tour_step

_step = partial(Step, rules=Links())


_STOCK_CAN_WAIT = {"draw": "That turned over a card from the stock. All you need is in the piles."}
_FACES = ["? ? ? JC", "? ? ? ? 7D", "? ? ? ? AS", "? ? ? ? KH", "? ? ? ? TS", "? ? ? ? QD", "? ? ? 4C"]


def _on_piles(text: str, goal: Any, line: str, **options: Any) -> Step:
    """The cards that `line` names are uncovered, from the first pile on."""
    piles = zip(line.replace("?", "").split(), SIZES, strict=False)
    return _step(text, goal, columns=["? " * (size - 1) + card for card, size in piles], **options)


@lesson("links/table", "The table and the values")
def _table() -> Steps:
    start = Game(Links(), seed=3)
    start.play("draw")
    yield tour_step(
        start,
        "piles",
        "Welcome to Links. The seven **piles** lie face up. The **uncovered** card of a pile is the one "
        "with nothing on it, which you can see whole. Tap any pile.",
        success="You can see all 33 cards in the piles, so you can plan ahead.",
    )
    yield tour_step(
        start,
        "waste",
        "The other cards wait face down in the **stock**. They are turned one at a time onto the **waste**, "
        "just beside it. Tap the waste.",
        replies={"stock": "That is the stock. The waste is the face-up card beside it."},
        success="Yes. Cards in the waste are still in the game.",
    )
    yield discard_step(start, "waste")
    yield _step(
        "Every card has a **value**. An ace is 1, and 2 to 10 are what they say. "
        "A jack is 11, a queen 12 and a king 13. Tap the uncovered card that is worth 12.",
        goals.point("QD"),
        id="values",
        columns=_FACES,
        nudge="Count on from 10: jack, queen, king.",
        replies={"JC": "A jack is 11. You need one more.", "KH": "A king is 13. You need one less."},
        success="A queen is 12.",
    )
    yield _step(
        "Now tap the uncovered card with the **lowest** value.",
        goals.point("AS"),
        id="lowest-value",
        columns=_FACES,
        nudge="It does not have a number on it.",
        replies={"4C": "4 is the lowest number on an uncovered card, but one of the letters is worth less."},
        success="An ace is 1. Suits and colours never matter in Links.",
    )


@lesson("links/pairs", "Pairs")
def _pairs() -> Steps:
    yield from pair_steps(_on_piles, "uncovered cards", _STOCK_CAN_WAIT)
    yield _step(
        "Two ranks that pair, such as the 6s and 7s, are a **family**. There are only six families, "
        "and here is a pair from each. Clear the table.",
        goals.win(),
        id="six-pairs",
        columns=["5C AH", "TD 6S", "JS 4D", "8H QC", "3S 9C", "2H", "7D"],
        cleared="...",
        nudge="Choose an uncovered card, and take its value away from 13.",
        solution="AH+QC, 4D+9C, 6S+7D, 2H+JS, 3S+TD, 5C+8H",
        success="Ace and queen, 2 and jack, 3 and 10, 4 and 9, 5 and 8, 6 and 7. That is all of them.",
    )


@lesson("links/kings", "Kings")
def _kings() -> Steps:
    yield _step(
        "A **king** is worth 13 by itself, so it goes alone. Tap K♣ once.",
        goals.clear("KC"),
        id="king-alone",
        columns=["? ? ? 4D", "? ? ? ? AH", "? ? ? ? KC"],
        highlights="KC",
        replies=_STOCK_CAN_WAIT,
        success="A king never needs a partner, and never takes one.",
    )
    yield _step(
        "Your turn. Remove 5♥. Its partner is nearly within reach.",
        goals.clear("5H"),
        id="king-in-the-way",
        columns=["? ? ? 5H", "? ? ? 3S KD", "? ? ? ? JC", "? ? ? ? 7H", "? ? ? 8C KS"],
        nudge="5 pairs with 8. What covers 8♣?",
        replies={"KD": "Removing a king never hurts, but that one was covering 3♠, and 5♥ needs an 8."},
        success="The king went, which uncovered the 8.",
    )


@lesson("links/available", "Available cards")
def _available() -> Steps:
    yield _step(
        "A card is **available** when nothing covers it. Only available cards can be removed. "
        "9♠ would pair with 4♦, but it is covered. Tap 9♠ to try.",
        goals.refused("9S"),
        id="covered",
        columns=["? ? ? 4D", "? ? ? ? TH", "? ? ? 9S 3C"],
        highlights="9S",
        success="To reach a card, remove what covers it.",
    )
    yield _step(
        "Remove 3♣ with 10♥. That makes 9♠ available, so you can pair it with 4♦.",
        goals.clear("9S"),
        id="uncover",
        columns=["? ? ? 4D", "? ? ? ? TH", "? ? ? 9S 3C"],
        arrows="3C+TH, 9S+4D",
        replies=_STOCK_CAN_WAIT,
        success="One pair opened the way to the next.",
    )
    yield _step(
        "Your turn. Remove Q♥ in two moves. There are two 6s, so choose with care.",
        goals.clear("QH"),
        id="choose-the-partner",
        columns=["? ? ? 7C", "? AD ? 4S 6D", "? ? ? ? AC", "? AH ? ? TD", "? ? ? QH 6S"],
        within=2,
        nudge="Which 6 covers the queen?",
        replies={"6D+7C": "That spent the only available 7, and 6♠ still covers Q♥."},
        success="When a card has two possible partners, look at what each one covers.",
    )
    yield _step(
        "Pile 1 is **empty**. Moving 5♦ there would uncover 8♣. Try it.",
        goals.refused("5D>1"),
        id="empty-stays-empty",
        columns=["", "? ? ? ? JH", "? ? ? 8C 5D"],
        cleared="4C 9D 3S TH",
        arrows="5D>1",
        success="Cards never move from pile to pile. They only leave.",
    )
    yield _step(
        "Your turn. A pile empties only when its cards are removed. Empty any pile, in two moves.",
        goals.empty("piles"),
        id="empty-a-pile",
        columns=["? ? ? 9C", "? ? ? ? 2S", "? ? ? ? 4H", "JH 5D", "? ? ? ? 8S"],
        cleared="KH 3S TH",
        within=2,
        nudge="Start with the shortest pile.",
        replies={"4H+9C": "That is a pair, but both came from tall piles."},
        success="That pile stays empty, so from now on you have one uncovered card fewer to choose from.",
    )


@lesson("links/waste", "The stock and the waste")
def _waste() -> Steps:
    yield _step(
        "No two uncovered cards make 13. Tap the stock to **draw**: its top card turns over onto the waste.",
        goals.move("draw"),
        id="draw",
        columns=["? ? ? 5C", "? ? ? ? JH", "? ? ? ? 4S"],
        stock="8D",
        arrows="draw",
        success="You drew 8♦.",
    )
    yield _step(
        "The **top card of the waste** is available too. Pair 8♦ with 5♣.",
        goals.clear("8D"),
        id="pair-the-waste",
        columns=["? ? ? 5C", "? ? ? ? JH", "? ? ? ? 4S"],
        stock="QS",
        waste="8D",
        arrows="8D+5C",
        replies={"draw": "Q♠ now covers 8♦, so the 8 is no longer available."},
        success="To win, you must clear the waste as well as the piles.",
    )
    yield _step(
        "Your turn. 3♦ lies under 10♠ in the waste. Two waste cards **never** pair with each other, "
        "so each needs a partner from the piles. Remove them both.",
        goals.clear("3D TS"),
        id="two-in-the-waste",
        columns=["? ? ? TH", "? ? ? ? 6C", "? ? ? ? 3C", "? ? ? ? QS"],
        waste="3D TS",
        nudge="Start with the top card of the waste.",
        replies={"3C+TH": "Those two were the partners that the waste cards needed."},
        success="Removing the top card of the waste makes the one under it available.",
    )
    yield _step(
        "You go through the stock only **once**. It is empty now. Tap it, to try to turn the waste over.",
        goals.refused("stock"),
        id="one-pass",
        columns=["8S 4H", "", "JD 7C", "", "9S", "2C", ""],
        waste="5H 6D",
        cleared="...",
        highlights="stock",
        success="So look for a pair before every draw.",
    )
    yield _step(
        "The game goes on after the last draw, for as long as you can remove something. Finish this one.",
        goals.win(),
        id="after-the-stock",
        columns=["8S 4H", "", "9D 7C", "", "9S", "4C", ""],
        waste="5H 6D",
        cleared="...",
        nudge="The waste's top card has a partner. So has 9♠: in fact it has two.",
        success="All 52 gone. You are ready for a whole game.",
    )


@lesson("links/first-win", "Your first win at Links")
def _first_win() -> Steps:
    game = GuidedGame(Game(Links(), seed=44608))
    too_soon = {"draw": "There was a pair to take first. Every draw covers the card drawn before it."}
    yield game.step(
        "A whole game, and one that can be won. Start with the piles: pair 3♦ with 10♠.",
        goals.clear("3D TS"),
        id="first-pair",
        arrows="3D+TS",
        within=1,
        replies={"4D+9S": "That is a pair too, and it comes next. For now, follow the arrow.", **too_soon},
        success="Two gone, and two more uncovered.",
    )
    yield game.step(
        "There is one more pair among the uncovered cards. Find it.",
        goals.clear("4D 9S"),
        id="second-pair",
        within=1,
        nudge="Which card does 4♦ need?",
        replies=too_soon,
        success="4 + 9 = 13.",
    )
    yield game.step(
        "K♠ is nearly free. Remove it, in two moves.",
        goals.clear("KS"),
        id="free-the-king",
        within=2,
        nudge="An ace is 1, so it needs a card worth 12.",
        replies=too_soon,
        success="Seven cards gone without a single draw.",
    )
    yield game.free_play(
        "From here, play as you like. Keep going until the discard says that **13** or more have gone.",
        gone(13),
        id="reach-13",
        solution="2C+JH, 3H+TD, 6D+7H",
        success="A quarter of the deck is 13 cards, so you are well on your way.",
    )
    yield game.free_play(
        "Draw when you see no pair, and after each draw look for the new card's partner. Reach **22**.",
        gone(22),
        id="reach-22",
        solution="draw, draw, KD, draw, 6H+7D, draw, draw, draw, 5H+8C, draw, 6S+7S, 5S+8H",
        success="Keep an eye on the waste: every card there but a king needs a partner from the piles.",
    )
    yield game.free_play(
        "When a card has more than one partner, look at what each partner covers. Reach **36**.",
        gone(36),
        id="reach-36",
        solution="draw, KH, draw, 4S+9C, AS+QC, 4H+9H, draw, KC, draw, 3C+TH, draw, draw, 2H+JC, draw, AD+QD",
        success="The end is in sight.",
    )
    yield game.win(
        "Now **win**: clear the piles, the stock and the waste.",
        solution="5C+8S, draw, draw, 3S+TC, draw, AC+QS, 2S+JD, 2D+JS, 5D+8D, draw, 4C+9D, draw, 6C+7C",
        success="All 52 cards are gone. You have won a game of Links!",
    )
