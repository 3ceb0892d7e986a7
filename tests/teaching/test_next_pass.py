"""The drill on draw three, held to the engine."""

import pytest

import solitaire_widget as sw
from solitaire_widget.teaching.step import spec_of
from tests.support import played
from tests.ui.view import View

LESSON = "klondike/next-pass"
STEPS = {step.id: step for step in sw.load_lesson(LESSON).steps}


def next_pass(id, moves):
    """The cards that come to the top, after these moves and the rest of this pass."""
    game, offered = played(STEPS[id].game, moves), []
    while game.position.stock:
        game.play("draw")
    game.play("redeal")
    while game.position.stock:
        game.play("draw")
        offered.append(game.position.waste[-1].label)
    return ", ".join(offered)


def right_answers(id):
    right = []
    for option in spec_of(STEPS[id]).objective.options:
        view = View(sw.lesson(LESSON))
        view.choose("steps", list(STEPS).index(id))
        view.press(option)
        right += [option] * (view.frame["tone"] == "good")
    return right


@pytest.mark.parametrize("id", STEPS)
def test_a_step_gives_the_order_of_its_own_cards(id):
    position = STEPS[id].game.position
    labels = [card.label for card in position.waste + position.stock]
    assert ", then ".join(" ".join(labels[at : at + 3]) for at in (0, 3, 6)) in STEPS[id].text
    assert len(labels) == 9


@pytest.mark.parametrize(
    ("id", "moves"),
    [
        ("take-none", ""),
        ("take-the-sixth", "TD>JS"),
        ("take-the-third", "8C>9H"),
        ("take-two", "TD>JS 9S>TD"),
    ],
)
def test_the_answer_is_what_the_next_pass_offers(id, moves):
    assert right_answers(id) == [next_pass(id, moves)]


def test_only_the_right_cards_bring_the_wanted_one_to_the_top():
    id = "choose-what-to-take"
    ways = {"Only 8♣": "8C>9H", "Only 10♦": "draw TD>JS", "Both": "8C>9H draw TD>JS", "Neither": ""}
    assert right_answers(id) == [way for way, moves in ways.items() if "6♦" in next_pass(id, moves)]
    assert ["5♠" in next_pass("play-it", moves) for moves in ways.values()] == [True, True, False, False]
