"""What a move gives up that a better plan keeps. The surest cause comes first."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ....core.advice import Reason
from ....core.cards import KING, Card
from ....core.moves import Move, move_label
from ....core.words import a_rank, counted, listed, rank_word
from ...pairs.moves import removed_by
from ...pairs.words import family, names, ranks
from ..position import Seen
from .ahead import Way, after, after_drawing, can_go, in_stock, on_table, over, uncovered, under, way_of
from .count import count
from .lost import by_count, by_knot, knot_in

# More moves than this are too many to follow in a sentence.
_MOST_NAMED = 3


class Cause(NamedTuple):
    """`verb` and `rest` finish a sentence that begins with the move, and `detail` may follow it."""

    verb: str
    rest: str
    detail: Reason


class _Fork(NamedTuple):
    seen: Seen
    plan: Sequence[Move]
    better: Sequence[Move]
    worse_end: Seen
    better_end: Seen

    @property
    def taken(self) -> tuple[Card, ...]:
        return removed_by(self.plan[0])

    @property
    def tip(self) -> str:
        """The lesson for a choice of this sort."""
        if not self.taken:
            return "links/look-ahead"
        instead = set(self.better_end.discard) - set(self.worse_end.discard)
        equal = any(card.rank == other.rank for card in self.taken for other in instead)
        return "links/choose-equal" if equal else "links/save-partners"


def _shown(fork: _Fork, text: str, *cards: Card, arrow: tuple[Card, Card] | None = None) -> Reason:
    arrows = ((str(arrow[0]), str(arrow[1])),) if arrow else ()
    return Reason(text, fork.tip, arrows, tuple(map(str, dict.fromkeys(cards))))


def _chance(card: Card, way: Way) -> str:
    if not way.first:
        when = "at once"
    elif len(way.first) <= _MOST_NAMED:
        when = f"after {listed(map(move_label, way.first))}"
    else:
        when = f"after {counted(len(way.first), 'removal')}, starting with {move_label(way.first[0])}"
    return f"{card.label} could have gone with {way.partner.label} {when}."


def _count_broken(fork: _Fork) -> Cause | None:
    if not (proof := by_count(after(fork.seen, fork.plan[:1]))):
        return None
    detail = Reason(f"Now {proof.text}", "links/count", highlights=(*map(str, fork.taken), *proof.highlights))
    return Cause("use", f"up {family(fork.taken[0])} that the stock and waste need as partners", detail)


def _knot_tied(fork: _Fork) -> Cause | None:
    now = after(fork.seen, fork.plan[:1])
    if not (proof := by_knot(now)) or knot_in(fork.seen):
        return None
    return Cause("leave", _stranded(now), proof._replace(tip=fork.tip))


def _stranded(seen: Seen) -> str:
    knot = knot_in(seen)
    # Such cards may still be able to go, but only by stranding another.
    way = "no way to go that can still win" if knot[0].promised else "no way to go"
    return f"{names(wait.card for wait in knot)} with {way}"


def _fatal_draw(fork: _Fork) -> str:
    """A next card that ties a short knot, which only the better plan prevents."""
    now = after(fork.seen, fork.plan[:1])
    fatal = [
        (len(knot), card)
        for card in {card.rank: card for card in in_stock(now)}.values()
        if 0 < len(knot := knot_in(after_drawing(now, card))) <= 2
        and not knot[0].promised
        and knot_in(after_drawing(fork.worse_end, card))
        and not knot_in(after_drawing(fork.better_end, card))
    ]
    if not fatal:
        return ""
    card = min(fatal)[1]
    proof = by_knot(after_drawing(now, card))
    assert proof
    return f" If {card.label} is drawn next, the game is lost: {proof.text}"


def _waste_buried(fork: _Fork) -> Cause | None:
    now = after(fork.seen, fork.plan[:1])
    for card in reversed(now.waste if now.stock else ()):
        if (way := way_of(fork.seen, fork.better, card)) and not (fork.taken and can_go(now, card)):
            text = _chance(card, way) + (
                _fatal_draw(fork) or " Now it must wait until every card drawn onto it has gone."
            )
            detail = _shown(fork, text, card, way.partner, arrow=(card, way.partner))
            if fork.taken:
                return Cause("leave", f"{card.label} in the waste, for the next draw to bury", detail)
            return Cause("bury", f"{card.label} in the waste", detail)
    return None


def _table_partners(seen: Seen, card: Card) -> list[Card]:
    """Those in other piles, if the count allows a table pair."""
    others = [other for pile in seen.columns if card not in pile for other in pile]
    return [other for other in others if other.rank + card.rank == KING and count(seen).spare(card.rank) > 0]


def _waits_for(seen: Seen, card: Card) -> str:
    """Where its partners are; nothing if one of them is available."""
    rank, table = KING - card.rank, _table_partners(seen, card)
    waste = [other for other in seen.waste if other.rank == rank]
    if not all(over(seen, other) for other in table + waste):
        return ""
    ways = [f"{a_rank(rank)} from the stock"] if count(seen).stock[rank] else []
    ways += [f"{other.label} (buried in the waste)" for other in waste]
    ways += [f"{other.label} (under {over(seen, other)[0].label})" for other in table]
    return listed(ways, "or")


def _left_waiting(fork: _Fork) -> list[tuple[Card, str]]:
    """Cards of the move's family that now have no partner to hand, those that cover most first."""
    now = after(fork.seen, fork.plan[:1])
    kin = [
        card for card in on_table(now) if card.rank in {one.rank for one in fork.taken} and under(now, card)
    ]
    kin.sort(key=lambda card: -len(under(now, card)))
    return [(card, ways) for card in kin if (ways := _waits_for(now, card)) and not can_go(now, card)]


def _wrong_card(fork: _Fork) -> Cause | None:
    """The better plan takes a card of the same family that covers others."""
    for card, ways in _left_waiting(fork):
        held = under(fork.seen, card)
        # Either card may be left covering something. It is a cause only if this one holds up more.
        (equal,) = (one for one in fork.taken if one.rank == card.rank)
        matters = len(held) > len(under(fork.seen, equal)) or way_of(fork.seen, fork.better, held[0])
        if matters and (way := way_of(fork.seen, fork.better, card)):
            text = f"{card.label} must now wait for {ways}. {_chance(card, way)}"
            detail = _shown(fork, text, card, *held, arrow=(card, way.partner))
            return Cause("leave", f"{card.label} covering {names(held)}", detail)
    return None


def _last_table_partner(fork: _Fork) -> Cause | None:
    """A card that covers others loses its last chance of a table pair."""
    now = after(fork.seen, fork.plan[:1])
    for card, ways in _left_waiting(fork):
        held = under(now, card)
        # Unless it holds up more than a card that was taken, the pair was as well spent as it could be.
        outweighs = len(held) > min(len(under(fork.seen, one)) for one in fork.taken)
        kept = _table_partners(fork.seen, card) and _table_partners(fork.better_end, card)
        if outweighs and kept and not _table_partners(now, card):
            detail = _shown(fork, f"{card.label} must now wait for {ways}.", card, *held)
            rest = f"no spare partner on the table for {card.label}, which covers {names(held)}"
            return Cause("leave", rest, detail._replace(tip="links/save-partners"))
    return None


def _partner_spent(fork: _Fork) -> Cause | None:
    """The move takes the only uncovered partner of cards that are still to be drawn."""
    now, stock = after(fork.seen, fork.plan[:1]), count(fork.seen).stock
    ready = {card.rank for card in uncovered(now) + uncovered(fork.worse_end)}
    for card in sorted(fork.taken, key=lambda card: -stock[KING - card.rank]):
        coming = stock[KING - card.rank]
        if coming and card.rank not in ready and card in uncovered(fork.better_end):
            others = [(c, pile[-1]) for pile in now.columns for c in pile if c.rank == card.rank]
            places = listed(f"{other.label} is under {cover.label}" for other, cover in others)
            text = f"{places}, so {a_rank(KING - card.rank)} drawn now would find no partner ready."
            return Cause(
                "take",
                f"the only uncovered {rank_word(card.rank)}, "
                f"while the stock still holds {ranks(coming, KING - card.rank)}",
                _shown(fork, text, card, *(other for other, _ in others))._replace(tip="links/save-partners"),
            )
    return None


def _partners(seen: Seen, card: Card) -> list[Card]:
    """All that a table card might still go with."""
    talon = [other for other in (*seen.waste, *in_stock(seen)) if other.rank + card.rank == KING]
    return _table_partners(seen, card) + talon


def _one_partner_left(fork: _Fork) -> Cause | None:
    """A card is left to depend on one waste card, which the draws to come will cover."""
    now = after(fork.seen, fork.plan[:1])
    for card in on_table(fork.better_end) if now.stock else ():
        left = _partners(now, card) if card in on_table(now) else []
        lost_one = len(left) == 1 < len(_partners(fork.better_end, card))
        if lost_one and left[0] in now.waste and not can_go(now, card):
            text = f"Every card drawn onto {left[0].label} must go before {card.label} can."
            detail = _shown(fork, text, card, left[0], arrow=(card, left[0]))
            rest = f"{card.label} with only one partner, {left[0].label}, which more draws will bury"
            return Cause("leave", rest, detail._replace(tip="links/save-partners"))
    return None


def _knot_ahead(fork: _Fork) -> Cause | None:
    """The best removals that were found to follow the move tie a knot."""
    removals = [move for move in fork.plan if move.card]
    if knot_in(fork.better_end):
        return None
    for length in range(2, min(len(removals), 1 + _MOST_NAMED) + 1):
        now = after(fork.seen, removals[:length])
        if not by_count(now) and (proof := by_knot(now)):
            rest = f"{_stranded(now)}, if you go on with {listed(map(move_label, removals[1:length]))}"
            return Cause("leave", rest, proof._replace(tip="links/look-ahead"))
    return None


def cause_of(seen: Seen, plan: Sequence[Move], better: Sequence[Move]) -> Cause | None:
    # A removal that the better plan makes too costs nothing, since making it sooner never hurts.
    if not (plan and better) or plan[0] == better[0] or (plan[0].card and plan[0] in better):
        return None
    fork = _Fork(seen, plan, better, after(seen, plan), after(seen, better))
    if plan[0].kind == "king" or by_count(fork.better_end):
        return None
    if not fork.taken:
        return _waste_buried(fork)
    finders = (
        _count_broken,
        _knot_tied,
        _waste_buried,
        _wrong_card,
        _last_table_partner,
        _partner_spent,
        _one_partner_left,
        _knot_ahead,
    )
    return next(filter(None, (find(fork) for find in finders)), None)


def _subject(move: Move) -> str:
    return move_label(move) if move.card else "Drawing"


def warning(move: Move, cause: Cause) -> str:
    """One sentence about a move that has not been made."""
    return f"{_subject(move)} would {cause.verb} {cause.rest}."


def in_full(move: Move, cause: Cause) -> Reason:
    does = "buries" if cause.verb == "bury" else f"{cause.verb}s"
    return cause.detail._replace(text=f"{_subject(move)} {does} {cause.rest}. {cause.detail.text}")
