"""The rules of TriPeaks."""

from __future__ import annotations

from itertools import pairwise

from ...core.cards import ACE, KING, Card, Shuffler, fill_unseen, is_unknown
from ...core.deal import Deal, check_deal
from ...core.listing import listed_deal
from ...core.moves import Move, Notation, Refusal, unreadable
from ...core.referee import Referee
from ...core.rules import Rules
from ...core.words import a_rank, listed
from ..naming import cards_named
from ..rows.shape import rows_without
from ..stock import DRAW, STOCK_MOVES, why_not_in_one_pass
from .position import PEAKS, Position, Seen, neighbours, playing

_HOW_TO_WRITE = "In TriPeaks, write a card, such as 7H, to play it onto the waste; or write draw."


class TriPeaksReferee(Referee[Position, Seen]):
    sizes = PEAKS.sizes
    suits_matter = False
    piles = ("chain",)
    notation = Notation(tuple(STOCK_MOVES), (DRAW,))

    def __init__(self, rules: Rules, wrap: bool) -> None:
        self.rules, self.near = rules, neighbours(wrap)

    def read_deal(self, text: str) -> Deal | None:
        """The rows from the peaks down, and then the stock, whose first card starts the waste."""
        return listed_deal(text, self.sizes, "rows of 3, 6, 9 and 10 cards")

    def start(self, deal: Deal) -> Position:
        """Cleared cards lie under the waste, and the chain on it. With no waste, one card is drawn."""
        deal = check_deal(deal, self.sizes, "TriPeaks", "row", gaps=True, piles=self.piles)
        if any(deal.hidden or ()):
            raise ValueError(
                "In TriPeaks a card is face down just while it is covered. Give no hidden cards."
            )
        if deal.redeals:
            raise ValueError("TriPeaks has one pass through the stock, and no redeals.")
        PEAKS.check_gaps(deal.tableau)
        chain, dealt = tuple(filter(None, dict(deal.piles).get("chain", ()))), 0 if deal.waste else 1
        if not (waste := deal.waste + deal.stock[:dealt]):
            raise ValueError("TriPeaks needs a card on the waste, or one in the stock to start it.")
        for under, card in pairwise(waste[-1:] + chain):
            if not (is_unknown(card) or is_unknown(under) or card.rank in self.near[under.rank]):
                raise ValueError(f"This is no chain: {card.label} can't go on {under.label}.")
        return Position(deal.tableau, deal.stock[dealt:], deal.cleared + waste + chain, len(chain))

    def deal_of(self, position: Position) -> Deal:
        rows, stock, waste, chain = position
        before = len(waste) - chain
        return Deal(rows, stock, waste=waste[:before], piles={"chain": waste[before:]})

    def parse(self, position: Position, text: str) -> Move:
        words, sign = self.notation.split(text)
        if len(words) == 1 and (move := STOCK_MOVES.get(words[0].lower())):
            return move
        where = [word.lower() for word in words[1:]]
        if not words[0] or (where and (sign, where) != (">", ["waste"])):
            raise unreadable(text, _HOW_TO_WRITE)
        return playing(*cards_named(position, text, words[:1], _HOW_TO_WRITE))

    def why_not(self, position: Position, move: Move) -> Refusal | None:
        if self.won(position):
            return Refusal("won", "The game is won: the three peaks are gone.")
        card, top = move.card, position.waste[-1]
        if card is None:
            return why_not_in_one_pass(move, position.stock, "TriPeaks")
        if card in position.waste:
            sentence = f"{card.label} is in the waste already. Only a card from the peaks can be played."
            return Refusal("in-waste", sentence, (card,) * (card == top))
        if card not in PEAKS.uncovered(position.rows):
            # The same words for the peaks and the stock, so as not to say where it is.
            return Refusal("face-down", f"{card.label} is not face up. Only face-up cards are in play.")
        return None if card.rank in self.near[top.rank] else self._why_not_on(card, top)

    def _why_not_on(self, card: Card, top: Card) -> Refusal:
        code, why = "not-a-neighbour", ""
        if card.rank == top.rank:
            code, why = "same-rank", ": they have the same rank"
        elif {card.rank, top.rank} == {ACE, KING}:
            code, why = "no-wrap", ": in this game a king and an ace are not neighbours"
        wanted = listed(map(a_rank, self.near[top.rank]), "or")
        return Refusal(code, f"{card.label} can't go on {top.label}{why}. Only {wanted} can.", (card, top))

    def legal_moves(self, position: Position) -> list[Move]:
        """The cards that fit, from the peaks down, and then the draw."""
        free, wanted = PEAKS.uncovered(position.rows), self.near[position.waste[-1].rank]
        return [playing(card) for card in free if card.rank in wanted] + [DRAW] * bool(
            free and position.stock
        )

    def apply(self, position: Position, move: Move) -> Position:
        rows, stock, waste, chain = position
        if move.card is None:
            return Position(rows, stock[1:], waste + stock[:1], 0)
        return Position(rows_without(rows, move.card), stock, (*waste, move.card), chain + 1)

    def won(self, position: Position) -> bool:
        return not any(position.rows[0])

    def seen(self, position: Position, auto: bool) -> Seen:
        rows, stock, waste, chain = position
        free = set(PEAKS.uncovered(rows))
        shown = tuple([tuple([card if card in free else None for card in row]) for row in rows])
        left = tuple([tuple(map(bool, row)) for row in rows])
        return Seen(shown, (None,) * len(stock), waste, chain, left, self.rules, auto)

    def imagine(self, seen: Seen, chance: Shuffler) -> Position:
        places = zip(sum(seen.rows, ()), sum(seen.left, ()), strict=True)
        table = [card for card, there in places if there]
        peaks, stock = fill_unseen([table, seen.stock], seen.waste, self.deck, chance)
        cards = iter(peaks)
        rows = tuple(tuple(next(cards) if there else None for there in row) for row in seen.left)
        return Position(rows, stock, seen.waste, seen.chain)
