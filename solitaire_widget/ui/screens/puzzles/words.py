"""What the trainer says."""

from __future__ import annotations

from dataclasses import replace

from ....core.advice import Reason
from ....core.game import Game
from ....core.moves import Move, move_label
from ....core.tree import Node
from ....course.index import idea_of
from ....table.base import table_of
from ....teaching.objectives import towards
from ....teaching.puzzles.attempt import PuzzleAttempt
from ....teaching.visible import piles, shows
from ...session.panel import Message, Stroke

HELP_LABELS = ("Help", "Where?", "Show me")


def no_moves_now(attempt: PuzzleAttempt, state: str) -> str:
    if attempt.details.kind == "winnable" and state != "trying":
        return "No card moves in this puzzle. Press Next for another."
    return {
        "trying": "This one is to be worked out by looking. Press **Yes** or **No**.",
        "wrong": "Press Try again to make another move.",
        "right": "This puzzle is done. Press Next, or Retry to try other moves.",
    }[state]


def no_way(attempt: PuzzleAttempt) -> str:
    aim = "a way to the goal" if attempt.proof else "a win"
    return f"The solver cannot find {aim} from here. Press **Undo**."


def so_far(attempt: PuzzleAttempt, proved: bool) -> Message:
    if proof := attempt.proof:
        count = proof.tactic.so_far(proof.tactic.view(attempt.game.position))
        text = "The goal is still in reach." if proved else "The solver cannot tell if the goal is in reach."
        return Message(f"{count.text} {text}" if count else text, "info")
    if proved:
        return Message("That keeps the win. Play on.", "good")
    return Message("The solver cannot tell whether that keeps the win. Play on, or **Undo**.", "info")


def clue(attempt: PuzzleAttempt, stage: int, move: Move | None) -> Message:
    """With no move, the puzzle asks for a yes or a no."""
    idea, reason = idea_of(attempt.puzzle.theme), attempt.details.reason
    if move:
        given = towards(attempt.game, idea, table_of(attempt.game.rules).gesture(move))[stage - 1]
        return Message(given.text, "info", given.arrows, given.highlights)
    if stage == 1:
        return Message(idea, "info")
    if stage == 2:
        marked = _drawn(attempt.game, reason).highlights
        look = "Look at the marked cards." if marked else "Look for a card that can never be freed."
        return Message(look, "info", highlights=marked)
    return replace(
        _drawn(attempt.game, reason), text=f"The answer is {_call(attempt)}. {reason.text}", tone="info"
    )


def right(attempt: PuzzleAttempt, game: Game) -> Message:
    """Its arrows are those that still mean something on this table."""
    reason, moves, best = attempt.details.reason, game.moves, attempt.puzzle.answers[:1]
    opening = {"finish": "**You won.**", "tactic": "**Goal reached.**"}.get(
        attempt.details.kind, "**Right.**"
    )
    if attempt.details.kind == "choice" and moves and moves[0] != best[0]:
        opening += f" {_first_word(moves[0])} is as good as {move_label(best[0])}."
    # The reason tells of the tempting move as if it had been made.
    if tempting := attempt.puzzle.tempting:
        when = " at the start" if attempt.is_played_out else ""
        opening += f"\n\n**Why not {move_label(tempting)}{when}?**"
    table = table_of(game.rules)
    made = {arrow for move in moves for arrow in table.arrows(move)}
    drawn = _drawn(game, replace(reason, arrows=tuple(a for a in reason.arrows if a not in made)))
    arrows = table.arrows(best[0]) if best and not moves and attempt.details.kind != "winnable" else ()
    strokes = [stroke for stroke in drawn.strokes if stroke.arrow not in arrows]
    return replace(
        drawn, text=f"{opening} {reason.text}".strip(), tone="good", arrows=arrows, strokes=strokes
    )


def wrong_move(attempt: PuzzleAttempt, slip: Node, cost: Reason | None) -> Message:
    assert slip.move is not None
    drawn = _drawn(attempt.game, cost or Reason(""))
    opening = f"**{_first_word(slip.move)} is not the answer.**"
    if attempt.details.kind == "finish":
        opening = f"**{_first_word(slip.move)} does not win.**"
    elif attempt.proof:
        opening = f"**{_first_word(slip.move)} puts the goal out of reach.**"
    return Message(f"{opening} {drawn.text}".strip(), "bad", highlights=drawn.highlights)


def wrong_call(attempt: PuzzleAttempt) -> Message:
    drawn = _drawn(attempt.game, attempt.details.reason)
    return replace(drawn, text=f"**The answer is {_call(attempt)}.** {drawn.text}", tone="bad")


def got_by(attempt: PuzzleAttempt, verdict: Message) -> Message:
    """When there is no failure to show."""
    if attempt.details.kind != "choice":
        return verdict
    words = (
        "It can still be won from here, with the cards as they lie. But the coach rates another move higher."
    )
    return replace(verdict, text=f"{verdict.text}\n\n{words}")


def _first_word(move: Move) -> str:
    label = move_label(move) if move.card else f"a {move_label(move)}"
    return label[0].upper() + label[1:]


def _call(attempt: PuzzleAttempt) -> str:
    return "yes" if attempt.details.winnable else "no"


def _drawn(game: Game, reason: Reason) -> Message:
    gone = {str(spot.card) for pile in piles(game) if pile.out_of_play for spot in pile.spots}
    arrows = [arrow for arrow in reason.arrows if shows(game, *arrow) and gone.isdisjoint(arrow)]
    marked = [place for place in reason.highlights if shows(game, place) and place not in gone]
    return Message(reason.text, highlights=marked, strokes=[Stroke(arrow, "reason") for arrow in arrows])
