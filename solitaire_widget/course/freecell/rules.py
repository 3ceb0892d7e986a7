"""The rules of FreeCell, up to a first win. They ask for no other game."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from ...core.cards import DECK, parse_cards, shuffled
from ...core.game import Game
from ...games.columns.building import fits
from ...games.freecell import FreeCell
from ...games.freecell.options import IN_CELLS
from ...games.freecell.position import COLUMNS
from ...table.base import table_of
from ...table.scene import Wording
from ...teaching import goals
from ...teaching.objectives import reach
from ...teaching.partial_deal import fill_in
from ...teaching.spec import Goal
from ...teaching.step import Step, with_how
from ..writing import NOT_YET, GuidedGame, Steps, lesson, tour_step

_NO_HELP = "That is allowed, but it does not help here."


def _step(
    text: str, goal: Goal, *, columns: Sequence[str], cells: str = "", cleared: str = "", **options: Any
) -> Step:
    """Each column that is left out ends in a card that fits with no other that is named."""
    columns, gone = list(columns), parse_cards(cleared)
    named = list(parse_cards(" ".join([*columns, cells]).replace("?", "")))
    for card in shuffled(sum(named), DECK):
        is_idle = card.rank > 4 and not any(fits(card, other) or fits(other, card) for other in named)
        if len(columns) < COLUMNS and is_idle and card not in (*named, *gone):
            named.append(card)
            columns.append(f"? {card}")
    # The cells' cards wait in the stock while the rest are laid out.
    deal = fill_in(table_of(FreeCell()), columns, cells, "", cleared, 0)
    deal = replace(deal, stock=(), piles=((IN_CELLS, deal.stock),))
    return Step(text, goal, position=deal, rules=FreeCell(), **options)


_task = partial(_step, otherwise=_NO_HELP)


@lesson("freecell/table", "The table")
def _table() -> Steps:
    start = Game(FreeCell(), seed=1, auto=False)
    yield tour_step(
        start,
        "columns",
        "Welcome to FreeCell. All 52 cards are dealt into eight **columns**. Tap any column.",
        success="Every card is face up, so there are no surprises. Press **Next** when you are ready.",
    )
    yield tour_step(
        start,
        "foundations",
        "Your goal is to move every card to the four **foundations**, one for each suit. Tap any of them.",
        success="Each is built from its ace to its king. Fill all four, and you have won.",
    )
    yield tour_step(
        start,
        "cells",
        "The other four places are the **cells**. Each can hold one card that is in your way. Tap a cell.",
        success="An empty one is a **free cell**, which gives the game its name.",
    )
    yield Step(
        "Nothing is highlighted this time. Tap a place where the cards must end.",
        goals.point("foundations"),
        id="find-the-foundations",
        position=start,
        nudge="Each is marked with an ace and a suit.",
        replies={
            "cells": "That is a cell. A card only waits there.",
            "columns": "That is a column. The cards begin there.",
        },
        success="Columns, cells and foundations: that is the whole table. Now let's move a card.",
    )


@lesson("freecell/build-down", "Columns and foundations")
def _build_down() -> Steps:
    first = _task(
        "In the columns you **build down**: a card goes on one that is **one rank higher**, and of the "
        "**other colour**.",
        goals.on("9H", "TS"),
        id="nine-on-ten",
        columns=["? 4C 9H", "? 5S", "? 3D TS"],
        arrows="9H>TS",
        success="Red 9 on black 10. A black 8 could come next.",
    )
    how = "Drag 9♥ onto 10♠, or tap the card and then tap the place."
    yield with_how(first, Wording(how, how, one_tap="Tap 9♥, or drag it onto 10♠."))
    yield _step(
        "What if the colours match? Try to move 6♦ onto 7♥, and see what the board says.",
        goals.refused("6D>7H"),
        id="same-colour",
        columns=["? JC 6D", "? QS", "? 2S 7H"],
        arrows="6D>7H",
        success="A move that is not allowed costs nothing, so you can always try.",
    )
    ace = _task(
        "A foundation starts with an **ace**. Move A♠ to the spades foundation.",
        goals.clear("AS"),
        id="first-ace",
        columns=["? 9D", "? 8H AS"],
        arrows="AS>F",
    )
    there = "sends it there too."
    yield with_how(ace, Wording(f"A double click {there}", f"A double tap {there}", one_tap="Just tap it."))
    yield _task(
        "Next come the 2, the 3 and so on, **in the same suit**. Move two more spades to their foundation.",
        goals.clear("2S 3S"),
        id="in-order",
        columns=["? 9D 3S", "? JH", "? 8H 2S"],
        cleared="AS",
        nudge="Which spade comes after the ace?",
        success="After the 10 come the jack, the queen and the king.",
    )
    yield _step(
        "3♠ would fit on 4♥. Try to take it back from its foundation.",
        goals.refused("3S"),
        id="no-way-back",
        columns=["? 9D", "? JH", "? 8H 4H"],
        cleared="AS-3S",
        highlights="3S",
        success="In FreeCell a card on a foundation stays there. Only **Undo** brings it back.",
    )
    yield _task(
        "Your turn, with no arrows. A card can move only once it is **uncovered**. Get A♦ to its foundation.",
        goals.clear("AD"),
        id="uncover-the-ace",
        columns=["? JD", "? AD 7C", "? KS", "? 8H"],
        nudge="7♣ covers the ace. Find it a red 8.",
        success="Move what is in the way, then take the card. Most of FreeCell is just that.",
    )


@lesson("freecell/cells", "The cells")
def _cells() -> Steps:
    parked = _task(
        "Q♠ covers A♥, and has no card to go on. **Any uncovered card** may go to a free cell. "
        "Put Q♠ in one.",
        goals.on("QS", "cells"),
        id="into-a-cell",
        columns=["? 9C", "? 6S", "? 7D AH QS"],
        arrows="QS>cell",
        success="The ace is uncovered. It makes no difference which cell you take.",
    )
    yield parked
    yield Step(
        "A cell holds **only one card**. Try to put 9♣ on Q♠.",
        goals.refused("9C>QS"),
        id="one-card-each",
        position=parked,
        arrows="9C>QS",
        success="So there is room for four cards, and no more.",
    )
    yield _task(
        "A card leaves its cell when it fits on a column or its foundation. Move Q♠ onto K♦.",
        goals.on("QS", "KD"),
        id="out-of-a-cell",
        columns=["? 9C", "? 6S", "? 7D KD"],
        cells="QS",
        arrows="QS>KD",
        success="The cell is free again. Getting a card in is easy. Getting it out takes a place that fits.",
    )
    yield _task(
        "Your turn. Get A♣ to its foundation. Two cards cover it.",
        goals.clear("AC"),
        id="two-cells",
        columns=["? 9C", "? 4S AC KH 7D", "? 5D"],
        nudge="Neither card fits on a column. How many cells are free?",
        solution="7D>cell, KH>cell, AC>F",
        success="That ace cost two cells, until 7♦ and K♥ find places.",
    )
    yield _task(
        "Every cell is full, and J♥ covers A♠. Free a cell, and then get the ace to its foundation.",
        goals.clear("AS"),
        id="free-a-cell",
        columns=["? 9D", "? 4S AS JH", "? 6H"],
        cells="KC 5C KH 9H",
        nudge="One card in the cells fits on a column.",
        solution="5C>6H, JH>cell, AS>F",
        success="With every cell full, few moves are left. With no move left, the game is lost.",
    )
    yield _task(
        "**Any card** may fill an empty column. It need not be a king. Move 7♦ into column 1.",
        goals.on("7D", "1"),
        id="fill-a-column",
        columns=["", "? 5D", "? KS 7D"],
        arrows="7D>1",
        success="An empty column is better than a cell, since you can build on the card that you put there.",
    )


def _in_cells(cards: str) -> Goal:
    wanted = set(parse_cards(cards))
    return reach(f"{cards} in cells", lambda _: lambda game: wanted <= set(game.position.cells))


_THREE = ["? 4H 9S 8H 7C", "? QS", "? 6C TH"]
_FOUR = ["? 4H 9S 8H 7C 6D", "", "? 6C TH"]
# With the low cards gone, the columns are short and the run stands out.
_run_step = partial(_step, cleared="AC-3C AD-3D AH-3H AS-3S")
_run_task = partial(_run_step, otherwise=_NO_HELP)


@lesson("freecell/runs", "Moving a run")
def _runs() -> Steps:
    slowly = GuidedGame(
        parked := _run_task(
            "Cards built on each other make a **run**. 9♠, 8♥ and 7♣ would fit on 10♥, but cards really "
            "move **one at a time**. First put 7♣ and then 8♥ in the free cells.",
            _in_cells("7C 8H"),
            id="park-two",
            columns=_THREE,
            cells="KS KC",
            arrows="7C>cell",
            highlights="9S 8H 7C",
            success="That took both free cells, and 9♠ is uncovered.",
        )
    )
    yield parked
    yield slowly.step(
        "Now move 9♠ onto 10♥.",
        goals.on("9S", "TH"),
        id="move-the-third",
        arrows="9S>TH",
        otherwise=_NO_HELP,
        success="The last card of the three needed no cell.",
    )
    yield slowly.step(
        "Bring the others back: 8♥ onto 9♠, and then 7♣ onto 8♥.",
        goals.on("7C", "8H"),
        id="bring-them-back",
        arrows="8H>9S",
        otherwise=_NO_HELP,
        success="Five moves, and the cells are free again. So two free cells can move a run of three.",
    )
    yield _run_task(
        "The board can make those five moves for you. Pick up 9♠, with the cards on it, put it on 10♥, "
        "and watch.",
        goals.on("9S", "TH"),
        id="all-at-once",
        columns=_THREE,
        cells="KS KC",
        arrows="9S>TH",
        success="You can move **one card more than you have free cells**. The table always shows how many.",
    )
    yield _run_step(
        "Now only one cell is free. Try the same move.",
        goals.refused("9S>TH"),
        id="too-long",
        columns=_THREE,
        cells="KS KC 4D",
        arrows="9S>TH",
        success="Card by card, 7♣ would take the last cell, and 8♥ would have nowhere to wait.",
    )
    yield _run_task(
        "Your turn. Make room, and then get 9♠ onto 10♥.",
        goals.on("9S", "TH"),
        id="make-room",
        columns=[*_THREE, "? 5S"],
        cells="KS KC 4D",
        nudge="A run of three needs two free cells. Can a card leave its cell?",
        solution="4D>5S, 9S>TH",
        success="Each cell that you free lets you move a longer run.",
    )


@lesson("freecell/long-runs", "Longer runs")
def _long_runs() -> Steps:
    slowly = GuidedGame(
        halved := _run_task(
            "One free cell moves two cards, and this run has four. An **empty column** lets it go in halves. "
            "First move 7♣, with 6♦ on it, into column 2.",
            goals.on("7C", "2"),
            id="first-half",
            columns=_FOUR,
            cells="KS KC 4D",
            arrows="7C>2",
            success="Two cards are out of the way, and the cell is still free.",
        )
    )
    yield halved
    yield slowly.step(
        "Move the other two, 9♠ and 8♥, onto 10♥.",
        goals.on("9S", "TH"),
        id="second-half",
        arrows="9S>TH",
        otherwise=_NO_HELP,
        success="The same free cell carried them too.",
    )
    yield slowly.step(
        "Now put 7♣ and 6♦ back on 8♥.",
        goals.on("7C", "8H"),
        id="join-the-halves",
        arrows="7C>8H",
        otherwise=_NO_HELP,
        success="Four cards have moved, and the column is empty again.",
    )
    yield _run_task(
        "The board can do all that in one move too. Put 9♠, with its three cards, on 10♥.",
        goals.on("9S", "TH"),
        id="four-at-once",
        columns=_FOUR,
        cells="KS KC 4D",
        arrows="9S>TH",
        success="Free cells plus one, **doubled for each empty column**: that is how many cards can move.",
    )
    yield _run_step(
        "Now try to move all four cards **into** the empty column.",
        goals.refused("9S>2"),
        id="not-into-it",
        columns=_FOUR,
        cells="KS KC 4D",
        arrows="9S>2",
        success="Half the run cannot wait in the column that the other half is going to.",
    )
    yield _run_step(
        "Suppose that K♠ left its cell, so that two cells were free, with column 2 still empty. "
        "How many cards could then move onto a card at once?",
        goals.choose(["3", "4", "5", "6"], "6"),
        id="do-the-sum",
        columns=_FOUR,
        cells="KS KC 4D",
        nudge="Add one to the free cells, and then double it.",
        replies={
            "3": "That is two free cells plus one. Now double it, for the empty column.",
            "4": "That is how many can move now, with one free cell.",
            "5": "Add the one first, and then double.",
        },
        success="Two plus one is three, and twice that is six.",
    )


@lesson("freecell/first-win", "Your first win")
def _first_win() -> Steps:
    game = GuidedGame(Game(FreeCell(), seed=25904))
    set_move = partial(game.step, otherwise=NOT_YET)
    yield set_move(
        "A whole game: deal 25904, an easy one. From now on, a card goes to its foundation by itself once "
        "it is no more use in the columns, as A♦ and 2♦ have. To uncover A♣, move 4♠ onto 5♦.",
        goals.move("4S>5D"),
        id="first-ace",
        arrows="4S>5D",
        success="A♣ went to its foundation by itself. Begin every game by looking for the aces.",
    )
    yield set_move(
        "A♠ is in the same column. Uncover it **without using a cell**.",
        goals.move("JS>QD"),
        id="second-ace",
        nudge="J♠ needs a red queen.",
        success="Another ace, and all four cells are still free.",
    )
    yield set_move(
        "The last ace is in column 1, under two 2s. 2♠ can follow its ace, but 2♥ is in the way. "
        "Put 2♥ in a cell, and watch.",
        goals.move("2H>cell"),
        id="last-ace",
        arrows="2H>cell",
        success="2♠, A♥, and then 2♥ from its cell. The best use of a cell is a short one.",
    )
    yield game.free_play(
        "From here, play as you like. **Empty a column.**",
        goals.empty("columns"),
        id="empty-a-column",
        names_help=True,
        nudge="Look at the shortest column.",
        solution="TD>JS",
        success="An empty column doubles the number of cards that can move at once.",
    )
    yield game.free_play(
        "Get **all four 4s** to their foundations. Find the lowest cards that are left, and move what "
        "covers them. You may also take a card to its foundation yourself.",
        goals.clear("4C 4D 4H 4S"),
        id="the-fours",
        solution="6D>cell, QS>KD, 6S>7D, QD>7, 5C>cell, 5S>cell, 4C>F, 5C>F, 4S>F, 5S>F, 4H>cell, KD>8, "
        "JD>QS",
        success="The low cards are the hard part. Each one that goes makes room.",
    )
    yield game.free_play(
        "Now **all four 8s**. Before you fill the last free cell, see how you will get a card out again.",
        goals.clear("8C 8D 8H 8S"),
        id="the-eights",
        solution="TH>cell, QH>KC, QC>1, 7H>8S, 8H>9S, 7S>F, KS>cell, 9D>5, 9H>F",
        success="More than half the cards have gone.",
    )
    yield game.win(
        "Now **win**. Once no card covers a lower one, the rest go to the foundations by themselves.",
        solution="JC>QH, TC>JD, KC>3",
        success="All 52 cards are on the foundations. You have won a game of FreeCell!",
    )
