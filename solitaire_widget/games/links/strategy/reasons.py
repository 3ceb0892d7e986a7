"""The coach's choice in words. Every sentence is read off the table or the plan."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import permutations

from ....core.cards import KING, Card
from ....core.moves import Move
from ....core.words import counted, listed, rank_word
from ...pairs.moves import removed_by
from ..position import Seen
from .count import Count, ranks


def _names(move: Move) -> str:
    return listed(card.label for card in removed_by(move))


def _family(card: Card) -> str:
    low = min(card.rank, KING - card.rank)
    return f"{rank_word(low)}s and {rank_word(KING - low)}s"


def _freed(seen: Seen, cards: Sequence[Card]) -> str:
    piles = (*seen.columns, seen.waste)
    return listed(pile[-2].label for pile in piles if len(pile) > 1 and pile[-1] in cards)


def _alternative(seen: Seen, cards: Sequence[Card]) -> str:
    """What the pair would free with an equal card from another pile."""
    table = [pile[-1] for pile in seen.columns if pile]
    for card, partner in permutations(cards, 2):
        for equal in table if card in table else ():
            if equal.rank == card.rank and equal is not card:
                freed = _freed(seen, (equal, partner)) or "nothing"
                return f"; taking {equal.label} instead of {card.label} would free {freed}"
    return ""


def for_removal(seen: Seen, counts: Count, line: Sequence[Move]) -> str:
    cards = removed_by(line[0])
    top = seen.waste[-1] if seen.waste else None
    if len(cards) == 1:
        words = f"{cards[0].label} goes alone, and costs no partner."
    elif top and top in cards:
        partner = cards[cards[0] is top]
        words = f"{partner.label} clears {top.label} from the waste."
    elif (spare := counts.spare(cards[0].rank)) > 0:
        pairs = counted(spare, "more table pair")
        words = f"{_names(line[0])} can be spared: the count allows {pairs} of {_family(cards[0])}."
    else:
        words = f"{_names(line[0])} add up to 13."
    if freed := _freed(seen, cards):
        words += f" That frees {freed}{_alternative(seen, cards)}."
    for number, move in enumerate(line[1:], 1):
        if top in removed_by(move):
            assert top
            when = "Next" if number == 1 else f"After {counted(number - 1, 'more removal')}"
            return f"{words} {when}, {top.label} can leave the waste."
    return words


def for_draw(seen: Seen, counts: Count, moves: Sequence[Move]) -> str:
    declined = [move for move in moves if move.other]
    if not declined:
        return "Draw: no two available cards add up to 13."
    move = declined[0]
    low, high = removed_by(move)
    if counts.spare(low.rank) <= 0:
        return (
            f"Draw, and leave {_names(move)}: the stock and waste need all the {_family(low)} "
            "on the table as partners."
        )
    coming = listed(ranks(n, card.rank) for card in (low, high) if (n := counts.stock[card.rank]))
    return f"Draw, and keep {_names(move)} ready: the stock still holds {coming} to find a partner for."
