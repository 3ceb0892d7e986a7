"""A lesson: each step's instruction and cards, then a way through each."""

from __future__ import annotations

from ...core.engine import engine_of
from ...core.moves import Move
from ...core.words import counted, listed
from ...course.lesson import Lesson
from ...table.base import table_of
from ...teaching.attempt import Attempt
from ...teaching.objectives import BreakRule, Point
from ...teaching.questions import Choose, LookOnly, Number
from ...teaching.spec import NoWay, StepFault, StepSpec
from ...teaching.step import spec_of
from ...teaching.visible import label_at, place_words, shows, visible_places
from .ink import Diagram
from .moves import either, played
from .page import ANSWERS, Handout, Item, Section


def lesson_sheet(lesson: Lesson) -> Handout:
    titles = dict.fromkeys(engine_of(spec_of(step).rules).title for step in lesson.steps)
    tasks, answers = [], []
    for index in range(len(lesson.steps)):
        # An attempt knows which of the teacher's arrows and highlights the board would show.
        attempt, heading = Attempt(lesson.steps[index]), f"Step {index + 1}"
        spec, goal = attempt.spec, attempt.spec.objective
        diagram = Diagram(spec.rules, spec.position, attempt.arrows, attempt.highlights)
        title = f"{heading} · {engine_of(spec.rules).title}" if len(titles) > 1 else heading
        if isinstance(goal, LookOnly):
            tasks.append(Item(title, [attempt.text, spec.success], diagram))
            continue
        tasks.append(
            Item(title, [attempt.text], diagram, goal.options if isinstance(goal, Choose) else (), True)
        )
        try:
            way = _way(spec)
        except (NoWay, StepFault):
            raise ValueError(f"{heading} has no answer to print. The lesson's check() says why.") from None
        answers.append(
            Item(heading, [way, "" if spec.success == "Well done." else spec.success, *_replies(spec)])
        )
    about = " · ".join([*titles, counted(len(tasks), "step")])
    return Handout(lesson.title, about, [Section("Steps", tasks), Section(ANSWERS, answers)])


def _way(spec: StepSpec) -> str:
    game, goal = spec.game(), spec.objective
    if spec.is_played():
        moves = spec.end().moves
        if not moves:
            raise NoWay
        if len(moves) > 1 or spec.explore:
            return f"One way: {played(game, moves)}."
        return f"{either(game, game.position, _reaching(spec))}."
    goal.check(spec)
    if isinstance(goal, Choose):
        return listed((f"**{option}**" for option in goal.right), "or")
    if isinstance(goal, Number):
        return f"**{goal.answer}**" + (f", give or take {float(goal.tolerance):g}" if goal.tolerance else "")
    if isinstance(goal, Point):
        places = visible_places(game, table_of(game.rules).parse_places(goal.places))
        return (
            listed((f"**{place_words(game, place)}**" for place in places if shows(game, place)), "or") + "."
        )
    after = goal.refusal_in(game) if isinstance(goal, BreakRule) else goal.after_any_move
    return f"{goal.clues(spec, game, None)[-1].text} {after}"


def _reaching(spec: StepSpec) -> list[Move]:
    """Every move that meets the goal by itself, since a marker needs them all."""
    game, found = spec.game(), []
    test = spec.objective.test_from(game)
    assert test is not None
    for move in game.legal_moves():
        game.play(move)
        if test(game):
            found.append(move)
        game.undo()
    return found


def _replies(spec: StepSpec) -> list[str]:
    game = spec.game()
    cues = [(place_words(game, place), reply) for place, reply in spec.tap_replies.items()]
    cues += spec.answer_replies.items()
    cues += [
        (label_at(game, position, move) + ("" if position == spec.position else " later"), reply)
        for (position, move), reply in spec.move_replies.items()
    ]
    return [f"*If {cue}:* {reply}" for cue, reply in cues]
