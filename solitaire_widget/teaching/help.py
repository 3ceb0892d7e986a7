"""The three stages of help: a nudge, where to look, and what to do."""

from __future__ import annotations

from typing import NamedTuple

from ..coach.hint import hint
from ..core.game import Game
from ..core.moves import Move
from ..table.base import table_of
from .finder import Finder
from .goal import Point, Refused
from .in_view import place_words, shows
from .step import Step


class Clue(NamedTuple):
    text: str
    arrows: tuple[tuple[str, str], ...] = ()
    highlights: tuple[str, ...] = ()


def clues(step: Step, game: Game, finder: Finder | None, rule_to_break: str | None) -> list[Clue]:
    """The three stages, from where the game stands."""
    goal = step._goal
    go_back = [Clue("This step cannot be finished from here. Press **Undo** or **Retry**.")] * 3
    if isinstance(goal, Point):
        places = [place for place in table_of(game.rules).parse_places(goal._places) if shows(game, place)]
        nudge = step._nudge or "No card needs to move: just tap."
        return _stages(game, nudge, (places[0],)) if places else go_back
    if isinstance(goal, Refused):
        refusal = goal._refusal(game)
        if refusal is None or refusal.code != rule_to_break:
            return go_back
        return _stages(game, step._nudge or "Try it, even though it is not allowed.", goal._places(game))
    if finder is None:
        if game.moves:
            return [Clue("Press **Undo**.")] * 3
        moves = game.legal_moves()
        return (
            _stages(game, step._nudge or "Make a move first.", _places(game, moves[0])) if moves else go_back
        )
    line, certain = finder.way(game.node)
    if line is None:
        return (
            go_back if certain else [Clue("Help found no way on from here. Press **Undo** or **Retry**.")] * 3
        )
    first, where, answer = _stages(game, _nudge(step, game, line[0]), _places(game, line[0]))
    if step._explore and (advice := hint(game)).move == line[0]:
        answer = answer._replace(text=f"{answer.text} {advice.reason}")
    return [first, where, answer]


def _nudge(step: Step, game: Game, move: Move) -> str:
    # The teacher's nudge was written for the start of the step.
    if step._nudge and not game.moves:
        return step._nudge
    return "A face-up card has a useful move. Can you find it?" if move.card else "You need another card."


def _places(game: Game, move: Move) -> tuple[str, ...]:
    return table_of(game.rules).gesture(move)


def _stages(game: Game, nudge: str, places: tuple[str, ...]) -> list[Clue]:
    """Help towards tapping one place, or taking a card to another."""
    first, last = place_words(game, places[0]), place_words(game, places[-1])
    if len(places) == 1:
        answer = Clue(f"Tap {first}.", highlights=places)
    else:
        answer = Clue(f"Take {first} to {last}.", arrows=((places[0], places[1]),))
    return [Clue(nudge), Clue(f"Look at {first}.", highlights=places[:1]), answer]
