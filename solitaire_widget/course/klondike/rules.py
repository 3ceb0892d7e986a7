"""The rules of Klondike up to a first win, and then its finer points and harder forms."""

from __future__ import annotations

from functools import partial

from ...core.game import Game
from ...games.klondike import Klondike
from ...table.scene import Wording
from ...teaching import goals
from ...teaching.goal_search import GoalTest
from ...teaching.objectives import reach
from ...teaching.spec import Goal
from ...teaching.step import Step, with_how
from ..writing import NOT_YET, GuidedGame, Steps, lesson, tour_step

_STOCK_CAN_WAIT = {"draw": "That turned over a card from the stock. All you need is in the columns."}


def _four_cards(cards: str) -> list[str]:
    """The other columns are empty, or they would be dealt cards that answer the question too."""
    return ["", *cards.split(), "", ""]


@lesson("klondike/cards", "Suits and ranks")
def _cards() -> Steps:
    yield Step(
        "Every card belongs to one of four **suits**: spades (♠), hearts (♥), clubs (♣) or diamonds (♦). "
        "Tap the card with hearts on it.",
        goals.point("7H"),
        id="suits",
        columns=_four_cards("7S 7H 7C 7D"),
        replies={
            "7S": "Those are spades. Look for a red ♥.",
            "7C": "Those are clubs. Look for a red ♥.",
            "7D": "Those are diamonds. Look for the other red suit, ♥.",
            "FH": "That empty place is marked with a heart, but it is not a card. Look in the row below.",
        },
        success="Yes, hearts. Press **Next** when you are ready.",
    )
    yield Step(
        "Hearts and diamonds are **red**. Spades and clubs are **black**. Tap the red card.",
        goals.point("6D"),
        id="colours",
        columns=_four_cards("4C 9S 6D 8C"),
        nudge="Look for ♥ or ♦.",
        success="Diamonds are red. In many games, a card's colour decides where it can go.",
    )
    yield Step(
        "Every card also has a **rank**, shown in its corner. Most ranks are numbers, from 2 to 10. "
        "Tap the card with the highest number.",
        goals.point("TS"),
        id="numbers",
        columns=_four_cards("5H TS 2D 8C"),
        nudge="Read the number in each card's top corner.",
        success="That is the 10 of spades, written 10♠.",
    )
    yield Step(
        "Above the 10 come three picture cards: the **jack** (J), then the **queen** (Q), "
        "and highest of all the **king** (K). Tap the queen.",
        goals.point("QC"),
        id="pictures",
        columns=_four_cards("TD JH QC KD"),
        replies={"JH": "J is the jack. Look for a Q.", "KD": "K is the king. Look for a Q."},
        success="The queen comes between the jack and the king.",
    )
    yield Step(
        "The **ace** (A) counts as 1, so it is the lowest rank. Tap the lowest card here.",
        goals.point("AC"),
        id="ace",
        columns=_four_cards("2H KS JD AC"),
        nudge="One card is lower than the 2.",
        replies={"foundations": "That is an empty place for an ace. Look for the card itself, below."},
        success="So each suit has 13 cards: ace, 2 to 10, jack, queen, king. Four suits make a deck of 52.",
    )
    yield Step(
        "Now both together. Tap the black card that is one rank lower than a queen.",
        goals.point("JS"),
        id="together",
        columns=_four_cards("KC JD TC JS"),
        nudge="The highest ranks go 10, jack, queen, king.",
        replies={
            "KC": "The king is one higher than a queen. Look for one lower.",
            "JD": "The jack is the right rank, but diamonds are red.",
            "TC": "The 10 is two lower than a queen. Which rank comes between them?",
        },
        success="The jack of spades. That is all you need to know about the cards.",
    )


@lesson("klondike/table", "The table")
def _table() -> Steps:
    start = Game(Klondike(), seed=3, auto=False)
    start.play("draw")
    yield tour_step(
        start,
        "columns",
        "Welcome to Klondike. The seven piles across the table are the **columns**. "
        "At the start, only one card in each lies face up. Tap any column.",
        success="That is a column. Most of the game happens here. Press **Next** when you are ready.",
    )
    yield tour_step(
        start,
        "stock",
        "The cards that were not dealt wait face down in the **stock**, in a top corner. Tap the stock.",
        success="Yes. You will take new cards from here.",
    )
    yield tour_step(
        start,
        "waste",
        "A card taken from the stock lands face up beside it, on the **waste**. Tap the waste.",
        replies={"stock": "That is the stock. The waste is just beside it."},
        success="Yes. Despite the name, these cards are still in the game.",
    )
    yield tour_step(
        start,
        "foundations",
        "The four places side by side above the columns are the **foundations**, one for each suit. "
        "You win by getting all 52 cards onto them. Tap any foundation.",
        success="Those are all four areas: columns, stock, waste and foundations.",
    )
    yield Step(
        "Nothing is highlighted this time. Tap the place where all the hearts (♥) lie when the game is won.",
        goals.point("FH"),
        id="find-hearts",
        position=start,
        nudge="Each foundation is marked with its suit.",
        replies={
            "foundations": "That is a foundation, but for another suit. Look for the ♥.",
            "columns": "That is a column. In a won game the columns are empty.",
        },
        success="The hearts foundation. Now let's fill one.",
    )


@lesson("klondike/foundations", "The foundations")
def _foundations() -> Steps:
    ace = Step(
        "A foundation starts with its **ace**.",
        goals.clear("AS"),
        id="ace",
        columns=["9D", "? 4C", "? ? JH", "AS"],
        arrows="AS>F",
        replies=_STOCK_CAN_WAIT,
        success="The spades foundation is started. One card there, and 51 to go.",
    )
    how = "Drag A♠ to the spades foundation, or tap the card and then tap the place."
    yield with_how(ace, Wording(how, how, one_tap="Tap A♠, or drag it to the spades foundation."))
    in_order = Step(
        "The rest of the suit follows in order: 2, 3, 4 and so on to the king. "
        "Move 2♠ to its foundation, then 3♠.",
        goals.clear("3S"),
        id="in-order",
        columns=["9D", "? 3S", "? ? JH", "? ? ? 2S"],
        cleared="AS",
        arrows="2S>F, 3S>F",
        replies=_STOCK_CAN_WAIT,
        success="Ace, 2, 3. One suit, in order.",
    )
    quick_way = Wording(
        mouse="A **double-click** on a card is the quick way.",
        touch="A **double tap** on a card is the quick way.",
        one_tap="**One tap** on a card sends it there.",
    )
    yield with_how(in_order, quick_way)
    yield Step(
        "What if you skip a card? Try to move 5♠ to its foundation, and see what the board says.",
        goals.refused("5S>F"),
        id="no-skipping",
        columns=["9D", "? 5S", "? ? JH"],
        cleared="AS-3S",
        arrows="5S>F",
        success="A move that is not allowed costs nothing, so you can always try.",
    )
    yield Step(
        "Your turn, with no arrows. Get 3♥ onto its foundation.",
        goals.clear("3H"),
        id="three-of-hearts",
        columns=["3H", "? 2D", "? ? AH", "? ? ? 9C", "? ? ? ? AC", "? ? ? ? ? 2H"],
        nudge="The hearts foundation is empty. Which card starts it?",
        replies={"AC>F": "A fine move in a real game, but A♣ starts the clubs, and you need the hearts."},
        success="Ace, 2, 3 of hearts. Go on to the king in all four suits, and you have won.",
    )


@lesson("klondike/build-down", "Building down")
def _build_down() -> Steps:
    yield Step(
        "In the columns you **build down**: a card goes on one that is **one rank higher** "
        "and the **other colour**. Move the red 9♥ onto the black 10♣.",
        goals.on("9H", "TC"),
        id="red-on-black",
        columns=["9H", "? 4S", "? ? TC"],
        arrows="9H>TC",
        replies=_STOCK_CAN_WAIT,
        success="Red 9 on black 10. A black 8 could come next.",
    )
    yield Step(
        "Here the rank is right, but the colour is not. Try to move 9♥ onto 10♦.",
        goals.refused("9H>TD"),
        id="wrong-colour",
        columns=["9H", "? 4S", "? ? TD"],
        arrows="9H>TD",
        success="Red and black must take turns.",
    )
    yield Step(
        "Your turn. Move J♠ onto a card where it fits. Remember the highest ranks: 10, jack, queen, king.",
        goals.on("JS", "QH", "QD"),
        id="place-the-jack",
        columns=["JS", "? QC", "? ? TD", "? ? ? QH", "? ? ? ? 5C", "? ? ? ? ? QD"],
        nudge="J♠ is a black jack. Which rank is one higher, and which colour must it be?",
        replies={"TD>JS": "10♦ does fit on J♠, but it is the jack that needs a card to go on."},
        success="Black jack on red queen. Either red queen would do: here only the colour matters, "
        "not the suit.",
    )
    yield Step(
        "Cards built on each other make a **run**, and a run moves as one. "
        "Pick up 8♠ and put it on 9♦. The cards on it come too.",
        goals.on("8S", "9D"),
        id="move-a-run",
        columns=["QC", "8S 7H 6C", "? ? 3D", "? ? ? 9D"],
        arrows="8S>9D",
        replies=_STOCK_CAN_WAIT,
        success="Three cards in one move. Only the card you pick up has to fit.",
    )
    yield Step(
        "You can also **split** a run: pick it up at any card. Move 8♠, with 7♦ on it, from 9♥ to 9♦.",
        goals.on("8S", "9D"),
        id="split-a-run",
        columns=["QC", "TC 9H 8S 7D", "? ? 3D", "? ? ? 9D"],
        arrows="8S>9D",
        replies=_STOCK_CAN_WAIT,
        success="The run is split, and 9♥ is uncovered.",
    )
    yield Step(
        "Your turn. The hearts foundation needs 5♥, but a covered card cannot go there. "
        "Uncover 5♥, then move it to its foundation.",
        goals.clear("5H"),
        id="split-to-uncover",
        columns=["QC", "6S 5H 4C 3D", "? ? 7D", "? ? ? JS", "? ? ? ? 5D"],
        cleared="AH-4H",
        nudge="4♣ covers 5♥. Is there another red 5 for it?",
        replies={"6S>7D": "The whole run moved, so 5♥ is still covered. Split the run instead."},
        success="That is what splitting is for: it frees the card you need.",
    )


@lesson("klondike/hidden-cards", "Hidden cards and kings")
def _hidden_cards() -> Steps:
    yield Step(
        "The face-down cards in the columns are **hidden cards**. "
        "Uncover one and it turns over by itself. Move 5♦ onto 6♣, and watch.",
        goals.turn_over(),
        id="turn-over",
        columns=["6C", "? QS", "? (9S) 5D"],
        arrows="5D>6C",
        replies=_STOCK_CAN_WAIT,
        success="A new card to play with. To win, you must turn over every one.",
    )
    yield Step(
        "Your turn. Two cards fit on 9♠. Choose the one that turns over a hidden card.",
        goals.turn_over(),
        id="choose-to-turn-over",
        columns=["8H", "? 3C", "? ? 9S", "? ? ? QD", "? ? ? ? 8D"],
        nudge="Look at what lies under each red 8.",
        replies={"8H>9S": "8♥ fits, but nothing was hidden under it, and now 8♦ has nowhere to go."},
        success="When you have a choice, turning over a hidden card is usually best.",
    )
    yield Step(
        "Column 1 is empty, but not every card may go there. Try to move Q♥ into it.",
        goals.refused("QH>1"),
        id="only-a-king",
        columns=["", "? 4C", "? ? QH"],
        arrows="QH>1",
        success="So an empty column is worth having when a king is waiting.",
    )
    yield Step(
        "Nothing is higher than a **king**, so it fits on no card in a column. "
        "It needs an empty column. Move K♣ there.",
        goals.move("KC>1"),
        id="king-to-gap",
        columns=["", "? 4C", "? ? KC"],
        arrows="KC>1",
        replies=_STOCK_CAN_WAIT,
        success="The king starts a new column, and a hidden card turns over.",
    )
    yield Step(
        "Your turn. K♠ is lying on hidden cards, and no column is empty. Make room for it, then move it.",
        goals.move("KS"),
        id="make-room",
        columns=["4C", "? 9D", "? ? 5H", "? ? ? KS QH", "? ? ? ? TS"],
        nudge="Which column has only one card?",
        replies={
            "9D>TS": "That turns a card over, but column 2 is not empty, so the king still has no room."
        },
        success="You emptied a column, and the king took its run along.",
    )


@lesson("klondike/stock", "The stock and the waste")
def _stock() -> Steps:
    yield Step(
        "Nothing in the columns can move. Tap the stock to **draw**: its top card turns over onto the waste.",
        goals.move("draw"),
        id="draw",
        columns=["QS", "? 7C"],
        stock="3S",
        arrows="draw",
        success="You drew 3♠. If a card fits nowhere, just draw again.",
    )
    yield Step(
        "The **top card** of the waste can go to a column or a foundation. You have drawn J♦. "
        "Move it onto Q♠.",
        goals.on("JD", "QS"),
        id="play-the-waste",
        columns=["QS", "? 7C"],
        waste="3S JD",
        arrows="JD>QS",
        replies={"draw": "The new card covers J♦, and only the top card of the waste can be played."},
        success="And now 3♠ is the top card again.",
    )
    yield Step(
        "The stock has run out. Tap its empty place to **redeal**: "
        "the waste turns over and becomes the stock again.",
        goals.move("redeal"),
        id="redeal",
        columns=["QS", "? 7C"],
        waste="... ?",
        highlights="stock",
        success="The cards will come round in the same order. You may redeal as often as you like.",
    )
    yield Step(
        "Your turn. A♦ is buried in the waste: it was the second card you drew. Get it onto its foundation.",
        goals.clear("AD"),
        id="buried-ace",
        columns=["QS", "? 7C", "? ? 9H"],
        stock="8S",
        waste="4C AD ... ?",
        nudge="Draw until the stock is empty, then redeal.",
        replies={"draw, redeal, draw, draw, draw": "That was A♦, and the new card has covered it."},
        solution="draw, redeal, draw, draw, AD>F",
        success="Draw, redeal, draw, play. You now know enough to win a game.",
    )


def _turn_over_or_all(count: int) -> Goal:
    """A learner who roams may have fewer than `count` hidden cards left."""

    def test_from(start: Game) -> GoalTest:
        most = max(0, sum(start.position.hidden) - count)
        return lambda game: sum(game.position.hidden) <= most

    return reach(f"turn over {count}, or all", test_from)


@lesson("klondike/first-win", "Your first win")
def _first_win() -> Steps:
    game = GuidedGame(Game(Klondike(), seed=21727))
    set_move = partial(game.step, within=1, otherwise=NOT_YET)
    yield set_move(
        "A whole game, and one that can be won. The first card has been drawn for you. "
        "Start by turning over a hidden card: move 9♥ onto 10♠.",
        goals.move("9H>TS"),
        id="first-move",
        arrows="9H>TS",
        success="5♦ has turned over. Twenty hidden cards to go.",
    )
    yield set_move(
        "10♠ and 9♥ are now a run, with hidden cards under it. Move the run.",
        goals.move("TS>JH"),
        id="move-the-run",
        nudge="A black 10 needs a red jack.",
        success="Another one turned over.",
    )
    yield set_move(
        "Now find a place for 8♠, and watch closely.",
        goals.move("8S>9H"),
        id="automatic-ace",
        nudge="A black 8 needs a red 9.",
        success="A♦ turned over and went to its foundation by itself. In a real game, low cards do that.",
    )
    yield set_move(
        "Don't forget the waste. Move its top card, Q♠, into a column.",
        goals.move("QS"),
        id="play-the-waste",
        nudge="A black queen needs a red king.",
        success="The waste was empty, so the game drew for you. That was 2♦, which went to its "
        "foundation, so it drew again.",
    )
    yield game.free_play(
        "From here, play as you like. Turn over **three** more hidden cards.",
        goals.turn_over(3),
        id="three-more",
        names_help=True,
        nudge="Look at each card that lies on a hidden one. Does it fit anywhere?",
        solution="QC>KH, QH>KS, 4S>5D, 6C>7D, 5D>6C",
        success="Each card that you turn over is one more to play with.",
    )
    yield game.free_play(
        "A king on hidden cards needs an empty column. Make one if you have none, "
        "and **move a king** into it.",
        goals.move("KC", "KD", "KH", "KS"),
        id="king-to-gap",
        nudge="A column with no hidden cards empties when its whole run moves.",
        solution="JH>QS, KS>1",
        success="A king can carry the longest run of all, right down to the ace.",
    )
    yield game.free_play(
        "Turn over **four** more hidden cards, or all that are left. Look at the columns first, "
        "then the waste. Draw when neither has a useful move.",
        _turn_over_or_all(4),
        id="four-more",
        solution="7D>8S, KD>3, JC>QH, TD>JC, 8D>9C, 7C>8D",
        success="The fewer cards are hidden, the more you can plan.",
    )
    yield game.free_play(
        "Get all four **2s** onto the foundations. Draw to find the missing ones, "
        "and play what you can on the way.",
        goals.clear("2C 2D 2H 2S"),
        id="all-the-2s",
        solution="3H>4S, 9C>TD, KH>4, draw, draw, draw, draw, draw, draw, draw, 6D>7C, 5S>6D, TC>JD, "
        "JD>QC, draw",
        success="Every suit is on its way. One step to go.",
    )
    yield game.win(
        "Now **win**. Turn over any cards still hidden, and move a card to its foundation if it is in "
        "the way. When the stock runs out, tap its place to redeal.",
        solution="4C>5D, 5S>F, 6S>F, 7S>F, 8H>9S, JS>QD, 5H>F, draw, draw, KC>5, QD>KC, 6H>F, 7H>F, 8H>F, "
        "draw, 9D>TC, draw, 8C>9D, 5C>6D",
        success="All 52 cards are on the foundations. You have won a game of Klondike!",
    )


@lesson("klondike/take-back", "Taking a card back")
def _take_back() -> Steps:
    bring_down = Step(
        "4♣ needs a red 5, and the only one in sight is on its foundation. "
        "You may **take back** the top card of a foundation. Move 5♥ back onto 6♠.",
        goals.on("5H", "6S"),
        id="take-back",
        columns=["6S", "? JD", "? ? 4C"],
        cleared="AH-5H",
        arrows="5H>6S",
        replies={"draw": "You could hunt for 5♦, but there is a red 5 on the hearts foundation already."},
        success="A card taken back must fit like any other: red 5 on black 6.",
    )
    yield bring_down
    yield Step(
        "Now use it. Move 4♣ onto 5♥.",
        goals.on("4C", "5H"),
        id="use-it",
        position=bring_down,
        arrows="4C>5H",
        replies={"5H>F": "5♥ is back where it began, and 4♣ still has nowhere to go."},
        success="One step back, and a hidden card turns over.",
    )
    yield Step(
        "Your turn. Turn over a hidden card without drawing from the stock.",
        goals.turn_over(),
        id="find-a-take-back",
        columns=["8H", "? QC", "? ? JS", "? ? ? 6D"],
        cleared="AS-7S AD-3D",
        within=2,
        nudge="6♦ needs a black 7. Can you see one?",
        replies={"draw": "That is a draw. The card you need is face up already."},
        success="7♠ came back to hold 6♦. It can return to its foundation once 6♦ has moved on.",
    )
    yield Step(
        "Some people play with **no taking back**, and this board is set that way. "
        "Tap 5♥ to try to pick it up.",
        goals.refused("5H"),
        id="no-taking-back",
        rules=Klondike(take_back=False),
        columns=["6S", "? JD", "? ? 4C"],
        cleared="AH-5H",
        highlights="5H",
        success="Under that rule, think before you move a card to its foundation.",
    )


@lesson("klondike/automatic", "Automatic moves")
def _automatic() -> Steps:
    low_cards = Step(
        "In a real game, low cards go to their foundations by themselves. These are **automatic moves**. "
        "Move 9♥ onto 10♣, and watch.",
        goals.on("9H", "TC"),
        id="low-cards",
        columns=["TC", "? (AS) 9H", "? ? 2S", "? ? ? 3S"],
        stock="KD",
        waste="QD",
        auto=True,
        arrows="9H>TC",
        replies={"draw": "Nothing new was uncovered in the columns. Something is waiting under 9♥."},
        success="A♠ turned over and went to its foundation, and 2♠ followed it. But 3♠ stayed.",
    )
    yield low_cards
    yield Step(
        "A card goes by itself only if it is at most **two ranks higher than the lowest foundation**. "
        "An empty one counts as 0, so 3♠ is left for you to decide. Move it to its foundation.",
        goals.clear("3S"),
        id="two-above",
        position=low_cards,
        arrows="3S>F",
        success="The game waits because a higher card may still be useful in a column.",
    )
    yield Step(
        "Your turn. 4♥ fits its foundation, yet it has not gone there by itself. "
        "Tap the foundation that is holding it back.",
        goals.point("FC"),
        id="lowest-foundation",
        columns=["TC", "? 4H"],
        waste="QD",
        cleared="AC AD-2D AH-3H AS-2S",
        auto=True,
        nudge="Which foundation is the lowest?",
        replies={
            "FH": "The hearts are ready for 4♥. Look for the lowest foundation.",
            "FD": "The diamonds are at 2, and 4 is only two higher.",
            "FS": "The spades are at 2, and 4 is only two higher.",
        },
        success="The clubs are at the ace, which counts as 1. Once 2♣ joins it, 4♥ will go too.",
    )
    yield Step(
        "There is one more automatic move: when the waste is empty, the game draws for you. "
        "Make that happen.",
        goals.move("6D"),
        id="automatic-draw",
        columns=["JH", "? 7S", "? ? TC"],
        stock="4S",
        waste="6D",
        auto=True,
        nudge="The waste has just one card. Where does it fit?",
        replies={
            "draw": "You drew that one yourself. Empty the waste, and the game will do it.",
            "TC>JH": "A good move, but the waste still has its card.",
        },
        success="The waste was empty for a moment, so the game drew the next card.",
    )


@lesson("klondike/undo", "Undo")
def _undo() -> Steps:
    yield Step(
        "**Undo** reverses your last move, and the automatic moves that it set off. "
        "Move 9♥ onto 10♣, watch what follows, then press **Undo**.",
        goals.undo(),
        id="undo",
        columns=["TC", "? (AS) 9H", "? ? 2S"],
        waste="QD",
        auto=True,
        arrows="9H>TC",
        success="Each press of **Undo** reverses one move. You can undo all the way back to the deal.",
    )
    yield Step(
        "A♦ is hidden right under one of the black 7s. Uncover it. If you pick the wrong 7, "
        "undo and try the other.",
        goals.clear("AD"),
        id="try-the-other",
        columns=["8H", "? (QS) 7C", "? ? JC", "? ? ? 4S", "? ? ? (AD) 7S"],
        waste="JS",
        auto=True,
        within=1,
        nudge="Both black 7s fit on 8♥, but there is room for only one.",
        replies={"7C>8H": "That was Q♠, so the ace is under the other 7."},
        success="Found it. Undo makes it safe to try an idea.",
    )


@lesson("klondike/draw-three", "Draw three")
def _draw_three() -> Steps:
    draw_three = Step(
        "In **draw three**, each draw turns three cards onto the waste. Tap the stock.",
        goals.move("draw"),
        id="draw-three",
        rules=Klondike(draw=3),
        columns=["TS", "? 6H", "? ? QC"],
        stock="3C 9D 5S",
        arrows="draw",
        success="You can see all three. The last one turned, 5♠, is on top.",
    )
    yield draw_three
    under_the_top = Step(
        "9♦ would fit on 10♠, but it is not on top. Tap 9♦ to try to pick it up.",
        goals.refused("9D"),
        id="top-card-only",
        position=draw_three,
        highlights="9D",
        success="Seeing a card is not the same as reaching it.",
    )
    yield under_the_top
    yield Step(
        "Your turn. Find a way to get 9♦ onto 10♠.",
        goals.on("9D", "TS"),
        id="free-the-next",
        position=under_the_top,
        nudge="First find a place for the card that covers it.",
        replies={"draw": "Three more cards now cover 9♦."},
        success="Playing the top card frees the one under it.",
    )
    yield Step(
        "5♠ is the next card in the stock, so a draw buries it under two others. "
        "But take a card out of the waste, and after a redeal the threes fall differently. "
        "Get 5♠ onto its foundation.",
        goals.clear("5S"),
        id="shift-the-threes",
        rules=Klondike(draw=3),
        columns=["9H", "? 7H", "? ? JS", "? ? ? KH", "? ? ? ? 7D", "? ? ? ? ? JC", "? ? ? ? ? ? 9C"],
        stock="5S KD KS",
        waste="KC 9S 8C",
        cleared="AC-4C AD-5D AH-5H AS-4S",
        nudge="Play 8♣ first. Then draw, redeal and draw again.",
        replies={"draw": "8♣ is still in the waste, so a redeal would bring the very same threes."},
        solution="8C>9H, draw, redeal, draw, 5S>F",
        success="With one card gone, 5♠ came third, on top. That is the knack of draw three.",
    )


@lesson("klondike/passes", "Limited passes")
def _passes() -> Steps:
    yield Step(
        "One trip through the stock is a **pass**. This game allows two passes, so just one redeal. "
        "The first pass is over. Redeal.",
        goals.move("redeal"),
        id="two-passes",
        rules=Klondike(passes=2),
        waste="... ?",
        highlights="stock",
        success="The words under the stock say which pass you are on. This is the last.",
    )
    yield Step(
        "This game allows only **one pass**, and it is over. Tap the empty stock to try a redeal.",
        goals.refused("stock"),
        id="one-pass",
        rules=Klondike(passes=1),
        waste="... ?",
        highlights="stock",
        success="From then on, the stock and waste offer only the waste's top card.",
    )
    yield Step(
        "One pass only, so take each chance as it comes. 6♣ is near the top of the stock. "
        "Get it into a column.",
        goals.on("6C", "columns"),
        id="take-the-chance",
        rules=Klondike(passes=1),
        columns=["QC", "? 8S", "? ? 4C"],
        stock="KD 6C",
        waste="7H",
        nudge="6♣ will need a red 7. Is there one that you might lose?",
        replies={
            "draw": "K♦ now covers 7♥, the card that 6♣ needs, and no redeal will bring it round again."
        },
        success="You saved 7♥ before it was covered. With limited passes, look before every draw.",
    )
