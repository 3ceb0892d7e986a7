"""A game that starts from a position keeps that very position, even with an automatic move pending."""

import random

import pytest

import solitaire_widget as sw
from solitaire_widget.core.engine import referee_of
from solitaire_widget.records.link import Shared, read_link, write_link
from solitaire_widget.ui.render.story import opening
from tests.records.support import DATA, whole
from tests.support import ALL_RULES, played, wander, written_alike
from tests.ui.view import View


def started_from(game, auto=None):
    return sw.Step("Play on.", sw.goals.win(), position=game, auto=auto).game


@pytest.fixture
def held():
    return started_from(played(sw.Game(sw.Klondike(), seed=7), "draw AC>2H"))


@pytest.mark.parametrize("moves", ["", "AC>F", "draw"])
def test_a_card_taken_back_stays_down_in_a_record_and_a_link(held, moves):
    played(held, moves)
    assert '[Auto "later"]' in sw.dumps(held)
    assert whole(sw.loads(sw.dumps(held))) == whole(held)
    assert whole(read_link(write_link(Shared(held))).game) == whole(held)


def test_the_board_tells_of_no_automatic_move_that_was_not_made(held):
    assert opening(held)[:2] == ([], "")


def test_a_learners_own_line_in_a_replay_starts_there_too(held):
    board = sw.replay(played(held, "draw"))
    View(board).play("AC>F")
    assert board.game.moves == ["AC>F"]
    board.close()


def test_a_record_that_an_earlier_release_wrote_of_it_opens(held):
    assert whole(sw.load(DATA / "held_position.sol")) == whole(played(held, "AC>F"))


def test_a_stored_position_still_makes_its_automatic_moves(held):
    game = sw.loads(sw.dumps(held).replace("later", "yes"))
    assert game.position == played(held, "AC>F").position


def faces(game):
    """Each position of a game. Which of two equal cards is which is no part of one."""
    return [written_alike(referee_of(game.rules).deal_of(node.position)) for node in game.root.walk()]


@pytest.mark.parametrize("auto", [True, False])
@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_any_position_is_saved_as_it_stands_and_replays(rules, auto):
    chance = random.Random(0)
    for source in wander(sw.Game(rules, seed=3, auto=auto), 3, 60):
        if source.status != "playing" or (source.moves and chance.random() < 0.8):
            continue
        # A position reached without automatic moves often has some pending.
        game = started_from(source, auto=True)
        assert game.position == source.position
        for _ in wander(game, chance.random(), 4):
            game.annotate(arrows=game.legal_moves()[:2])
        loaded = sw.loads(record := sw.dumps(game))
        assert (faces(loaded), loaded.moves, sw.dumps(loaded)) == (faces(game), game.moves, record)
        assert isinstance(rules, sw.Spider) or whole(loaded) == whole(game)


def test_a_homework_task_set_from_there_is_saved_as_it_stands(held):
    source = played(sw.Game(sw.Klondike(), seed=7), "draw AC>2H")
    (task,) = sw.Assignment("Week 1", [source]).tasks
    assert sw.loads(sw.dumps(played(task, "AC>F"))).root.position == held.position
