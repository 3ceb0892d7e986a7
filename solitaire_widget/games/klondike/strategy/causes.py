"""What a move gives up that a better plan keeps, in cards that the player can see."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ....core.advice import Reason
from ....core.cards import KING, Card, card_of
from ....core.moves import Move
from ....core.words import counted, listed
from ...columns.piles import column_of
from ..position import PARENTS, Position, fits, on_foundation
from ..referee import KlondikeReferee
from .phrases import (
    blockers,
    card_on,
    destination,
    face_down,
    is_seen,
    place_needed,
    unseen_beside,
    whereabouts,
)
from .plans import CHILDREN, KINGS, cards_with_a_place, drawable, fits_foundation, move_to_column
from .steps import Step

# How much a loss matters. A card that the better plan moves counts for more than any of these.
_SLIGHT, _POSSIBLE, _INDIRECT, _DIRECT, _PLANNED = 1, 2, 3, 4, 5


class Cause(NamedTuple):
    weight: int
    card: Card
    """The card that suffers."""
    reason: Reason
    brief: str
    """For a hint. It follows a word for the move, such as "that"."""


def cause(referee: KlondikeReferee, position: Position, move: Move, better: Sequence[Step]) -> Cause | None:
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
        found = [each for each in found if each.card in moved]
    return max(found, key=lambda each: each.weight + _PLANNED * (each.card in moved), default=None)


def _stranded(
    referee: KlondikeReferee, position: Position, after: Position, move: Move, planned: Sequence[Move]
) -> Iterator[Cause]:
    """The cards whose only place the move takes away."""
    card, under = move.card, move.other
    if card is None:
        return
    covering = blockers(position)
    idle = "" if card in covering else " without turning a card over"
    tip = "klondike/dig-deep" if card in covering else "klondike/reveal"
    if card in position.waste and referee.rules.passes is None:
        tip = "klondike/stock-can-wait"
    elif under and _empties_for_no_king(position, card):
        tip, idle = "klondike/king-ready", " to empty a column with no king ready"
    if move.kind == "up":
        needy, lost, tip = CHILDREN[card], card, "klondike/hold-back"
        deed, brief = f"{card.label} goes to its foundation too soon", f"puts away {card.label}, which"
    elif under:
        needy, lost = CHILDREN[under], under
        deed, brief = f"{card.label} takes {under.label}{idle}", "takes the place that"
    else:
        needy, lost, tip = KINGS, None, "klondike/choose-king"
        deed, brief = f"{card.label} takes the only empty column{idle}", "takes the only empty column, which"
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
        if not (need := _need(referee, position, other, move)):
            continue
        weight, words, cards = need
        twin = next((parent for parent in PARENTS[other] if parent is not lost), None)
        text = f"{words} {deed}{f', and {whereabouts(after, twin)}' if twin else ''}."
        seen = is_seen(position, other)
        shown = tuple(str(c) for c in (other, *cards, lost or card, twin) if c and is_seen(position, c))
        arrows = ((str(other), str(lost)),) if lost and column_of(position, other) is not None else ()
        who = f"{other.label} needs" if seen else f"{unseen_beside(other, card)} may need"
        # A move that digs as deep as any is no case for the lesson that says to dig deep.
        deep_enough = tip == "klondike/dig-deep" and covering.get(other, 0) <= covering[card]
        lesson = "klondike/build-down" if deep_enough else tip
        yield Cause(weight, other, Reason(text, lesson, arrows, shown), f"{brief} {who}")


def _empties_for_no_king(position: Position, card: Card) -> bool:
    ready = {*blockers(position), *position.stock, *position.waste}
    return any(column[0] is card for column in position.columns if column) and ready.isdisjoint(KINGS)


def _need(
    referee: KlondikeReferee, position: Position, card: Card, move: Move
) -> tuple[int, str, tuple[Card, ...]] | None:
    """Why a card needs a place: how much, in a sentence, and the other cards that this names."""
    covering, needs, index = blockers(position), place_needed(card), column_of(position, card)
    if card in covering:
        return _DIRECT, f"{card.label} covers {face_down(covering[card])} and needs {needs}.", ()
    if not is_seen(position, card):
        who = unseen_beside(card, move.card)
        state = "may still be face down, and" if None in position.stock else "is still face down, and"
        words = f"{who[0].upper()}{who[1:]} {state} may need {needs}."
        return (_POSSIBLE, words, ()) if covering else None
    if index is None:
        # A card of the same colour and rank, once played, holds all that this one could.
        if move.kind == "up" or (move.card and (move.card.red != card.red or card_on(position, move.card))):
            for blocker, down in covering.items():
                if chain := _chain(position, card, blocker):
                    words = f"{blocker.label} covers {face_down(down)} and could go on "
                    words += ", which could go on ".join(link.label for link in chain)
                    return _INDIRECT, f"{words}, which needs {needs}.", (blocker, *chain[:-1])
        if referee.rules.draw == 1 and referee.rules.passes is None:
            return None
        pile = "waste" if card in position.waste else "stock"
        return _SLIGHT, f"{card.label} needs {needs} to get out of the {pile}.", ()
    column = position.columns[index]
    if column[0] is card:
        king = next((king for king in covering if king.rank == KING), None)
        if card.rank == KING:
            return None
        words = f"{card.label} needs {needs} to empty column {index + 1}"
        return (_INDIRECT, f"{words} for {king.label}.", (king,)) if king else (_SLIGHT, f"{words}.", ())
    held = column[column.index(card) - 1]
    if move.card in column:  # It lies in the run that moves.
        return None
    words = f"{card.label} needs {needs} to move off {held.label}"
    if fits_foundation(position, held):
        return _INDIRECT, f"{words}, which could then go to its foundation.", (held,)
    return _SLIGHT, f"{words} and uncover it.", (held,)


def _chain(position: Position, card: Card, blocker: Card) -> tuple[Card, ...]:
    """The stock cards, ending in `card`, that would make a place for a blocker: at most two."""
    if fits(blocker, card):
        return (card,)
    loose = position.stock + position.waste
    return next(((link, card) for link in PARENTS[blocker] if link in loose and fits(link, card)), ())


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
    when = f"is {counted(ahead, 'card')} away from going" if ahead else "could go"
    text = (
        f"{under.label} {when} to its foundation{', which would turn over a card' * bool(down)}. "
        f"{card.label} covers it and has no other place: {whereabouts(after, twin)}."
    )
    tip = "klondike/foundations" if card in blockers(position) else "klondike/reveal"
    reason = Reason(text, "klondike/stock-can-wait" if card in position.waste else tip)
    weight = _SLIGHT + (not ahead) + bool(down)
    brief = f"covers {under.label}, which {when} to its foundation"
    yield Cause(weight, under, reason._replace(highlights=(str(under), str(card))), brief)


def _buried_on_foundation(
    position: Position, after: Position, move: Move, better: Sequence[Step]
) -> Iterator[Cause]:
    """A card that the better plan takes back, under one that can't come back."""
    card = move.card
    if not card or move.kind != "up" or move_to_column(after, card):
        return
    for step in better:
        if card is card_of(min(step.card.rank + 1, KING), step.card & 3) and on_foundation(
            position, step.card
        ):
            child = next((c for c in blockers(position) if fits(c, step.card)), None)
            text = (
                f"{step.card.label} could come back from its foundation"
                f"{f' to make a place for {child.label}' if child else ''}. "
                f"{card.label} covers it there, and has no place in the columns to come back to."
            )
            shown = tuple(str(each) for each in (step.card, card, child) if each)
            reason = Reason(text, "klondike/rescue", (), shown)
            yield Cause(_DIRECT, step.card, reason, f"covers {step.card.label}, which could come back")


def _out_of_reach(
    referee: KlondikeReferee, position: Position, after: Position, move: Move, better: Sequence[Step]
) -> Iterator[Cause]:
    """The stock cards that drawing reached before the move, and does not reach after it."""
    if move.card and move.card not in position.waste:
        return
    before, now = drawable(referee, position), drawable(referee, after)
    uses = {step.card: step.move for step in reversed(better)}
    lost = [card for card in dict.fromkeys(before) if card and card is not move.card and card not in now]
    tip = "klondike/plan-stock" if referee.rules.draw > 1 else "klondike/passes"
    if move.card:
        deed = f"Taking {move.card.label} out of the waste changes the threes of the next pass"
    else:
        deed = (
            "This draw buries the waste's top card"
            if move.kind == "draw"
            else "The redeal turns the waste over"
        )
    for card in lost:
        child = next((blocker for blocker in blockers(position) if fits(blocker, card)), None)
        if card in uses or card in cards_with_a_place(position):
            use = uses.get(card) or (
                None if fits_foundation(position, card) else move_to_column(position, card)
            )
            weight, words = (
                _INDIRECT,
                f"{card.label} could go {destination(use) if use else 'to its foundation'}",
            )
            words += " later in the better plan" * (card in uses and better[0].card is not card)
        elif child:
            weight, words = (
                _POSSIBLE,
                f"{child.label} covers {face_down(blockers(position)[child])} and could go on {card.label}",
            )
        else:
            continue
        text = f"{words}. {deed}, and drawing alone no longer reaches {card.label}."
        yield Cause(weight, card, Reason(text, tip, (), (str(card),)), f"puts {card.label} out of reach")
    # With no one card to point to, it is a cause only if fewer cards are left in reach.
    if len(lost) > len(set(now).difference(before, [None])):
        names = listed(card.label for card in lost)
        reason = Reason(
            f"{deed}, and drawing alone no longer reaches {names}.", tip, (), tuple(map(str, lost))
        )
        yield Cause(_SLIGHT, lost[0], reason, f"puts {names} out of reach")


def _pass_spent(
    referee: KlondikeReferee, position: Position, move: Move, better: Sequence[Step]
) -> Iterator[Cause]:
    passes, top = referee.rules.passes, position.waste[-1:]
    step = next((step for step in better if step.card in top and not step.drawn), None)
    if passes and step and move.card is None and not any(s.drawn for s in better[: better.index(step)]):
        left = counted(passes - position.redeals - 1, "redeal")
        if step.card in drawable(referee, referee.apply(position, move)):
            text = (
                f"{step.card.label} could be played from the waste in this pass. "
                f"Getting back to it takes a redeal, and you had only {left} left."
            )
            reason = Reason(text, "klondike/passes", (), (str(step.card),))
            yield Cause(_POSSIBLE, step.card, reason, f"leaves {step.card.label} for another pass")
