"""The solver holds the strategy lessons and the annotated deals to what they say."""

import re

import pytest

import solitaire_widget as sw
from solitaire_widget.coach.solve import outcome_of
from solitaire_widget.core.engine import engine_of, referee_of
from solitaire_widget.core.game import game_at
from solitaire_widget.core.work import run_to_end
from solitaire_widget.course.examples import example_named
from solitaire_widget.course.lesson import built_in
from solitaire_widget.course.writing import PROOF
from solitaire_widget.teaching.step import spec_of
from solitaire_widget.ui.screens.replay.move_list import is_right
from tests.solver.positions import wins
from tests.ui.view import View

STRATEGY = {lesson.id: sw.load_lesson(lesson.id) for lesson in built_in("strategy")}
STEPS = {f"{name} {n}": step for name, lesson in STRATEGY.items() for n, step in enumerate(lesson.steps, 1)}
LOSES = re.compile(r"\b(loses|(is|was)( now)? lost|cannot be won)\b")
WINS = re.compile(r"\b(wins|can be won|Won)\b")


def verdict(game, node=None, move=None, rules=None):
    """A win counts only if its line plays."""
    game = game.copy()
    position = (node or game.node).position
    game = game_at(
        game.rules, referee_of(game.rules).after(position, move, game.auto) if move else position, game.auto
    )
    if rules:
        game = sw.Game(rules, deal=referee_of(game.rules).deal_of(game.position), auto=False)
    solution = sw.solve(game, nodes=300_000)
    assert solution.outcome != "win" or wins(game, solution.line)
    return solution.outcome


@pytest.mark.proof
@pytest.mark.parametrize("name", STEPS)
def test_the_tips_move_wins_and_the_tempting_one_loses(name):
    step = STEPS[name]
    game = step.game
    if name.startswith("links/lost-deal"):
        assert verdict(game) == "loss" and sw.hint(game).move is None
        return
    assert verdict(spec_of(step).end()) == "win" and (step.replies or spec_of(step).objective.pointing)
    for (position, move), reply in spec_of(step).move_replies.items():
        assert PROOF not in reply or verdict(spec_of(step).game(position), move=move) == "loss"
    if "Without taking back" in spec_of(step).success:
        assert verdict(game, rules=sw.Klondike(take_back=False)) == "loss"


@pytest.mark.proof
@pytest.mark.parametrize("name", sw.examples())
def test_every_mark_and_claim_in_an_annotated_deal(name):
    game = example_named(name)
    for node in game.root.walk():
        notes = node.annotation
        if notes.mark or WINS.search(notes.comment) or LOSES.search(notes.comment):
            claims = {"win" if "!" in notes.mark else "loss"} if notes.mark else set()
            claims |= {
                claim for claim, words in (("win", WINS), ("loss", LOSES)) if words.search(notes.comment)
            }
            assert claims == {verdict(game, node)}, notes
        if "?" in notes.mark:
            assert verdict(game, node.parent) == "win"
        if "Without taking back" in notes.comment:
            assert verdict(game, node.parent, rules=sw.Klondike(take_back=False)) == "loss"
        for move, reply in notes.question.replies if notes.question else ():
            assert not LOSES.search(reply) or verdict(game, node, move) == "loss"


@pytest.mark.proof
@pytest.mark.parametrize("name", sw.examples())
def test_an_annotated_deal_is_whole_and_speaks_wherever_a_new_way_to_lose_appears(name):
    game = example_named(name)
    nodes = list(game.root.walk())
    assert game.status != "playing" or sw.hint(game).move is None
    assert sum(bool(node.annotation.question) for node in nodes) >= 2
    assert any(len(node.children) > 1 for node in nodes)
    known = set()
    for node in game.root.line()[:-1]:
        game.goto(node)
        if not within_reach_of_proof(game):
            continue
        if verdict(game, node) != "win":
            break
        losers = {move for move in game.legal_moves() if quick_loss(game, move)}
        assert losers <= known or node.comment or node.children[0].comment, (node.depth, losers)
        known |= losers


def within_reach_of_proof(game):
    """A game that is judged by playing on has too many lines for a quick proof, until it is nearly stuck."""
    if engine_of(game.rules).strategy.exact:  # With room to spare it has many moves, and hardly any loses.
        return len(game.legal_moves()) <= 14
    if engine_of(game.rules).strategy.player is None:
        return True
    return not game.position.stock and len(game.legal_moves()) <= 8


def quick_loss(game, move):
    return (
        run_to_end(
            outcome_of(
                engine_of(game.rules), referee_of(game.rules).after(game.position, move, True), True, 2000
            )
        )
        == "loss"
    )


@pytest.mark.parametrize("name", sw.examples())
def test_an_annotated_deal_replays_and_answers_its_questions(name):
    view = View(sw.replay(name))
    while (node := view.game.node).children:
        if question := node.annotation.question:
            for move, reply in question.replies:
                view.play([move])
                assert reply in view.note and view.game.node is node
            view.play([next(child.move for child in node.children if is_right(child))])
            assert view.note.startswith("**Yes**")
            view.press("Back")
        view.press("Next")
    assert view.game.moves == example_named(name).moves
