"""The rules of a game with a pyramid. Each game says how its stock turns, and what wins."""

from __future__ import annotations

from collections.abc import Sequence

from ...core.cards import KING, Card, Shuffler, fill_unseen
from ...core.deal import Deal, check_deal
from ...core.listing import lines_of, listed_deal
from ...core.moves import Move, Refusal
from ...core.rules import Rules
from ...core.words import listed
from ..pairs.moves import removals, removed_by
from ..pairs.referee import PairsReferee, already_removed, still_in_stock
from ..stock import redeals_in, stock_moves, turned, why_buried, why_not_turn
from .position import PYRAMID, ROWS, Position, Seen, covers, pyramid_cards, uncovered
from .shape import Rows, rows_without

SIZES = PYRAMID.sizes


class RowsReferee(PairsReferee[Position, Seen]):
    sizes = SIZES

    def __init__(
        self,
        rules: Rules,
        title: str,
        *,
        draw: int,
        face_up: int,
        passes: int | None,
        clear_all: bool = False,
    ) -> None:
        """A draw turns `draw` cards. `face_up` of the stock's cards are available: 1 or 0."""
        super().__init__(rules)
        self.title, self.draw, self.face_up = title, draw, face_up
        self.passes, self.clear_all = passes, clear_all
        self.how_to_write = (
            f"In {title}, write 6H+7S (a pair), KC (a king), draw or redeal. Nothing is built."
        )
        if not clear_all:
            self.victory = "the pyramid is gone"

    def read_deal(self, text: str) -> Deal | None:
        """As players pass it around: 52 cards from the apex down and then the stock, or as a triangle."""
        if (lines := lines_of(text)) is None:
            return None
        sizes = tuple(map(len, lines))
        for top in range(len(lines)):
            if sizes[top : top + ROWS] == SIZES:
                stock = lines[:top] + lines[top + ROWS :]
                return Deal(lines[top : top + ROWS], [card for line in stock for card in line])
            if sizes[top : top + ROWS] == SIZES[::-1]:
                raise ValueError("This pyramid is upside down. Write its apex, the single card, first.")
        if sizes[: ROWS - 1] == SIZES[:-1] and sum(sizes[ROWS - 1 : ROWS]) > ROWS + 1:
            # The stock follows the last row on its line.
            return listed_deal(" ".join(text.split()), SIZES)
        # Nearly a triangle: keep its rows as they are, so that the error names the one that is wrong.
        if sum(size == wanted for size, wanted in zip(sizes, SIZES, strict=False)) > 3:
            return Deal(lines[:ROWS], [card for line in lines[ROWS:] for card in line])
        return listed_deal(text, SIZES, "a triangle with rows of 1 to 7 cards")

    def start(self, deal: Deal) -> Position:
        check_deal(deal, self.sizes, self.title, "row", gaps=True)
        if any(deal.hidden or ()):
            raise ValueError(f"{self.title} has no face-down cards in its pyramid.")
        PYRAMID.check_gaps(rows := deal.tableau)
        return Position(rows, deal.stock, deal.waste, deal.cleared, redeals_in(deal, self.passes))

    def deal_of(self, position: Position) -> Deal:
        rows, stock, waste, discard, redeals = position
        return Deal(rows, stock, waste=waste, cleared=discard, redeals=redeals)

    def available(self, position: Position) -> list[Card]:
        """The uncovered cards, then the stock's top card if it is face up, then the waste's top card."""
        return [*uncovered(position.rows), *position.stock[: self.face_up], *position.waste[-1:]]

    def why_not(self, position: Position, move: Move) -> Refusal | None:
        refusal = super().why_not(position, move)
        if refusal and refusal.code == "covered":
            return why_covers_partner(position.rows, move) or refusal
        return refusal

    def why_not_available(self, position: Position, card: Card) -> Refusal | None:
        if card in position.discard:
            return already_removed(card)
        if card in position.stock[self.face_up :]:
            return in_stock(card, bool(self.face_up))
        return why_buried(position.waste, card) or why_covered(card, covers(position.rows, card))

    def stock_moves(self, position: Position) -> list[Move]:
        return stock_moves(position.stock, position.waste, position.redeals, self.passes)

    def why_not_turn(self, position: Position, move: Move) -> Refusal | None:
        return why_not_turn(move, position.stock, position.waste, position.redeals, self.passes)

    def apply(self, position: Position, move: Move) -> Position:
        rows, stock, waste, discard, redeals = position
        if move.card is None:
            stock, waste, redeals = turned(stock, waste, redeals, self.draw, self.passes)
            return Position(rows, stock, waste, discard, redeals)
        gone = removed_by(move)
        for card in gone:
            if waste and waste[-1] == card:
                waste = waste[:-1]
            elif stock and stock[0] == card:
                stock = stock[1:]
            else:
                rows = rows_without(rows, card)
        return Position(rows, stock, waste, discard + gone, redeals)

    def won(self, position: Position) -> bool:
        # The apex is the last card of the pyramid to go.
        return position.rows[0][0] is None and not (self.clear_all and (position.stock or position.waste))

    def stuck(self, position: Position) -> bool:
        """True once the whole stock has been seen, and no turning of it lets any card go."""
        if not position.redeals and position.stock[self.face_up :]:
            return False
        met = set()
        while (turn := (position.stock, position.waste)) not in met:
            met.add(turn)
            if removals(self.available(position)):
                return False
            for move in self.stock_moves(position):
                position = self.apply(position, move)
        return True

    def seen(self, position: Position, auto: bool) -> Seen:
        rows, stock, waste, discard, redeals = position
        known = stock if redeals else stock[: self.face_up]
        return Seen(
            rows, known + (None,) * (len(stock) - len(known)), waste, discard, redeals, self.rules, auto
        )

    def imagine(self, seen: Seen, chance: Shuffler) -> Position:
        known = (*pyramid_cards(seen.rows), *seen.waste, *seen.discard)
        (stock,) = fill_unseen([seen.stock], known, self.deck, chance)
        return Position(seen.rows, stock, seen.waste, seen.discard, seen.redeals)


def why_covered(card: Card, on_it: Sequence[Card]) -> Refusal | None:
    if not on_it:
        return None
    first = "Both must go" if len(on_it) > 1 else "That card must go"
    king = ", even for a king" if card.rank == KING else ""
    return Refusal(
        "covered",
        f"{card.label} is covered by {listed(cover.label for cover in on_it)}. {first} first{king}.",
        (card, *on_it),
    )


def why_covers_partner(rows: Rows, move: Move) -> Refusal | None:
    """The refusal of two cards that add up to 13, when one lies on the other."""
    low, high = move.card, move.other
    if low is None or high is None or low.rank + high.rank != KING:
        return None
    for card, cover in ((low, high), (high, low)):
        if cover in covers(rows, card):
            return Refusal(
                "covers-partner",
                f"They add up to 13, but {cover.label} covers {card.label}. "
                "A card never pairs with one that covers it.",
                (card, cover),
            )
    return None


def in_stock(card: Card, top_plays: bool) -> Refusal:
    """For a face-down card. All that is not in view is in the stock, so this gives nothing away."""
    if not top_plays:
        return still_in_stock(card)
    return Refusal(
        "face-down", f"{card.label} is face down in the stock. Only the stock's top card can be played."
    )
