"""What a move gives up that a better plan keeps, in cards that the player can see."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ....core.advice import Cause, Reason
from ....core.cards import KING, Card, card_of
from ....core.moves import Move
from ...columns.building import CHILDREN, PARENTS, fits
from ...columns.foundations import on_foundation
from ...columns.piles import column_of
from ..position import KINGS, Position, cards_with_a_place
from ..referee import KlondikeReferee
from .facts import PlannedMove, Unseen, blockers, is_seen
from .plans import card_on, fits_foundation, move_to_column, moves_of
from .sentences import Say

# How much a loss matters. A card that the better plan moves counts for more than any of these.
_SLIGHT, _POSSIBLE, _INDIRECT, _DIRECT, _PLANNED = 1, 2, 3, 4, 5


def cause(
    referee: KlondikeReferee, position: Position, move: Move, better: Sequence[PlannedMove]
) -> Cause | None:
    """The weightiest. Its warning's facts have the `move`, and the `card` that suffers."""
    after, planned = referee.apply(position, move), [step.move for step in better]
    found = [
        *_out_of_reach(referee, position, after, move, better),
        *_stranded(referee, position, after, move, planned),
        *_covered(position, after, move, planned),
        *_buried_on_foundation(position, after, move, better),
        *_pass_spent(referee, position, move, better),
    ]
    moved = [other.card for other in planned]
    if move in planned:  # Then only the order differs.
        moved = moved[: planned.index(move)]
        found = [each for each in found if each.warning.facts["card"] in moved]
    return max(
        found, key=lambda each: each.weight + _PLANNED * (each.warning.facts["card"] in moved), default=None
    )


def _stranded(
    referee: KlondikeReferee, position: Position, after: Position, move: Move, planned: Sequence[Move]
) -> Iterator[Cause]:
    """The cards whose only place the move takes away."""
    card, under = move.card, move.other
    if card is None:
        return
    covering = blockers(position)
    deed = Say.TAKES if card in covering else Say.TAKES_IDLY
    tip = "klondike/dig-deep" if card in covering else "klondike/reveal"
    if card in position.waste and referee.rules.passes is None:
        tip = "klondike/stock-can-wait"
    elif under and empties_for_no_king(position, card):
        tip, deed = "klondike/king-ready", Say.TAKES_FOR_NO_KING
    if move.kind == "up":
        needy, lost, tip, deed = CHILDREN[card], card, "klondike/hold-back", Say.TOO_SOON
    elif under:
        needy, lost = CHILDREN[under], under
    else:
        needy, lost, tip = KINGS, None, "klondike/choose-king"
    takers = [
        other.card
        for other in planned
        if move.kind != "up" and other.kind == move.kind and other.other is under
    ]
    for other in needy:
        if (
            other is card
            or on_foundation(after, other)
            or fits_foundation(after, other)
            or move_to_column(after, other)
        ):
            continue
        if takers and other not in takers:  # The better plan does not keep the place for it either.
            continue
        if not (found := _need(referee, position, other, move)):
            continue
        weight, need = found
        twin = next((parent for parent in PARENTS[other] if parent is not lost), None)
        named = [fact for fact in need.facts.values() if isinstance(fact, Card)]
        shown = [c for c in (*named, lost or card, twin) if c and is_seen(position, c)]
        arrows = [(other, lost)] if lost and column_of(position, other) is not None else []
        # A move that digs as deep as any is no case for the lesson that says to dig deep.
        deep_enough = tip == "klondike/dig-deep" and covering.get(other, 0) <= covering[card]
        lesson = "klondike/build-down" if deep_enough else tip
        reason = deed(lesson, arrows=arrows, highlights=shown, moved=card, move=move).after(need)
        warning = (Say.WOULD_STRAND if is_seen(position, other) else Say.WOULD_STRAND_UNSEEN)(
            move=move, card=other, unseen=Unseen(other, card)
        )
        yield Cause(reason.then(_whereabouts(after, twin) if twin else None), warning, weight)


def _whereabouts(position: Position, twin: Card) -> Reason:
    """Where the second of two cards of one colour and rank is, when it is not uncovered in a column."""
    if not is_seen(position, twin):
        return Say.TWIN_UNSEEN(twin=twin)
    if on_foundation(position, twin):
        return Say.TWIN_UP(twin=twin)
    if cover := card_on(position, twin):
        return Say.TWIN_UNDER(twin=twin, cover=cover)
    return (Say.TWIN_IN_WASTE if twin in position.waste else Say.TWIN_IN_STOCK)(twin=twin)


def empties_for_no_king(position: Position, card: Card) -> bool:
    ready = {*blockers(position), *position.stock, *position.waste}
    return any(column[0] is card for column in position.columns if column) and ready.isdisjoint(KINGS)


def _need(referee: KlondikeReferee, position: Position, card: Card, move: Move) -> tuple[int, Reason] | None:
    """How much a card needs a place, and why."""
    assert move.card
    covering, index = blockers(position), column_of(position, card)
    if card in covering:
        return _DIRECT, Say.BLOCKER(card=card, down=covering[card])
    if not is_seen(position, card):
        code = Say.MAYBE_FACE_DOWN if None in position.stock else Say.FACE_DOWN
        return (_POSSIBLE, code(card=card, unseen=Unseen(card, move.card))) if covering else None
    if index is None:
        # A card of the same colour and rank, once played, holds all that this one could.
        of_use = move.kind == "up" or move.card.red != card.red or card_on(position, move.card)
        if of_use and (chain := _chain(position, card)):
            return _INDIRECT, chain
        if referee.rules.draw == 1 and referee.rules.passes is None:
            return None
        return _SLIGHT, (Say.IN_WASTE if card in position.waste else Say.IN_STOCK)(card=card)
    column = position.columns[index]
    if column[0] is card:
        if card.rank == KING:
            return None
        if king := next((king for king in covering if king.rank == KING), None):
            return _INDIRECT, Say.TO_EMPTY_FOR(card=card, column=index + 1, king=king)
        return _SLIGHT, Say.TO_EMPTY(card=card, column=index + 1)
    held = column[column.index(card) - 1]
    if move.card in column:  # It lies in the run that moves.
        return None
    if fits_foundation(position, held):
        return _INDIRECT, Say.TO_FREE(card=card, held=held)
    return _SLIGHT, Say.TO_UNCOVER(card=card, held=held)


def _chain(position: Position, card: Card) -> Reason | None:
    """How a stock card, alone or with one more, would make a place for a blocker."""
    for blocker, down in blockers(position).items():
        if fits(blocker, card):
            return Say.CHAIN(card=card, blocker=blocker, down=down)
        for link in PARENTS[blocker]:
            if link in position.stock + position.waste and fits(link, card):
                return Say.LONG_CHAIN(card=card, blocker=blocker, link=link, down=down)
    return None


def _covered(position: Position, after: Position, move: Move, planned: Sequence[Move]) -> Iterator[Cause]:
    """A card that is wanted on its foundation, under one that can't move off again."""
    card, under = move.card, move.other
    if not (card and under) or move_to_column(after, card) or fits_foundation(after, card):
        return
    ahead = under.rank - position.foundations[under & 3] - 1
    down = blockers(position).get(under)
    if ahead > (2 if down else 0) and not any(
        other.kind == "up" and other.card is under for other in planned
    ):
        return
    twin = next(parent for parent in PARENTS[card] if parent is not under)
    tip = "klondike/foundations" if card in blockers(position) else "klondike/reveal"
    tip = "klondike/stock-can-wait" if card in position.waste else tip
    near, ready = (Say.NEAR_REVEAL, Say.READY_REVEAL) if down else (Say.NEAR, Say.READY)
    need = (near if ahead else ready)(tip, highlights=(under, card), card=under, ahead=ahead)
    yield Cause(
        need.then(Say.COVERS(moved=card), _whereabouts(after, twin)),
        (Say.WOULD_COVER_NEAR if ahead else Say.WOULD_COVER)(move=move, card=under, ahead=ahead),
        _SLIGHT + (not ahead) + bool(down),
    )


def _buried_on_foundation(
    position: Position, after: Position, move: Move, better: Sequence[PlannedMove]
) -> Iterator[Cause]:
    """A card that the better plan takes back, under one that can't come back."""
    card = move.card
    if not card or move.kind != "up" or move_to_column(after, card):
        return
    for back in (step.card for step in better if on_foundation(position, step.card)):
        if card is card_of(min(back.rank + 1, KING), back & 3):
            child = next((c for c in blockers(position) if fits(c, back)), None)
            need = (Say.COULD_RETURN_FOR if child else Say.COULD_RETURN)(
                "klondike/rescue", highlights=filter(None, (back, card, child)), card=back, child=child
            )
            yield Cause(need.then(Say.SEALS(moved=card)), Say.WOULD_SEAL(move=move, card=back), _DIRECT)


def _out_of_reach(
    referee: KlondikeReferee, position: Position, after: Position, move: Move, better: Sequence[PlannedMove]
) -> Iterator[Cause]:
    """The stock cards that drawing reached before the move, and does not reach after it."""
    if move.card and move.card not in position.waste:
        return
    before, now = referee.drawable(position), referee.drawable(after)
    uses = {step.card: step.move for step in reversed(better)}
    lost = [card for card in dict.fromkeys(before) if card and card is not move.card and card not in now]
    tip = "klondike/plan-stock" if referee.rules.draw > 1 else "klondike/passes"
    deed = {"draw": Say.DRAW_SKIPS, "redeal": Say.REDEAL_SKIPS}.get(move.kind, Say.TAKING_SKIPS)
    for card in lost:
        child = next((blocker for blocker in blockers(position) if fits(blocker, card)), None)
        if card in uses or card in cards_with_a_place(position):
            code = Say.HAD_USE_LATER if card in uses and better[0].card is not card else Say.HAD_USE
            weight, need = _INDIRECT, code(card=card, use=uses.get(card) or moves_of(position, card)[0])
        elif child:
            weight, need = _POSSIBLE, Say.HAD_CHILD(card=card, child=child, down=blockers(position)[child])
        else:
            continue
        reason = deed(tip, highlights=[card], moved=move.card, cards=[card]).after(need)
        yield Cause(reason, Say.WOULD_SKIP(move=move, card=card, cards=[card]), weight)
    # With no one card to point to, it is a cause only if fewer cards are left in reach.
    if len(lost) > len(set(now).difference(before, [None])):
        reason = deed(tip, highlights=lost, moved=move.card, cards=lost)
        yield Cause(reason, Say.WOULD_SKIP(move=move, card=lost[0], cards=lost), _SLIGHT)


def _pass_spent(
    referee: KlondikeReferee, position: Position, move: Move, better: Sequence[PlannedMove]
) -> Iterator[Cause]:
    passes, top = referee.rules.passes, position.waste[-1:]
    step = next((step for step in better if step.card in top and not step.drawn), None)
    if passes and step and move.card is None and not any(s.drawn for s in better[: better.index(step)]):
        card, left = step.card, passes - position.redeals - 1
        if card in referee.drawable(referee.apply(position, move)):
            need = Say.THIS_PASS("klondike/passes", highlights=[card], card=card)
            warning = Say.WOULD_SPEND_PASS(move=move, card=card)
            yield Cause(need.then(Say.SPENDS_PASS(left=left)), warning, _POSSIBLE)
