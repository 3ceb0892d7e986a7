"""Whatever is written reads back the same."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import solitaire_widget as sw
from solitaire_widget.core.engine import referee_of
from solitaire_widget.core.tree import MARKS, Annotation, Question
from solitaire_widget.records.source import MOST_NESTING
from tests.records.support import DATA, whole

RULES = st.just(sw.Links()) | st.builds(
    sw.Klondike, st.sampled_from([1, 3]), st.sampled_from([None, 1, 2, 3]), st.booleans()
)
AWKWARD = [*"{}[]()\\\"'“”’ \n\r\t\0\x1a\x85\ufeff\ud800é♥🂡!?", "\\u0041", "```", "[Cursor]", "draw"]
TEXT = st.text(max_size=12) | st.lists(st.sampled_from(AWKWARD), max_size=6).map("".join)
NAMES = TEXT | st.sampled_from(
    ["Title", "title", "URL", "Seed", "Draws", "Darw", "Ask", "EventDate", "Version", "Drae", "Asl", "Turn"]
)
OPEN_QUESTIONS = pytest.mark.filterwarnings("ignore:.*would never be asked")


@st.composite
def games(draw):
    rules, auto = draw(RULES), draw(st.booleans())
    game = sw.Game(rules, seed=draw(st.integers(0, 2**70)), auto=auto)
    start = draw(st.sampled_from(["seed", "deal", "mid-game"]))
    if start == "deal":
        game = sw.Game(rules, deal=game.deal, auto=auto)
    elif start == "mid-game":
        chance = draw(st.randoms(use_true_random=True))
        for _ in range(chance.randrange(80)):
            if moves := game.legal_moves():
                game.play(chance.choice(moves))
        game = sw.Game(rules, deal=referee_of(game.rules).deal_of(game.position), auto=auto)
    game.tags.update(draw(st.dictionaries(NAMES, TEXT, max_size=3)))
    actions = st.sampled_from([*["play"] * 5, "undo", "undo", "redo", "restart", "note", "ask"])
    for action in draw(st.lists(actions, min_size=5, max_size=50)):
        moves = game.legal_moves()
        some_moves = st.lists(st.sampled_from(moves), max_size=3) if moves else st.just([])
        if action == "play":
            for move in draw(some_moves)[:1] or moves[-1:]:
                game.play(move)
        elif action == "note":
            game.annotate(
                mark=draw(st.sampled_from(["", *MARKS])) if game.moves else None,
                arrows=[*draw(some_moves), "waste>3"][: draw(st.integers(0, 4))],
                highlights=draw(st.lists(st.sampled_from(["9H", "stock", "7", "table"]), max_size=3)),
            )
            outlook = draw(st.sampled_from(["", "win", "loss", "unknown"]))
            game.node.annotation = replace(game.node.annotation, comment=draw(TEXT), outlook=outlook)
        elif action == "ask":
            game.ask(draw(TEXT), {move: draw(TEXT) for move in draw(some_moves)}, draw(TEXT))
        else:
            getattr(game, action)()
    return game


@OPEN_QUESTIONS
@settings(derandomize=True, deadline=None, max_examples=300)
@given(games())
def test_any_game_round_trips_through_text_and_bytes(game):
    text = sw.dumps(game)
    assert whole(sw.loads(text)) == whole(game)
    assert sw.dumps(sw.loads(text.replace("\n", "\r\n").encode())) == text


@OPEN_QUESTIONS
@settings(derandomize=True, deadline=None, max_examples=300)
@given(NAMES, TEXT)
def test_any_text_stays_as_it_is(name, text):
    game = sw.Game(sw.Links(), seed=1)
    game.tags[name] = text
    game.root.annotation = Annotation(text, question=Question(text, ((game.legal_moves()[0], text),), text))
    assert whole(sw.loads(sw.dumps(game).encode())) == whole(game)


def test_version_1_opens_for_ever():
    game = sw.load(DATA / "version1.sol")
    assert (game.rules, game.seed, game.auto) == (sw.Klondike(1, 3, False), 7, True)
    assert game.tags == {"Title": 'A "naïve" start', "seed": "a tag of my own"}
    assert game.moves == ["3D>4C", "KH>2"]
    assert [(node.depth, node.move, node.mark) for node in game.root.walk()][1:] == [
        *[(1, "3D>4C", "!"), (2, "KH>2", ""), (3, "3H>4S", "")],
        *[(1, "draw", "?"), (2, "draw", ""), (3, "draw", ""), (2, "2H>3S", "!?")],
    ]
    assert game.root.annotation == Annotation(
        "The ace has gone up by itself – déjà vu.",
        highlights=("3D", "columns"),
        question=Question(
            "What would you play here?", (("draw", "Look at the table first."),), "Can you empty a column?"
        ),
    )
    first = Annotation("Room for a king {at last}.", "!", (("KH", "2"),), outlook="unknown")
    assert game.root.children[0].annotation == first


@pytest.mark.parametrize(("name", "value"), [("Drae", "3"), ("Asl", "Well?"), ("Arroes", "3D>4C")])
def test_a_stored_tag_that_looks_like_a_slip_loads_with_a_warning(name, value):
    header = sw.dumps(sw.Game(sw.Klondike(), seed=7))
    with pytest.warns(UserWarning, match="Did you mean"):
        game = sw.loads(f'{header}[{name} "{value}"]\n')
    assert game.tags == {name: value}
    assert f'["{name}" ' in sw.dumps(game)
    with pytest.raises(sw.RecordError, match="Did you mean"):
        sw.loads(f'{header}\n[{name} "{value}"]\n')


def test_a_slip_made_in_a_saved_header_is_refused():
    with pytest.raises(sw.RecordError, match="Did you mean Draw"):
        sw.loads(sw.dumps(sw.Game(sw.Klondike(draw=3), seed=7)).replace("[Draw ", "[Drae "))


def test_a_question_saved_before_its_answer_loads_with_a_warning():
    game = sw.Game(sw.Klondike(), seed=7)
    game.play("draw")
    game.ask("Well?")
    with pytest.warns(UserWarning, match="no move after it"):
        assert whole(sw.loads(sw.dumps(game))) == whole(game)


def test_the_writer_lays_a_record_out_like_the_fixture():
    assert sw.dumps(sw.load(DATA / "version1.sol")) == (DATA / "version1.sol").read_text("utf-8")


def test_redo_goes_on_from_a_saved_cursor():
    game = sw.Game(sw.Links(), seed=7)
    game.play("draw")
    game.play("5S+8H")
    game.restart()
    loaded = sw.loads(sw.dumps(game))
    assert loaded.moves == []
    assert loaded.redo() and loaded.redo()
    assert loaded.moves == ["draw", "5S+8H"]


def nested(depth):
    """A game whose every draw was undone for another move, each line inside the last."""
    game = sw.Game(sw.Klondike(), seed=7)
    for _ in range(depth):
        game.play(game.legal_moves()[-1])
    while game.undo():
        game.play("3D>4C")
        game.undo()
    return game


def test_the_deepest_nesting_round_trips_and_deeper_is_not_written():
    game = nested(MOST_NESTING)
    assert whole(sw.loads(sw.dumps(game))) == whole(game)
    with pytest.raises(ValueError, match="nested at most 10,000"):
        sw.dumps(nested(MOST_NESTING + 1))


def test_what_could_not_be_read_back_is_not_written():
    game = sw.Game(sw.Klondike(), seed=7)
    game.annotate("x" * 5_000_000)
    with pytest.raises(ValueError, match="5,000,000 characters"):
        sw.dumps(game)
    game.annotate("")
    for _ in range(100_001):
        game.play("draw" if game.position.stock else "redeal")
    with pytest.raises(ValueError, match="100,000 moves"):
        sw.dumps(game)
