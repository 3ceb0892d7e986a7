"""The rules of Spider, up to a first win. They ask for no other game."""

from __future__ import annotations

from functools import partial

from ...core.cards import KING
from ...core.game import Game
from ...games.spider import Spider
from ...records.files import load
from ...table.scene import Wording
from ...teaching import goals
from ...teaching.objectives import reach
from ...teaching.spec import Goal
from ...teaching.step import Step, with_how
from ..writing import NOT_YET, GuidedGame, Steps, lesson, positions_of, tour_step

one_suit = partial(Step, rules=Spider(suits=1))
two_suits = partial(Step, rules=Spider(suits=2))

_NO_HELP = "That is allowed, but it does not help here. All you need is already in the columns."
one_suit_task = partial(one_suit, otherwise=_NO_HELP)
two_suits_task = partial(two_suits, otherwise=_NO_HELP)


def _dealt(cards: str) -> list[str]:
    """Columns that show these cards. Beside a long run, no filler is idle, so the quietest are named."""
    return [f"? ? {card}" for card in cards.split()]


@lesson("spider/table", "The table")
def _table() -> Steps:
    start = Game(Spider(suits=1), seed=3)
    yield tour_step(
        start,
        "columns",
        "Welcome to Spider. It has 104 cards, and to begin with they are all spades (♠). "
        "The ten piles across the table are the **columns**. Tap any column.",
        success="That is a column. Only one card in each starts face up. Press **Next** when you are ready.",
    )
    yield tour_step(
        start,
        "stock",
        "The other 50 cards wait face down in the **stock**, in a top corner. Tap the stock.",
        success="Yes. They will come into the game ten at a time.",
    )
    yield tour_step(
        start,
        "foundations",
        "In the columns you will sort cards from king down to ace. Each finished set goes to one of the "
        "eight **foundations**, above the columns. Tap any foundation.",
        success="Fill all eight, and you have won.",
    )
    yield Step(
        "Nothing is highlighted this time. Tap the place that new cards come from.",
        goals.point("stock"),
        id="find-the-stock",
        position=start,
        nudge="Its cards are all face down.",
        replies={
            "foundations": "That is a foundation. Cards go there, and never come back.",
            "columns": "That is a column. Its cards are on the table already.",
        },
        success="Columns, stock and foundations: that is the whole table. Now let's move a card.",
    )


@lesson("spider/build-down", "Building down")
def _build_down() -> Steps:
    first = one_suit_task(
        "In the columns you **build down**: a card goes on one that is **one rank higher**.",
        goals.on("9S", "TS"),
        id="nine-on-ten",
        columns=["9S", "? 4S", "? ? TS"],
        stock="2S KS 6S",
        arrows="9S>TS",
        success="9 on 10. An 8 could come next.",
    )
    how = "Drag 9♠ onto 10♠, or tap the card and then tap the place."
    yield with_how(first, Wording(how, how, one_tap="Tap 9♠, or drag it onto 10♠."))
    yield one_suit(
        "What if you skip a rank? Try to move 8♠ onto 10♠, and see what the board says.",
        goals.refused("8S>TS"),
        id="no-skipping",
        columns=["8S", "? 4S", "? ? TS"],
        arrows="8S>TS",
        success="A move that is not allowed costs nothing, so you can always try.",
    )
    yield one_suit_task(
        "The face-down cards in the columns are **hidden cards**. Uncover one and it turns over by "
        "itself. Move J♠ onto the card where it fits. The highest ranks are 10, jack, queen, king.",
        goals.turn_over(),
        id="turn-over",
        columns=["QS", "? 7S", "? (2S) JS"],
        nudge="Which rank is one higher than a jack?",
        success="A new card to play with. To win, you must turn over every one.",
    )
    yield one_suit_task(
        "Cards built on each other make a **run**, and a run in one suit moves as one. "
        "Pick up 8♠ and put it on 9♠. The cards on it come too.",
        goals.on("8S", "9S"),
        id="move-a-run",
        columns=["? QS", "? 8S 7S 6S", "? ? 3S", "? ? 9S"],
        arrows="8S>9S",
        success="Three cards in one move. Only the card you pick up has to fit.",
    )
    yield one_suit(
        "Here 3♠ covers 8♠, and the two are not a run. Try to move 8♠ onto 9♠.",
        goals.refused("8S>9S"),
        id="not-a-run",
        columns=["? QS", "? 8S 3S", "? ? 9S"],
        arrows="8S>9S",
        success="8♠ must wait until 3♠ has moved away. The board shades the cards that must wait.",
    )
    yield one_suit_task(
        "You can **split** a run: pick it up at any card. Move 5♠, with 4♠ on it, to the 6♠ in column 3.",
        goals.on("5S", "3"),
        id="split-a-run",
        columns=["? QS", "? 7S 6S 5S 4S", "? ? 6S"],
        arrows="5S>3",
        success="The run is split, and the other 6♠ is uncovered.",
    )
    yield one_suit_task(
        "Your turn, with no arrows. Turn over a hidden card. It takes two moves.",
        goals.turn_over(),
        id="two-moves",
        columns=["JS", "? TS 9S 3S", "7S", "4S"],
        nudge="The run of 10♠ and 9♠ has a place to go. What is in its way?",
        success="Move what is in the way, then move the run. Most of Spider is just that.",
    )


@lesson("spider/stock", "Empty columns and the stock")
def _stock() -> Steps:
    yield one_suit(
        "Nothing is higher than a **king**, so it fits on no card, not even an ace. Try to move K♠ onto A♠.",
        goals.refused("KS>AS"),
        id="king-on-ace",
        columns=["? AS", "? 7S", "? ? KS"],
        arrows="KS>AS",
        success="So a king can move only to an empty column.",
    )
    yield one_suit(
        "**Any card or run** may fill an empty column. It need not be a king. "
        "Move 7♠, with 6♠ on it, into column 1.",
        goals.on("7S", "1"),
        id="fill-a-column",
        columns=["", "? 2S", "? ? 7S 6S"],
        arrows="7S>1",
        success="An empty column is a place for whatever is in your way.",
    )
    yield one_suit_task(
        "Your turn. K♠ is lying on hidden cards, and no column is empty. Make room for it, then move it.",
        goals.move("KS"),
        id="make-room",
        columns=["4S", "? 9S", "? ? 5S", "? ? ? KS QS"],
        nudge="Which column has only one card?",
        success="You emptied a column, and the king took its run along.",
    )
    yield one_suit(
        "Nothing in the columns can move. Tap the stock to **deal a row**: one new card on every column.",
        goals.move("deal"),
        id="deal-a-row",
        columns=["? QS JS TS", "? 7S 6S"],
        stock="3S 9S",
        highlights="stock",
        success="The new cards land whether they fit or not: 3♠ now blocks the run in column 1. "
        "The stock holds five rows, and each is dealt only once.",
    )
    yield one_suit(
        "This time column 1 is empty. Try to deal a row.",
        goals.refused("stock"),
        id="no-row-on-a-gap",
        columns=["", "? 2S", "? ? 7S"],
        highlights="stock",
        success="So use an empty column before you deal.",
    )
    yield one_suit(
        "Your turn. Do what it takes to deal a row.",
        goals.move("deal"),
        id="fill-then-deal",
        columns=["? 9S", "? 2S", "? ? KS", ""],
        nudge="Every column needs a card first. Any card will do.",
        success="Fill every column, then deal.",
    )


@lesson("spider/clear", "Clearing a suit")
def _clear() -> Steps:
    yield one_suit_task(
        "A run of all 13 cards, from king down to ace, is a **whole suit**. "
        "Column 2 lacks only its ace. Move A♠ onto 2♠, and watch.",
        goals.clear("KS"),
        id="last-card",
        columns=["? 6S", "? KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", "? ? AS", *_dealt("9S JS 4S 9S KS JS 4S")],
        arrows="AS>2S",
        success="The whole suit went to a foundation by itself. That is called **clearing** a suit.",
    )
    yield one_suit(
        "If you know Klondike, you may want to start a foundation with an ace. Try to move A♠ to one.",
        goals.refused("AS>foundations"),
        id="no-single-cards",
        columns=["? 6S", "? 9S", "? ? AS"],
        highlights="AS foundations",
        success="In Spider you never move a card there yourself.",
    )
    yield one_suit_task(
        "Your turn. A whole suit lies here in three runs. Join them.",
        goals.clear("KS"),
        id="three-runs",
        columns=["? 4S 3S 2S AS", "? KS QS JS TS", "? ? 9S 8S 7S 6S 5S", *_dealt("7S QS AS 7S QS AS 7S")],
        nudge="Look at the highest card of each run. Where does it fit?",
        success="Thirteen cards fewer on the table, and more room for the rest.",
    )
    yield one_suit(
        "Seven suits are cleared, and the stock is used. Clear the last suit to **win**.",
        goals.win(),
        id="last-suit",
        columns=["KS QS JS", "(TS) 5S 4S", "", "9S 8S 7S 6S", "", "3S 2S AS", "", "", "", ""],
        cleared=["AS-KS"] * 7,
        nudge="No 10♠ is in sight. Turn over the hidden card.",
        solution="2>4, 2>1, 4>1, 6>1",
        explore=True,
        success="All eight foundations are full. That is how a game of Spider is won.",
    )


@lesson("spider/suits", "Two suits and four")
def _suits() -> Steps:
    yield two_suits_task(
        "With **two suits**, half the cards are hearts (♥). A card still goes on any card one rank "
        "higher, **whatever its suit**. Move 9♥ onto 10♠.",
        goals.on("9H", "TS"),
        id="any-suit",
        columns=["? 9H", "? 4S", "? ? TS"],
        arrows="9H>TS",
        success="That is allowed. But it has a price, as you will see next.",
    )
    yield two_suits(
        "**Only a run in one suit moves together.** Try to move 10♠, with 9♥ on it, onto J♠.",
        goals.refused("TS>JS"),
        id="mixed-run",
        columns=["? JS", "? 4S", "? ? TS 9H"],
        arrows="TS>JS",
        success="9♥ holds 10♠ in place until it moves away.",
    )
    yield two_suits_task(
        "Your turn. Get 10♠ onto J♠. First find 9♥ another place.",
        goals.on("TS", "JS"),
        id="unmix",
        columns=["? JS", "? 4S", "? ? TS 9H", "? TH"],
        nudge="9♥ fits on any 10.",
        success="Now both runs are in one suit, and each can move as one.",
    )
    yield two_suits(
        "An empty column lets you move two suits in pieces. Get 7♠ onto 8♠, and 6♥ back onto 7♠.",
        goals.move("6H>7S"),
        id="in-pieces",
        columns=["", "? 8S", "? (KS) 7S 6H 5H"],
        nudge="Park 6♥ and 5♥ in the empty column.",
        solution="6H>1, 7S>8S, 6H>7S",
        success="All three cards have moved, and the column is empty again.",
    )
    yield two_suits_task(
        "Column 1 runs from king to ace, but stays: **a whole suit must be all one suit**. "
        "Swap its hearts for spades.",
        goals.clear("KS"),
        id="all-one-suit",
        columns=[
            "? KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2H AH",
            "? 3H",
            "? ? 2S AS",
            *_dealt("9S 7H JH 5S 9H KH 7S"),
        ],
        nudge="Find 2♥ another 3 to go on.",
        success="Thirteen spades, and away they go.",
    )
    yield Step(
        "With **four suits** the rules are the same. Colour means nothing: only the suit counts. "
        "Put 6♦ on the 7 that it can then move with.",
        goals.on("6D", "7D"),
        id="four-suits",
        rules=Spider(suits=4),
        columns=["? 7H", "? 7C", "? ? 6D", "? 7D"],
        within=1,
        nudge="Look for the ♦.",
        replies={
            "6D>7H": "That fits, and both are red. But hearts and diamonds do not move together.",
            "6D>7C": "That fits, but clubs and diamonds do not move together.",
        },
        success="The more suits, the rarer such a move is, and the harder the game. "
        "Your first game has just one.",
    )


def _hidden(most: int) -> Goal:
    return reach(f"at most {most} hidden", lambda _: lambda game: sum(game.position.hidden) <= most)


def _suits_cleared(count: int) -> Goal:
    return reach(f"clear {count} suits", lambda _: lambda game: len(game.position.cleared) >= count * KING)


@lesson("spider/first-win", "Your first win")
def _first_win() -> Steps:
    """A whole deal of one-suit Spider, guided to a win. Its cards were arranged to be easy."""
    game = GuidedGame(load(positions_of("spider") / "first-win.sol"))
    set_move = partial(game.step, otherwise=NOT_YET)
    yield set_move(
        "A whole game at one suit, with the cards arranged to be easy. It is long, and is saved as you go. "
        "Start by turning over a hidden card: move 9♠ onto 10♠.",
        goals.move("7>2"),
        id="first-move",
        arrows="9S>TS",
        success="Q♠ has turned over. Forty-three hidden cards to go.",
    )
    yield set_move(
        "Each new card is a new place. Move the jack in column 5 onto the queen.",
        goals.move("5>7"),
        id="use-the-new-card",
        arrows="5>7",
        success="Another one turned over.",
    )
    yield set_move(
        "10♠ and 9♠ are a run, and fit on either jack. Choose the one that makes the **longer run**.",
        goals.move("2>7"),
        id="longer-run",
        nudge="Which jack lies on a queen?",
        success="Queen, jack, 10, 9: four cards of your first whole suit.",
    )
    yield game.free_play(
        "From here, play as you like. Turn over **six** more hidden cards. Deal a row only when no move "
        "helps.",
        _hidden(35),
        id="six-more",
        names_help=True,
        nudge="Look at each card that lies on a hidden one. Does it fit anywhere?",
        solution="5>7, 5>9, 5>3, 7>5, 2>8, 6>5",
        success="Each card that you turn over is one more to play with.",
    )
    yield game.free_play(
        "Now **clear your first suit**. Keep turning cards over, and join runs whenever you can, until "
        "one goes from king to ace.",
        _suits_cleared(1),
        id="first-suit",
        solution="6>5, 6>4, 6>2, 2>6, 1>4, 1>2, 10>1, 3>4, 4>5",
        success="Your first suit is on its foundation. The first is the hardest.",
    )
    yield game.free_play(
        "**Clear a second suit.** If a column is empty, keep it empty while other moves are left: "
        "it is your way out when they run short.",
        _suits_cleared(2),
        id="second-suit",
        solution="7>4, 7>8, 7>8, 3>1, 3>2, 3>2, 3>1, 1>2, 10>1, 2>10, 1>2, 1>2, 10>1, 8>1",
        success="Two suits: a quarter of the way.",
    )
    yield game.free_play(
        "Turn over **every hidden card** that is left. When a run has no card to go on, "
        "put it in an empty column.",
        goals.turn_over(None),
        id="nothing-hidden",
        solution="9>10, 9>3, 3>9, 9>10, 2>1x4, 10>2, 10>8, 4>8, 9>3x1, 9>4, 4>5x2, 3>4, 4>3x2, 4>1, 5>4, "
        "8>5x4, 8>7x1, 3>8, 8>4, 8>4",
        success="No card in the columns can surprise you now.",
    )
    yield game.free_play(
        "**Clear a third suit.** When you need more cards, deal a row. Every column must have a card "
        "first, so split a run if you have to. You can join it again later.",
        _suits_cleared(3),
        id="third-suit",
        solution="1>3x1, 1>9x1, 1>10x1, deal, 1>2, 3>5, 3>8, 8>2",
        success="Deal, sort, clear. The rest of the game is more of the same.",
    )
    yield game.free_play(
        "**Clear a fourth suit.** After each row, move the new cards off your long runs, "
        "and join all that you can before the next.",
        _suits_cleared(4),
        id="fourth-suit",
        solution="5>7, 10>7, 10>6, 7>1x4, 9>7, 9>6, 4>6, 6>2x4, 1>3x1, 1>9x1, 1>10x1, deal, 5>9, 5>1, 1>2, "
        "3>10, 6>4, 3>6, 8>7, 9>6, 2>3x6, 2>10, 4>2x2, 10>4",
        success="Four suits: half way, and the easier half is to come.",
    )
    yield game.free_play(
        "Make it **six suits**. Look for a king to build on, since every whole suit begins with one.",
        _suits_cleared(6),
        id="sixth-suit",
        solution="9>10, 10>1, 7>4x2, 3>7, 7>6, deal, 3>9, 6>4, 9>2, 4>7, 4>7, 7>2, 1>3x1, 10>1, 2>4x8, "
        "1>6x1, 1>9x1, 1>10x1, deal, 4>6, 4>5, 5>7, 7>8",
        success="Six suits. One step to go.",
    )
    yield game.win(
        "Now **win**. Deal any rows that are left, and join the last runs. With fewer than ten cards "
        "on the table, you may deal onto empty columns.",
        solution="5>1, 7>10, 2>1, 2>3, 1>10, 3>9, 9>10, 6>2x2, 6>9, 10>9, 9>10, 10>1, deal, 4>10, 5>3, 6>3, "
        "7>9, 8>1, 9>1, 2>3, 2>1, 10>1, 3>1, 1>3",
        success="All 104 cards are on the foundations. You have won a game of Spider!",
    )
