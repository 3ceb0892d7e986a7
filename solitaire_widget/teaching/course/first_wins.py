"""Two whole deals, guided to a win. Each was picked from many seeds because careless play seldom loses it.

The first steps ask for one particular move. The rest let the learner roam, and carry on from wherever
that led, so their words must be true of any position.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ...core.game import Game
from ...games import rules_named
from .. import goals
from ..goal import Goal, Reach, Test
from ..lesson import Lesson, Step


class _Guide:
    """Collects steps that each carry on from the one before."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.steps: list[Step] = []

    def step(self, text: str, goal: Goal | Callable[[Game], bool], **options: Any) -> None:
        self.steps.append(Step(text, goal, position=self.steps[-1] if self.steps else self._game, **options))


def _turn_over_or_all(count: int) -> Goal:
    """A learner who roams may have fewer than `count` hidden cards left."""

    def test_from(start: Game) -> Test:
        most = max(0, sum(start.position.hidden) - count)
        return lambda game: sum(game.position.hidden) <= most

    return Reach(f"turn over {count}, or all", test_from)


def _klondike() -> list[Step]:
    guide = _Guide(Game(rules_named("klondike"), seed=21727))
    not_yet = "That is allowed, and soon you will choose freely. For now, play the move asked for."
    guide.step(
        "A whole game, and one that can be won. The first card has been drawn for you. "
        "Start by turning over a hidden card: move 9♥ onto 10♠.",
        goals.move("9H>TS"),
        id="first-move",
        arrows="9H>TS",
        within=1,
        otherwise=not_yet,
        success="5♦ has turned over. Twenty hidden cards to go.",
    )
    guide.step(
        "10♠ and 9♥ are now a run, with hidden cards under it. Move the run.",
        goals.move("TS>JH"),
        id="move-the-run",
        within=1,
        nudge="A black 10 needs a red jack.",
        otherwise=not_yet,
        success="Another one turned over.",
    )
    guide.step(
        "Now find a place for 8♠, and watch closely.",
        goals.move("8S>9H"),
        id="automatic-ace",
        within=1,
        nudge="A black 8 needs a red 9.",
        otherwise=not_yet,
        success="A♦ turned over and went to its foundation by itself. In a real game, low cards do that.",
    )
    guide.step(
        "Don't forget the waste. Move its top card, Q♠, into a column.",
        goals.move("QS"),
        id="play-the-waste",
        within=1,
        nudge="A black queen needs a red king.",
        otherwise=not_yet,
        success="The waste was empty, so the game drew for you. That was 2♦, which went to its "
        "foundation, so it drew again.",
    )
    guide.step(
        "From here, play as you like. Turn over **three** more hidden cards. "
        "If you cannot see a move, press **Help**.",
        goals.turn_over(3),
        id="three-more",
        explore=True,
        nudge="Look at each card that lies on a hidden one. Does it fit anywhere?",
        solution="QC>KH, QH>KS, 4S>5D, 6C>7D, 5D>6C",
        success="Each card that you turn over is one more to play with.",
    )
    guide.step(
        "A king on hidden cards needs an empty column. Make one if you have none, "
        "and **move a king** into it.",
        goals.move("KC", "KD", "KH", "KS"),
        id="king-to-gap",
        explore=True,
        nudge="A column with no hidden cards empties when its whole run moves.",
        solution="JH>QS, KS>1",
        success="A king can carry the longest run of all, right down to the ace.",
    )
    guide.step(
        "Turn over **four** more hidden cards, or all that are left. Look at the columns first, "
        "then the waste. Draw when neither has a useful move.",
        _turn_over_or_all(4),
        id="four-more",
        explore=True,
        solution="7D>8S, KD>3, JC>QH, TD>JC, 8D>9C, 7C>8D",
        success="The fewer cards are hidden, the more you can plan.",
    )
    guide.step(
        "Get all four **2s** onto the foundations. Draw to find the missing ones, "
        "and play what you can on the way.",
        goals.clear("2C 2D 2H 2S"),
        id="all-the-2s",
        explore=True,
        solution="3H>4S, 9C>TD, KH>4, draw, draw, draw, draw, draw, draw, draw, 6D>7C, 5S>6D, TC>JD, "
        "JD>QC, draw",
        success="Every suit is on its way. One step to go.",
    )
    guide.step(
        "Now **win**. Turn over any cards still hidden, and move a card to its foundation if it is in "
        "the way. When the stock runs out, tap its place to redeal.",
        goals.win(),
        id="win",
        explore=True,
        solution="4C>5D, 5S>F, 6S>F, 7S>F, 8H>9S, JS>QD, 5H>F, draw, draw, KC>5, QD>KC, 6H>F, 7H>F, 8H>F, "
        "draw, 9D>TC, draw, 8C>9D, 5C>6D",
        success="All 52 cards are on the foundations. You have won a game of Klondike!",
    )
    return guide.steps


def _gone(count: int) -> Callable[[Game], bool]:
    return lambda game: len(game.position.discard) >= count


def _links() -> list[Step]:
    guide = _Guide(Game(rules_named("links"), seed=44608))
    too_soon = {"draw": "There was a pair to take first. Every draw covers the card drawn before it."}
    guide.step(
        "A whole game, and one that can be won. Start with the piles: pair 3♦ with 10♠.",
        goals.clear("3D TS"),
        id="first-pair",
        arrows="3D+TS",
        within=1,
        replies={"4D+9S": "That is a pair too, and it comes next. For now, follow the arrow.", **too_soon},
        success="Two gone, and two more uncovered.",
    )
    guide.step(
        "There is one more pair among the uncovered cards. Find it.",
        goals.clear("4D 9S"),
        id="second-pair",
        within=1,
        nudge="Which card does 4♦ need?",
        replies=too_soon,
        success="4 + 9 = 13.",
    )
    guide.step(
        "K♠ is nearly free. Remove it, in two moves.",
        goals.clear("KS"),
        id="free-the-king",
        within=2,
        nudge="An ace is 1, so it needs a card worth 12.",
        replies=too_soon,
        success="Seven cards gone without a single draw.",
    )
    guide.step(
        "From here, play as you like. Keep going until the discard says that **13** or more have gone.",
        _gone(13),
        id="reach-13",
        explore=True,
        solution="2C+JH, 3H+TD, 6D+7H",
        success="A quarter of the deck is 13 cards, so you are well on your way.",
    )
    guide.step(
        "Draw when you see no pair, and after each draw look for the new card's partner. Reach **22**.",
        _gone(22),
        id="reach-22",
        explore=True,
        solution="draw, draw, KD, draw, 6H+7D, draw, draw, draw, 5H+8C, draw, 6S+7S, 5S+8H",
        success="Keep an eye on the waste: every card there but a king needs a partner from the piles.",
    )
    guide.step(
        "When a card has more than one partner, look at what each partner covers. Reach **36**.",
        _gone(36),
        id="reach-36",
        explore=True,
        solution="draw, KH, draw, 4S+9C, AS+QC, 4H+9H, draw, KC, draw, 3C+TH, draw, draw, 2H+JC, draw, AD+QD",
        success="The end is in sight.",
    )
    guide.step(
        "Now **win**: clear the piles, the stock and the waste.",
        goals.win(),
        id="win",
        explore=True,
        solution="5C+8S, draw, draw, 3S+TC, draw, AC+QS, 2S+JD, 2D+JS, 5D+8D, draw, 4C+9D, draw, 6C+7C",
        success="All 52 cards are gone. You have won a game of Links!",
    )
    return guide.steps


KLONDIKE = Lesson("Your first win", _klondike(), id="klondike/first-win")
LINKS = Lesson("Your first win at Links", _links(), id="links/first-win")
