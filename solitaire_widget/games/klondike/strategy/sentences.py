"""All that Klondike's coach can say.

A card that has not been seen is described. It is named only to tell it from its twin, which has been.
"""

from __future__ import annotations

from typing import Any

from ....core.advice import Sentences
from ....core.cards import KING, SUIT_NAMES
from ....core.words import rank_word
from ...columns.building import PARENTS
from ...columns.foundations import on_foundation
from .facts import PlannedMove, Unseen

_MOST_LISTED = 3


class Say(Sentences):
    # No move.
    LOST = (
        "Nothing useful is left: no line of play turns over a card or plays one from the stock, "
        "so the game can't be won from here."
    )
    NO_WAY = "The coach finds no way to turn over a card or to play one from the stock."

    # What a plan's first move does.
    ACE = "{card} starts a foundation: an ace is no use anywhere else."
    UNNEEDED = (
        "{card} can safely go to its foundation: "
        "both cards that could go on it are on their foundations already."
    )
    SAFE = (
        "{card} can safely go to its foundation: "
        "any card that could go on it can go to its own foundation instead."
    )
    REVEALS = "{step} and turns over {step:turned}."
    REVEALS_DEEPEST = "{step} and turns over {step:turned}, which hides the most ({down})."
    UNCOVERS = "{step} and uncovers {card}."
    EMPTIES = "{step} and empties column {column}."
    LEAVES_WASTE = "{step}, which gets it out of the waste."
    COMES_BACK = "{step} from its foundation."
    GOES = "{step}."
    DRAW_FIRST = "{move} first."
    DRAW_TOWARDS = "{move}, on the way to {card}, which can go {use:to} later."
    DRAW_TO = "Draw until {card} is the waste's top card: it can go {move:to}."
    REDEAL_TO = "Redeal and draw until {card} is the waste's top card: it can go {move:to}."
    GO_ROUND_TO = "Draw, redeal and draw again until {card} is the waste's top card: it can go {move:to}."

    # What it makes possible.
    THEN = "Then {steps}."
    THEN_REVEAL = "Then {steps}, which turns over {last:turned}."
    THEN_DRAW = "Then draw for {drawn}: {steps}."
    THEN_DRAW_REVEAL = "Then draw for {drawn}: {steps}, which turns over {last:turned}."
    THEN_DRAW_LATER = "Then draw for {drawn} on the way: {steps}."
    THEN_DRAW_LATER_REVEAL = "Then draw for {drawn} on the way: {steps}, which turns over {last:turned}."
    THEN_CAN = "Then {card} can go {move:to}, which turns over {last:turned}."
    LETS = "That will let {card} go {move:to}."
    LETS_REVEAL = "That will let {card} go {move:to} later, which turns over {last:turned}."
    LETS_ON_THE_WAY = "That will let {card} go {move:to}, on the way to turning over {last:turned}."
    UNCOVERS_IN_WASTE = "That uncovers {card} in the waste, which can go {move:to}."
    SHIFTS = (
        "Taking it out changes the draws, so {taken:|after playing _ }you can reach {card}, "
        "which can go {move:to}."
    )
    SHIFTS_REVEAL = (
        "Taking it out changes the draws, so {taken:|after playing _ }you can reach {card}, "
        "on the way to turning over {last:turned}."
    )

    # A move of the plan that does not need the first.
    WAITS = "{card} can go {move:to} now or afterwards."
    REVEAL_WAITS = "Now or afterwards, {card} can go {move:to} and turn over a card."
    COMES_AGAIN = "{card} can go {move:to} now, or when it comes round again."

    # How it differs from the obvious other move. These state facts, and never call a move worse.
    FOLLOWERS = "You have seen {cards}, which could follow it."
    RIVAL_HIDES_FEWER = "Moving {card} turns one over too, but its column hides only {down}."
    RIVAL_HIDES_AS_MANY = "Moving {card} turns one over too, and its column hides as many."
    RIVAL_IDLE = "{card} could go {move:to}, but that move turns nothing over."
    PASSES_LIMITED = "Passes are limited, so play it while you can."
    ALL_FACE_UP = "No card in the columns is face down, so the stock need not wait any longer."
    NONE_TURNS = "No move turns a card over just now, so play what you can from the stock."
    MAY_SHIFT = "Taking it out lets the draws bring other cards to the top."

    # What a draw looks for.
    SEEK_PLACE = (
        "Draw, and look for a {sought:sort}: it could go {move:to} "
        "and make a place for {card}, which covers {down:face-down card}."
    )
    REMEMBER = (
        "Draw, and remember {parent} in the waste: it could go {move:to} "
        "and make a place for {card}, which covers {down:face-down card}."
    )
    SEEK_LINK = (
        "Draw, and look for a {sought:sort}: it could go {move:to} "
        "and make a place for the {parent:sort} that {card} needs."
    )
    SEEK_PARENT = "Draw, and look for {card:place}: {card} needs one, and covers {down:face-down card}."
    SEEK_ACE = "Draw, and look for an ace to start a foundation."
    SEEK_NEXT = "Draw, and look for the {sought:rank} of {sought:suit}: it could go to its foundation."
    SEEK_NEXT_REVEAL = (
        "Draw, and look for the {sought:rank} of {sought:suit}: it could go to its foundation, "
        "and then {card} could follow it and turn over a card."
    )
    SEE_STOCK = "Draw to see the rest of the stock, so that you can plan with all of it."

    # Why a card that could be played is left alone.
    LEAVE = "Leave {card}: playing it turns nothing over yet."
    CAN_WAIT = "{card} can wait: playing it turns nothing over yet, and the stock comes round again."
    ACE_CAN_WAIT = (
        "Even {card} can wait until you have seen the stock: it comes round again, "
        "and taking it out changes which cards come to the top in the next pass."
    )
    HOLD_BACK = "{card} need not go to its foundation yet: a {child:sort} may need to go on it."
    NO_HURRY = "{card} could go to its foundation, but that turns nothing over yet."
    NO_KING = "Moving {card} would empty column {column}, but no king is ready for it."
    DRAW_FIRST_FREE = (
        "Draw first: looking at the stock costs nothing, and {card} can still go {move:to} afterwards."
    )
    DRAW_FIRST_ROUND = "Draw first: looking at the stock costs nothing, and {card} will come round again."
    FREE_LOOK = "Looking first costs nothing, and {card} can still go {move:to} afterwards."
    COMES_ROUND = "Looking first costs nothing, and {card} will come round again."
    STILL_THERE = "{card} can still go {move:to} afterwards."

    # A cause, as a hint's warning.
    WOULD_STRAND = "{move:doing} would take away a place that {card} needs."
    WOULD_STRAND_UNSEEN = "{move:doing} would take away a place that {unseen} may need."
    WOULD_COVER = "{move:doing} would cover {card}, which could go to its foundation."
    WOULD_COVER_NEAR = (
        "{move:doing} would cover {card}, which is {ahead:card} away from going to its foundation."
    )
    WOULD_SEAL = "{move:doing} would cover {card}, which could come back."
    WOULD_SKIP = "{move:doing} would put {cards} out of reach."
    WOULD_SPEND_PASS = "{move:doing} would leave {card} for another pass."

    # A cause in full: what a card needs,
    BLOCKER = "{card} covers {down:face-down card} and needs {card:place}."
    FACE_DOWN = "{unseen} is still face down, and may need {card:place}."
    MAYBE_FACE_DOWN = "{unseen} may still be face down, and may need {card:place}."
    CHAIN = "{blocker} covers {down:face-down card} and could go on {card}, which needs {card:place}."
    LONG_CHAIN = (
        "{blocker} covers {down:face-down card} and could go on {link}, "
        "which could go on {card}, which needs {card:place}."
    )
    IN_STOCK = "{card} needs {card:place} to get out of the stock."
    IN_WASTE = "{card} needs {card:place} to get out of the waste."
    TO_EMPTY = "{card} needs {card:place} to empty column {column}."
    TO_EMPTY_FOR = "{card} needs {card:place} to empty column {column} for {king}."
    TO_UNCOVER = "{card} needs {card:place} to move off {held} and uncover it."
    TO_FREE = "{card} needs {card:place} to move off {held}, which could then go to its foundation."
    READY = "{card} could go to its foundation."
    READY_REVEAL = "{card} could go to its foundation, which would turn over a card."
    NEAR = "{card} is {ahead:card} away from going to its foundation."
    NEAR_REVEAL = "{card} is {ahead:card} away from going to its foundation, which would turn over a card."
    COULD_RETURN = "{card} could come back from its foundation."
    COULD_RETURN_FOR = "{card} could come back from its foundation to make a place for {child}."
    HAD_USE = "{card} could go {use:to}."
    HAD_USE_LATER = "{card} could go {use:to} later in the better plan."
    HAD_CHILD = "{child} covers {down:face-down card} and could go on {card}."
    THIS_PASS = "{card} could be played from the waste in this pass."

    # what the move does to it,
    TAKES = "{moved} takes {move:taken}."
    TAKES_IDLY = "{moved} takes {move:taken} without turning a card over."
    TAKES_FOR_NO_KING = "{moved} takes {move:taken} to empty a column with no king ready."
    TOO_SOON = "{moved} goes to its foundation too soon."
    COVERS = "{moved} covers it and has no other place."
    SEALS = "{moved} covers it there, and has no place in the columns to come back to."
    TAKING_SKIPS = (
        "Taking {moved} out of the waste changes which cards the next pass shows, "
        "and drawing alone no longer reaches {cards}."
    )
    DRAW_SKIPS = "This draw buries the waste's top card, and drawing alone no longer reaches {cards}."
    REDEAL_SKIPS = "The redeal turns the waste over, and drawing alone no longer reaches {cards}."
    SPENDS_PASS = "Getting back to it takes a redeal, and you had only {left:redeal} left."

    # and where the twin is that might have done instead.
    TWIN_UNSEEN = "The other {twin:sort} has not shown yet."
    TWIN_UP = "The other {twin:sort}, {twin}, is on its foundation."
    TWIN_UNDER = "The other {twin:sort}, {twin}, is under {cover}."
    TWIN_IN_STOCK = "The other {twin:sort}, {twin}, is in the stock."
    TWIN_IN_WASTE = "The other {twin:sort}, {twin}, is in the waste."

    # How a move goes against a tip.
    IDLE_STOCK = "{card} came out of the waste, but does not help to turn over a card."
    EARLY_STOCK = (
        "{card} came out of the waste before you had seen the whole stock, and turns no card over yet."
    )
    IDLE_UP = (
        "{card} went to its foundation, but that does not help to turn over a card, "
        "and a {child:sort} may still need to go on it."
    )
    IDLE_GAP = "Moving {card} emptied column {column}, with no king ready to go there."
    USELESS_GAP = "Moving {card} emptied column {column}, but no king that would help is ready for it."
    IDLE_BESIDE_REVEAL = (
        "Moving {card} turns nothing over, though {blocker} could have moved off a hidden card."
    )
    SPOILS_REVEAL = "{way:way} would have turned over a card, and {move} spoiled that."
    SPOILS_DRAWS = (
        "{way:way} would have turned over a card, but {move:doing} changed which cards the draws bring."
    )
    IDLE_BESIDE_RESCUE = (
        "Moving {card} turns nothing over. "
        "Taking {back} back from its foundation would have helped {blocker} off a hidden card."
    )
    SHALLOW = (
        "{card} covered {down:face-down card}, and {deeper} covers {more}. "
        "They wanted the same place, and now {deeper} has none."
    )
    LONELY_KING = (
        "{king} could have had the empty column, and {cards} could follow it. "
        "{card} has {fewer:no card|only _} in sight to follow it."
    )

    # The proof of a lost game.
    KNOT_NEEDS = "{card} needs {parents:or} to go on, or {lower} on its foundation first."
    KNOT_OUTSIDE = "{cards} can get into a column only on {parents:or}."
    KNOT_GONE = "{card} can't come back from its foundation."
    KNOT_TAKEN = "{card} is taken by {cover}, which needs {twin}, or {lower} on its foundation first."
    KNOT_COVERS = "But {card} covers {buried}."
    KNOT_COVERS_TOO = "And {card} covers {buried}."
    KNOT_NEVER = "So {cards} can never move."

    @classmethod
    def word(cls, fact: Any, form: str) -> str:
        match form:
            case "sort":
                return f"{'red' if fact.red else 'black'} {rank_word(fact.rank)}"
            case "suit":
                return SUIT_NAMES[fact & 3]
            case "place":
                return "an empty column" if fact.rank == KING else f"a {cls.word(PARENTS[fact][0], 'sort')}"
            case "to" if fact.kind == "up":
                return "to its foundation"
            case "to":
                return f"onto {fact.other.label}" if fact.other else "to an empty column"
            case "taken":
                return str(fact.other.label) if fact.other else "the only empty column"
            case "doing":
                return f"moving {fact.card.label} {cls.word(fact, 'to')}" if fact.card else f"a {fact.kind}"
            case "way" if len(fact) > _MOST_LISTED:
                return f"a plan of several moves, from {cls.word(fact[0], '')} to {cls.word(fact[-1], '')},"
            case "way":
                return cls.word(fact, "")
            case "turned":
                which = "the last face-down card" if fact.before.hidden[fact.column - 1] == 1 else "a card"
                return f"{which} in column {fact.column}"
        if isinstance(fact, PlannedMove):
            verb = "comes back" if on_foundation(fact.before, fact.card) else "goes"
            return f"{fact.card.label} {verb} {cls.word(fact.move, 'to')}"
        if isinstance(fact, Unseen):
            card, moved = fact
            if card.rank == moved.rank == KING:
                return "another king"
            alike = (moved.rank, moved.red) == (card.rank, card.red)
            return f"{'the other' if alike else 'a'} {cls.word(card, 'sort')}"
        return super().word(fact, form)
