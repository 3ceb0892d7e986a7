"""What a plan's first move is for, in one sentence that is read off the table and the plan."""

from __future__ import annotations

from collections.abc import Sequence

from ....core.advice import Reason
from ....core.cards import KING
from ....core.moves import Move, move_label
from ....core.words import listed, rank_word
from ...pairs.moves import removed_by
from ...pairs.words import family, names, ranks
from ..position import Seen
from .ahead import freed_by, way_of
from .count import Count


def for_removal(seen: Seen, counts: Count, line: Sequence[Move]) -> Reason:
    move, cards = line[0], removed_by(line[0])
    freed = freed_by(seen, move)
    frees = f" and frees {names(freed)}" if freed else ""
    top = seen.waste[-1] if seen.waste else None
    if len(cards) == 1:
        return Reason(f"{cards[0].label} goes alone{frees}: a king needs no partner.", "links/kings")
    if top and (way := way_of(seen, line, top)):
        if top in cards:
            return Reason(f"{way.partner.label} clears {top.label} from the waste{frees}.", "links/waste")
        if way.first == (move,):
            text = f"frees {way.partner.label}, which can clear {top.label} from the waste"
            return Reason(f"{move_label(move)} {text}.", "links/look-ahead")
        if move in way.first:
            text = f"is the first of {len(way.first)} removals that free {way.partner.label}"
            return Reason(f"{move_label(move)} {text}, for {top.label} in the waste.", "links/look-ahead")
    if counts.spare(cards[0].rank) > 0:
        does = f"frees {names(freed)}" if freed else "can go"
        if any(counts.needy(card.rank) for card in cards):
            why = f"leaves enough {family(cards[0])} for the stock and waste"
        else:
            why = "nothing in the stock or waste needs either card"
        return Reason(f"{move_label(move)} {does}, and {why}.", "links/count")
    return Reason(f"{names(cards)} add up to 13.", "links/pairs")


def for_draw(seen: Seen, counts: Count, moves: Sequence[Move]) -> Reason:
    declined = [move for move in moves if move.other]
    if not declined:
        return Reason("Draw: no two available cards add up to 13.", "links/waste")
    low, high = cards = removed_by(declined[0])
    if seen.waste and seen.waste[-1] in cards:
        top = seen.waste[-1]
        kept = cards[cards[0] is top]
        if number := counts.stock[top.rank]:
            text = f"save {kept.label}: the stock still holds {ranks(number, top.rank)}"
        elif counts.table[kept.rank] > 1:
            text = f"save {top.label} for another {rank_word(kept.rank)}"
        else:
            text = f"keep {names(cards)} for later"
        return Reason(f"Draw, and {text}.", "links/save-partners")
    if counts.spare(low.rank) <= 0:
        return Reason(
            f"Draw, and leave {names(cards)}: the stock and waste need all the {family(low)} "
            "on the table as partners.",
            "links/count",
        )
    coming = listed(ranks(n, card.rank) for card in (low, high) if (n := counts.stock[card.rank]))
    if not coming:
        return Reason(f"Draw, and keep {names(cards)} for later.", "links/look-ahead")
    ready = [card for card in cards if counts.stock[KING - card.rank]]
    return Reason(
        f"Draw, and keep {names(ready)} ready: the stock still holds {coming}.", "links/save-partners"
    )
