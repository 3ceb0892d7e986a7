"""A puzzle as a step of a lesson. It takes every answer that the trainer takes."""

from __future__ import annotations

from ..coach.review.questions import PUT_OFF
from ..core.moves import move_label
from ..core.work import run_to_end
from ..teaching import goals
from ..teaching.objectives import reach
from ..teaching.puzzles.attempt import PuzzleAttempt
from ..teaching.puzzles.prompt import PuzzleStep, instruction_of, prompt
from ..teaching.puzzles.puzzle import Puzzle
from ..teaching.puzzles.step_goal import tactic_goal
from ..teaching.spec import MildReply
from ..teaching.step import Step, borrowed
from .index import idea_of


def step_of(puzzle: Puzzle) -> Step:
    attempt = PuzzleAttempt(puzzle)
    game, details = attempt.game, attempt.details
    text, idea, why = prompt(attempt), idea_of(puzzle.theme), details.reason.text
    if puzzle.tempting:
        # The reason tells of the tempting move as if it had been made.
        when = " at the start" if attempt.is_played_out else ""
        why = f"\n\n**Why not {move_label(puzzle.tempting)}{when}?** {why}"
    else:
        why = f" {why}"
    if details.kind == "winnable":
        goal = goals.choose(["Yes", "No"], "Yes" if details.winnable else "No")
        step = PuzzleStep(text, goal, position=game, nudge=idea, success=f"**Right.**{why}")
    elif attempt.proof:
        goal, success = tactic_goal(attempt.proof), f"**Goal reached.**{why}"
        step = PuzzleStep(text, goal, position=game, nudge=idea, success=success, solution=puzzle.line or ())
    elif details.kind == "finish":
        line = run_to_end(attempt.win_from(game.root))
        success = f"**You won.**{why}"
        step = PuzzleStep(
            text, goals.win(), position=game, nudge=idea, success=success, explore=True, solution=line
        )
    else:
        answers = puzzle.answers
        step = PuzzleStep(
            text,
            reach(
                f"goals.move({', '.join(repr(str(move)) for move in answers)})",
                lambda start: lambda now: now.node.depth == 1 and now.node.move in answers,
            ),
            position=game,
            nudge=idea,
            success=f"**Right.**{why}",
            replies={move: MildReply(PUT_OFF) for move in details.put_off},
            otherwise="That move is not the answer.",
            within=1,
            solution=answers[:1],
        )
    step.task = instruction_of(attempt)
    return borrowed(step, "puzzle", f"puzzle/{puzzle.id}")
