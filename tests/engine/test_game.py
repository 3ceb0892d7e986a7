import copy
import hashlib
import pickle
import subprocess
import sys

import pytest

import solitaire_widget as sw
from tests.support import played

DEAL = sw.Game(sw.Klondike(), seed=7).deal


def test_a_seed_gives_the_same_deal_for_ever():
    assert " ".join(str(column[-1]) for column in DEAL.tableau) == "3S AC 4S 4C 2H KH TD"
    deals = [
        sw.Game(rules, seed=seed).deal for rules in (sw.Klondike(), sw.Links()) for seed in (0, 1, 10**20)
    ]
    text = " ".join(str(card) for deal in deals for pile in (*deal.tableau, deal.stock) for card in pile)
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "ec76eb300399a83f"


@pytest.mark.parametrize(
    ("tableau", "stock", "cause"),
    [
        (DEAL.tableau, [*DEAL.stock[1:], DEAL.stock[1]], f"{DEAL.stock[1].label} appears twice"),
        (DEAL.tableau, DEAL.stock[1:], f"{DEAL.stock[0].label} is missing"),
        (DEAL.tableau[::-1], DEAL.stock, "column 1 has 7 cards, not 1"),
        (DEAL.tableau[1:], DEAL.stock + DEAL.tableau[0], "it has 6 columns, not 7"),
        (DEAL.tableau, ["11H"], "'11H' is not a card"),
    ],
)
def test_a_bad_deal_says_what_is_wrong(tableau, stock, cause):
    with pytest.raises(ValueError, match=cause):
        sw.Game(sw.Klondike(), deal=sw.Deal(tableau, stock))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: sw.Klondike(draw=2), "draw must be 1 or 3, not 2"),
        (lambda: sw.Klondike(draw=True), "draw must be 1 or 3"),
        (lambda: sw.Klondike(passes=0), "passes must be 1 or more"),
        (lambda: sw.Klondike(take_back="no"), "take_back must be True or False"),
        (lambda: sw.Game(sw.Klondike), "such as Klondike()"),
        (lambda: sw.Game(sw.Links(), seed=-1), "seed must be a whole number"),
        (lambda: sw.Game(sw.Klondike(), seed=1, deal=DEAL), "not both"),
        (
            lambda: sw.play("canfield"),
            "Choose 'klondike', 'thirteens', 'links', 'pyramid', 'king-tut', 'spider', ",
        ),
        (lambda: sw.play("links", draw=3), "Links has no option 'draw'"),
        (lambda: sw.Board("klondike"), "A Board takes a Game"),
        (lambda: sw.replay("klondike/nothing"), "no file or example"),
        (lambda: sw.lesson("build-down"), "Did you mean 'klondike/build-down'"),
    ],
)
def test_a_bad_option_says_what_is_wanted(make, cause):
    with pytest.raises((ValueError, TypeError), match=cause):
        make()


def test_a_move_after_an_undo_keeps_the_old_line_as_a_variation():
    game = played(sw.Game(sw.Klondike(), seed=7), "3D>4C KH>2")
    game.restart()
    game.play("draw")
    assert not game.redo()
    assert sw.dumps(game).endswith("1. draw\n  (1. 3D>4C KH>2)\n")


def test_the_engine_loads_without_any_widget_library():
    code = (
        "import sys, solitaire_widget as sw; game = sw.Game(sw.Links()); sw.solve(game); sw.hint(game); "
        "sw.loads(sw.dumps(game)); game._repr_mimebundle_(); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "solitaire_widget.table.svg" in loaded
    assert not {"anywidget", "ipywidgets", "traitlets", "joblib"} & set(loaded)


def test_a_long_game_can_be_copied_and_pickled():
    game = sw.Game(sw.Klondike(), seed=1)
    for _ in range(3000):
        game.play(game.legal_moves()[-1])
    for other in (game.copy(), copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        assert (other.position, other.moves) == (game.position, game.moves)
        other.undo()
        assert len(game.moves) == 3000
