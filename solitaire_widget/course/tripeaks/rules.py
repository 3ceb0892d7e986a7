"""The rules of TriPeaks."""

from __future__ import annotations

from typing import Any

from ...core.game import Game
from ...games.tripeaks import TriPeaks
from ...teaching import goals
from ...teaching.spec import Goal
from ...teaching.step import Step
from ..pair_steps import rows_gone
from ..writing import NOT_YET, GuidedGame, Steps, lesson, tour_step

_ROW = "3D QS 8S 5H JC 2S TD 4C KH 3C"


def _step(text: str, goal: Goal, row: str = _ROW, **options: Any) -> Step:
    """`row` is the longest."""
    return Step(text, goal, rules="tripeaks", **{"columns": ["?", "?", "?", row], **options})


def _played(card: str) -> Goal:
    return goals.on(card, "waste")


@lesson("tripeaks/table", "The three peaks")
def _table() -> Steps:
    start = Game(TriPeaks(), seed=3)
    yield tour_step(
        start,
        "peaks",
        "Welcome to TriPeaks. These 28 cards are the three **peaks**, and you win by clearing them all. "
        "Tap any of them.",
        success="Only the longest row is face up. The rest turn over as you go.",
    )
    yield tour_step(
        start,
        "waste",
        "Every card that you play goes onto the **waste**, which starts with one card. Tap the waste.",
        replies={"stock": "That is the stock. The waste is the face-up card beside it."},
        success="The waste's top card decides what you can play next.",
    )
    yield tour_step(
        start,
        "stock",
        "The other 23 cards wait face down in the **stock**, for when nothing fits. Tap the stock.",
        replies={"waste": "That is the waste. The stock is the face-down pile beside it."},
        success="You go through it only once, so make each of its cards count.",
    )


@lesson("tripeaks/neighbours", "One higher or one lower")
def _neighbours() -> Steps:
    yield _step(
        "A card can go on the waste if it is **one rank higher or lower** than the card there. "
        "The waste shows 7♦. Tap 8♠, once.",
        _played("8S"),
        id="one-higher",
        waste="7D",
        arrows="8S",
        success="A 6 would have done too. The ranks on either side of a card are its **neighbours**.",
    )
    yield _step(
        "Suits and colours never matter. The waste shows 6♥. Find its neighbour, and tap it.",
        _played("5H"),
        id="one-lower",
        waste="6H",
        nudge="A 5 or a 7 would fit.",
        success="5♥ is one lower than 6♥.",
    )
    yield _step(
        "Does an equal card fit? The waste shows 8♦. Tap 8♠ to try.",
        goals.refused("8S"),
        id="same-rank",
        waste="8D",
        highlights="8S",
        success="A card is not its own neighbour.",
    )
    yield _step(
        "The ranks go round in a circle: **a king and an ace are neighbours**. Play K♥ on A♣.",
        _played("KH"),
        id="king-and-ace",
        row="3D 9S 8S 5H JC 6S TD 4C KH 3C",
        waste="AC",
        arrows="KH",
        success="So an ace takes a king or a 2, and a king takes a queen or an ace.",
    )
    yield _step(
        "Each card that you play is the waste's new top card, so you can go on. That is a **chain**, and it "
        "may change direction. Play 9♠, 10♦, J♣ and 10♥.",
        _played("TH"),
        id="chain",
        row="3D 9S 2C 5H JC 2S TD 4C TH 3C",
        waste="8D",
        solution="9S, TD, JC, TH",
        success="The board shows the length of your chain under the waste.",
    )
    yield _step(
        "Your turn. Reach K♥ in one chain.",
        _played("KH"),
        id="reach-the-king",
        row="8S 2D 6C KH 9H AS 6D 3C TD 8C",
        waste="4H",
        within=4,
        nudge="Only one card fits 4♥. Go on downwards from it.",
        replies={"draw": "A draw ends the chain, and none is needed."},
        success="3, 2, ace, king: four cards, and no draw.",
    )


@lesson("tripeaks/covered", "Turning cards over")
def _covered() -> Steps:
    row = "8S 9H 2C QD 4S JC 2S KD 4C KH"
    yield _step(
        "Each face-down card is **covered** by the two that overlap it. Tap the one behind 8♠ and 9♥.",
        goals.refused("R3P1"),
        id="covered",
        row=row,
        waste="7D",
        highlights="R3P1",
        success="It is **under** those two, though it is higher on the screen.",
    )
    yield _step(
        "Play 8♠ and then 9♥, and watch the card under them.",
        goals.turn_over(),
        id="turn-over",
        row=row,
        waste="7D",
        highlights="8S 9H",
        success="It turned over once both had gone. A face-up card can be played from any row.",
    )
    yield _step(
        "Your turn. One move can turn over two cards. Which 5 does?",
        goals.turn_over(2),
        id="two-at-once",
        row="5C QD -- 5H -- JC 2S KD 9C KH",
        waste="TS 3H 6D",
        within=1,
        nudge="Look for a 5 with a gap on each side.",
        replies={"5C": "Q♦ still covers the card under 5♣."},
        success="5♥ was the last card on both of them.",
    )


@lesson("tripeaks/stock", "Drawing from the stock")
def _stock() -> Steps:
    stuck = _step(
        "No face-up card is a 6 or an 8. Tap the stock to **draw**: its top card goes onto the waste.",
        goals.move("draw"),
        id="draw",
        row="3D QS 2H 5H JC 2S TD 3S KH 3C",
        waste="7D",
        stock="6C",
        highlights="stock",
        success="Any card may come. You may draw at any time, but a draw ends your chain.",
    )
    yield stuck
    yield Step(
        "Start a new chain on 6♣.",
        _played("5H"),
        id="new-chain",
        position=stuck,
        within=1,
        nudge="A 5 or a 7 would fit.",
        replies={"draw": "That covered 6♣, and a card would have fitted it. Look before every draw."},
        success="Play what you can, and then draw again.",
    )
    yield _step(
        "The stock is empty, and nothing fits. Tap it, to try for a second pass.",
        goals.refused("stock"),
        id="one-pass",
        columns=["4D -- 9S", "", "", ""],
        waste="... KC",
        highlights="stock",
        success="So this game is **stuck**. Undo can take you back to try another way.",
    )
    yield _step(
        "Finish this game. Only the peaks have to go.",
        goals.win(),
        id="only-the-peaks",
        columns=["4D 5C 9S", "", "", ""],
        stock="TH QC 2H",
        waste="... 3S",
        nudge="Play a chain of two, and then draw.",
        success="Cards left in the stock do not matter. You are ready for a whole game.",
    )


@lesson("tripeaks/first-win", "Your first win at TriPeaks")
def _first_win() -> Steps:
    game = GuidedGame(Game(TriPeaks(), seed=2678))
    yield game.step(
        "A whole game, and one that can be won. The waste shows 2♣. Play its neighbour.",
        _played("AD"),
        id="first-card",
        highlights="AD",
        within=1,
        otherwise=NOT_YET,
        success="An ace is one lower than a 2.",
    )
    yield game.step(
        "Three more cards can follow. Carry the chain on to J♣.",
        _played("JC"),
        id="first-chain",
        within=3,
        nudge="A king is a neighbour of an ace.",
        otherwise=NOT_YET,
        replies={"draw": "A card still fits. Look at the peaks before every draw."},
        success="A chain of four, and cards have begun to turn over.",
    )
    yield game.free_play(
        "From here, play as you like. Draw when nothing fits. Clear the **longest row**.",
        rows_gone(1),
        id="one-row",
        solution="draw, 3D, 4C, draw, draw, draw, draw, 8S, 7S, 6C, 7D, 8H, 9S, 8C",
        success="One row gone, and three to go.",
    )
    yield game.free_play(
        "When two cards fit, see how far each chain would go. Clear the **next row**.",
        rows_gone(2),
        id="two-rows",
        solution="9D, TC, draw, 4S, 3C, draw, 5C, draw, draw, JS, QC, KH, QD, KD",
        success="The peaks stand apart now.",
    )
    yield game.win(
        "Now **win**: clear all three peaks.",
        solution="draw, draw, KC, draw, 6H, 7C, 6S, draw, draw, TH",
        success="The peaks are gone. You have won a game of TriPeaks!",
    )
