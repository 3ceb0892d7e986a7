"""TriPeaks on the table: the peaks, and below them the stock and the waste."""

from __future__ import annotations

from ...core.cards import Card
from ...core.moves import Move, Refusal
from ...core.words import a_rank, listed
from ...table.base import Arrow, Table
from ...table.geometry import CARD_HEIGHT, CARD_WIDTH, GAP
from ...table.scene import Pile, Scene, TableGuide, Wording
from ...table.setup import Setup
from ...table.text import pile_words
from ..rows.layout import row_areas, row_piles, rows_height
from ..stock import DRAW
from ..stock_table import draw_words, stock_arrows, stock_pile, waste_pile
from .position import PEAKS, Position, playing
from .referee import TriPeaksReferee
from .setup import TriPeaksSetup

_ROW_AREAS = row_areas(PEAKS)
_PLACES = sum(_ROW_AREAS.values(), ())
# Ten cards must fit across a phone.
_BETWEEN, _STEP = 4, 88
_WIDTH = 2 * GAP + PEAKS.sizes[-1] * (CARD_WIDTH + _BETWEEN) - _BETWEEN
_WASTE_X, _PILES_Y = (_WIDTH - CARD_WIDTH) // 2, rows_height(PEAKS, step=_STEP) + 50
_STOCK_X, _HEIGHT = _WASTE_X - 2 * (CARD_WIDTH + _BETWEEN), _PILES_Y + CARD_HEIGHT + 50
_A_CARD = "a card that is one rank higher or lower than the waste's. If there is none, {} the stock."


def _at(pile: Pile, x: int) -> Pile:
    spots = [spot._replace(x=x, y=_PILES_Y, movable=False) for spot in pile.spots]
    return pile._replace(x=x, y=_PILES_Y, spots=spots)


class TriPeaksTable(Table[Position]):
    areas = {"table": ("stock", "waste", *_PLACES), "peaks": _PLACES, **_ROW_AREAS}  # noqa: RUF012
    draw_pile = "stock"
    first_words = Wording(*(f"{how.title()} {_A_CARD.format(how)}" for how in ("click", "tap", "tap")))
    guide = TableGuide(
        "Tap a face-up card that is one rank higher or lower than the waste's top card, in any suit. "
        "Tap the stock to draw. Clear all three peaks to win.",
        (
            (
                "1 to 9, 0",
                "Play the card at that place in the longest row. A card that turns over takes the key "
                "of the left one that covered it.",
            ),
            ("W", "Go to the waste, and hear what goes on it"),
            ("D", "Draw"),
        ),
        send_key="",
    )
    referee: TriPeaksReferee

    def setup(self) -> Setup:
        return TriPeaksSetup()

    def scene(self, position: Position) -> Scene:
        rows, stock, waste, chain = position
        top, length = _at(waste_pile(waste), _WASTE_X), f"chain of {chain}" if chain else ""
        top = top._replace(caption=length, words=f"{pile_words(top)}, {length}" if chain else "")
        # The waste lists all that has gone, and leaves the stock to be counted.
        drawing = _at(stock_pile(stock), _STOCK_X)._replace(remembered=False)
        peaks = row_piles(PEAKS, rows, step=_STEP, gap=_BETWEEN, hide=True)
        return Scene(
            _WIDTH, _HEIGHT, [drawing, top, *(p._replace(tap="play") if p.key else p for p in peaks)]
        )

    def tap(self, position: Position, pile: str, card: Card | None) -> Move | Refusal | None:
        if pile == "stock":
            return DRAW
        if pile == "waste":
            top = position.waste[-1]
            wanted = listed(map(a_rank, self.referee.near[top.rank]), "or")
            return Refusal("in-waste", f"{top.label} stays in the waste. Play {wanted} onto it.", (top,))
        if (there := sum(position.rows, ())[_PLACES.index(pile)]) is None:
            return None
        if not (covers := PEAKS.covers(position.rows, there)):
            return playing(there)
        shown = tuple(cover for cover in covers if cover in PEAKS.uncovered(position.rows))
        which = listed(cover.label for cover in covers) if len(shown) == len(covers) else "the cards on it"
        have = "has" if len(shown) == len(covers) == 1 else "have"
        return Refusal("covered", f"That card is face down. It turns over once {which} {have} gone.", shown)

    def drop(self, position: Position, card: Card, pile: str | None) -> Move | Refusal:
        if pile == "waste":
            return playing(card)
        return Refusal(
            "no-building", f"{card.label} can't move there: a card only goes to the waste.", (card,)
        )

    def arrows(self, move: Move) -> tuple[Arrow, ...]:
        return ((str(move.card), "waste"),) if move.card else stock_arrows(move)

    def gesture(self, move: Move) -> tuple[str, ...]:
        return (str(move.card or self.draw_pile),)

    def describe(self, position: Position, move: Move) -> str:
        if move.card is None:
            return draw_words(position.stock[:1]) + " The stock is empty." * (len(position.stock) == 1)
        after, before = self.referee.apply(position, move), PEAKS.uncovered(position.rows)
        turned = listed(card.label for card in PEAKS.uncovered(after.rows) if card not in before)
        said = f"Played {move.card.label}" + f", a chain of {after.chain}" * (after.chain > 1)
        return f"{said}." + f" That turns over {turned}." * bool(turned)
