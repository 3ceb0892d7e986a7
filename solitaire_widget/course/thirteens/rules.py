"""The rules of Thirteens."""

from __future__ import annotations

from typing import Any

from ...core.game import Game
from ...games.thirteens import Thirteens
from ...teaching import goals
from ...teaching.step import Step
from ..pair_steps import discard_step, gone, king_steps, pair_steps, value_steps
from ..writing import GuidedGame, Steps, lesson, tour_step


def _step(text: str, goal: Any, line: str, **options: Any) -> Step:
    return Step(text, goal, rules="thirteens", columns=line.split(), **options)


@lesson("thirteens/table", "The table and the values")
def _table() -> Steps:
    start = Game(Thirteens(), seed=3)
    yield tour_step(
        start,
        "places",
        "Welcome to Thirteens. Ten cards lie face up, each in its own **place**. Tap any of them.",
        success="These ten are the only cards that you can play.",
    )
    yield tour_step(
        start,
        "stock",
        "The other 42 cards wait face down in the **stock**. Tap it.",
        success="They will come into play by themselves.",
    )
    yield discard_step(start, "stock")
    yield from value_steps(_step)


@lesson("thirteens/pairs", "Pairs and kings")
def _pairs() -> Steps:
    yield from pair_steps(_step)
    yield _step(
        "Two ranks that pair, such as the 6s and 7s, are a **family**. There are only six families, "
        "and here is a pair from five of them. Clear the table.",
        goals.win(),
        id="five-pairs",
        line="5C AH TD JS 4D 8H QC 3S 9C 2H",
        cleared="...",
        nudge="Choose a card, and take its value away from 13.",
        solution="AH+QC, 4D+9C, 2H+JS, 3S+TD, 5C+8H",
        success="Ace and queen, 2 and jack, 3 and 10, 4 and 9, 5 and 8. With 6 and 7, that is all of them.",
    )
    yield from king_steps(_step)


@lesson("thirteens/stock", "The stock")
def _stock() -> Steps:
    refill = _step(
        "Remove 4♦ and 9♠, and watch their places.",
        goals.clear("4D 9S"),
        id="refill",
        line="5C 4D JH 9S",
        stock="8H 3D",
        arrows="4D+9S",
        success="The stock filled both places at once, with 8♥ and 3♦.",
    )
    yield refill
    yield Step(
        "Can you ask the stock for a card? Tap it to try.",
        goals.refused("stock"),
        id="no-draw",
        position=refill,
        highlights="stock",
        success="So if no pair or king is in view, the game is over.",
    )
    yield _step(
        "Your turn. 5♣ has no partner yet. Remove whatever you can until one comes, and then remove 5♣.",
        goals.clear("5C"),
        id="wait-for-a-partner",
        line="5C 3H KD 5D JS 3S AC JD 6H AS",
        stock="7C 8S 3C",
        nudge="Start with the king, and look at each new card.",
        success="Each removal brings new cards. That is the whole game.",
    )
    yield _step(
        "7♦ can take either 6. Take whichever you like.",
        goals.clear("7D"),
        id="no-wrong-choice",
        line="6C 7D 6H",
        success="Either way one 6 is left, and the same new cards come. No choice changes whether you win: "
        "Thirteens is **all luck**.",
    )
    yield _step(
        "Once the stock is empty, the places stay empty. Finish this game.",
        goals.win(),
        id="after-the-stock",
        line="8S -- KH 6D -- 5H -- -- 7C --",
        cleared="...",
        success="All 52 gone. You are ready for a whole game.",
    )


@lesson("thirteens/first-win", "Your first win at Thirteens")
def _first_win() -> Steps:
    """A whole deal of Thirteens, which any play wins."""
    game = GuidedGame(Game(Thirteens(), seed=11))
    yield game.step(
        "A whole game, and one that you cannot lose. Start with the king.",
        goals.clear("KH"),
        id="first-king",
        highlights="KH",
        within=1,
        otherwise="That is a pair, and it comes next. For now, tap the king.",
        success="A♥ has taken its place.",
    )
    yield game.step(
        "Always look at the new card first. Does A♥ have a partner? Remove it.",
        goals.clear("AH"),
        id="first-pair",
        within=1,
        nudge="An ace is 1, so it needs a card worth 12.",
        otherwise="That is a pair too, but A♥ is still waiting.",
        success="1 + 12 = 13.",
    )
    yield game.free_play(
        "From here, play as you like. Keep going until the discard says that **26** or more have gone.",
        gone(26),
        id="reach-26",
        solution="2S+JS, 4H+9C, 5C+8D, 2C+JC, 3D+TS, 6D+7D, 3H+TD, 5D+8H, 3S+TH, AC+QD, 2D+JH, KC",
        success="Half the deck has gone.",
    )
    yield game.win(
        "Now **win**: remove all the rest.",
        solution="4S+9S, AD+QS, 5S+8S, 4C+9D, KD, KS, 4D+9H, 6C+7S, 6H+7H, 5H+8C, 6S+7C, 2H+JD, AS+QH, 3C+TC",
        success="You have won a game of Thirteens! Links and Pyramid have the same pairs, and real choices.",
    )
