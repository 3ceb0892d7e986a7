"""Is a lesson's choice fair? `python -m scripts.weigh_choice sketch.sol "4C>5H" "5H>F"`, in any game.

It says how much worse the second move is on the cards in view. Sketch a position in which those cards force
the point. If they do, this prints it with unseen cards that agree, to save in a course's positions/.
"""

from __future__ import annotations

import argparse
from collections.abc import Sequence

import solitaire_widget as sw
from solitaire_widget.coach.judge.layouts import laid_out, layouts_for
from solitaire_widget.coach.judge.plans import plan_from
from solitaire_widget.coach.judge.rating import MISTAKE, won_by
from solitaire_widget.coach.judge.trial import Trial
from solitaire_widget.core.engine import referee_of
from solitaire_widget.core.game import game_at
from solitaire_widget.core.moves import Move
from solitaire_widget.core.referee import Seen
from solitaire_widget.core.work import run_to_end
from tests.support import written_alike

WRONG = MISTAKE * 100
"""The points by which a move must be worse before the course may call it wrong."""
_LAYOUTS = 60
_EFFORT_TO_BLAME = 8
# Not the judge's batch, nor the tests': a position must not be picked by the layouts that test it.
_BATCH = 2


def points_worse(seen: Seen, answer: Sequence[Move], wrong: Move, batch: int = _BATCH) -> float:
    """Of 100 layouts, those that `answer` wins and `wrong` is proved to lose, less those the other way round.

    The answer must follow the tips until a new card shows. The wrong move gets the solver's help at once.
    """
    trial = Trial(seen, _LAYOUTS, batch)
    won, lead = run_to_end(won_by(plan_from(seen, answer), trial)), 0
    for layout in range(trial.size):
        if layout in won:
            lead += run_to_end(trial.after_move(wrong, layout, _EFFORT_TO_BLAME)) == "loss"
        else:
            lead -= run_to_end(trial.after_move(wrong, layout)) == "win"
    return 100 * lead / trial.size


def filled(sketch: sw.Game, answer: Move, wrong: Move) -> sw.Game | None:
    """The sketch, with unseen cards for which `answer` wins and `wrong` loses."""
    for layout in layouts_for(sketch.seen, _LAYOUTS, _BATCH)[0]:
        game = game_at(sketch.rules, laid_out(sketch.seen, layout), sketch.auto)
        if _outcome(game, wrong) == "loss" and _outcome(game, answer) == "win":
            deal = written_alike(referee_of(game.rules).deal_of(game.position))
            return sw.Game(game.rules, deal=deal, auto=game.auto)
    return None


def _outcome(game: sw.Game, move: Move) -> str:
    after = game.copy()
    after.play(move)
    return sw.solve(after, nodes=5000).outcome


def _move(game: sw.Game, text: str) -> Move:
    after = game.copy()
    after.play(text)
    return after.moves[-1]


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("sketch", "answer", "wrong"):
        parser.add_argument(name)
    options = parser.parse_args(arguments)
    try:
        sketch = sw.load(options.sketch)
        answer, wrong = _move(sketch, options.answer), _move(sketch, options.wrong)
    except (OSError, ValueError) as error:
        parser.error(str(error))
    points = points_worse(sketch.seen, [answer], wrong)
    finding = f"{wrong} is {points:.0f} points worse than {answer}, and a wrong move needs {WRONG:.0f}."
    game = filled(sketch, answer, wrong) if points >= WRONG else None
    if game is None:
        parser.exit(1, f"{finding} Sketch another position, or teach this one as a tie-break.\n")
    print(finding, f"Hint plays {sw.hint(game).move}.\n")
    print(sw.dumps(game), end="")


if __name__ == "__main__":
    main()
