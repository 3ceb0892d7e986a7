"""What the course calls wrong is worse on the cards in view, and what it calls luck or a tie is not."""

import pytest

import solitaire_widget as sw
from scripts import weigh_choice
from solitaire_widget.core.moves import is_routine
from solitaire_widget.course.examples import example_named
from solitaire_widget.course.writing import PROOF, TIE_BREAK, positions_of
from solitaire_widget.teaching.objectives import Planned
from solitaire_widget.teaching.step import spec_of
from tests.teaching.fair import is_wrong
from tests.teaching.spider_aims import clears_a_suit, joins_two_runs
from tests.teaching.test_proofs import LOSES, STEPS
from tests.tripeaks import chain_from, is_greatest, turned_by

# A step that states an exact goal sets no choice of a best move.
CHOICES = {
    step.id: spec
    for step in STEPS.values()
    if (spec := spec_of(step)).move_replies and not isinstance(spec.objective, Planned)
}


@pytest.mark.proof
@pytest.mark.parametrize("id", CHOICES)
def test_a_step_blames_a_move_only_for_what_can_be_seen(id):
    spec = CHOICES[id]
    for (position, move), reply in spec.move_replies.items():
        game = spec.game(position)
        answer = spec.end().moves if position == spec.position else [sw.hint(game).move]
        assert (PROOF in reply) != (TIE_BREAK in reply)
        assert is_wrong(game, answer, move) == (PROOF in reply), move


@pytest.mark.proof
@pytest.mark.parametrize("id", CHOICES)
def test_hints_give_a_steps_answer(id):
    game = CHOICES[id].game()
    reached = CHOICES[id].objective.test_from(game)
    for _ in CHOICES[id].end().moves:
        game.play(sw.hint(game).move)
    assert reached(game)


def answers(node):
    """The moves that a question here accepts."""
    first = [child for child in node.children[:1] if "?" not in child.mark]
    marked = [child for child in node.children if "!" in child.mark or child.annotation.right]
    return [child.move for child in node.children if child in first or child in marked]


@pytest.mark.proof
@pytest.mark.parametrize("name", sw.examples())
def test_an_annotated_deal_blames_a_move_only_for_what_can_be_seen(name):
    game = example_named(name)
    for node in list(game.root.walk()):
        game.goto(node)
        question = node.annotation.question
        blamed = {child.move for child in node.children if "?" in child.mark}
        blamed |= {move for move, reply in (question.replies if question else ()) if LOSES.search(reply)}
        for move in (move for move in game.legal_moves() if move in blamed):
            assert is_wrong(game, answers(node)[:1], move), (node.depth, move)
        for child in node.children:
            if "luck" in child.comment and child.move and len(node.children) > 1:
                other = next(other.move for other in node.children if other is not child)
                assert not (question or child.mark or is_wrong(game, [other], child.move))


def after(game, move):
    game = game.copy()
    game.play(move)
    return game


def depth(game, move):
    """The hidden cards that lie directly under the card moved."""
    columns = zip(game.position.columns, game.position.hidden, strict=True)
    return sum(hidden for column, hidden in columns if hidden and column[hidden] == move.card)


def gives_a_place(game, move):
    now = after(game, move)
    return move.card and any(depth(now, then) and then.other == move.card for then in now.legal_moves())


def cards_over(game, code):
    return next(
        len(pile) - pile.index(card) for pile in game.position.columns for card in pile if str(card) == code
    )


# A question in these words asks for a move that does something, not for the best one.
AIMS = {
    "begins the longest chain": lambda game, move: is_greatest(game, move, chain_from),
    "turns over the most cards": lambda game, move: is_greatest(game, move, turned_by),
    "turns over a card": depth,
    "turns a card over": depth,
    "a place to go": gives_a_place,
    "most cards are hidden": lambda game, move: (
        depth(game, move) == max(depth(game, other) for other in game.legal_moves())
    ),
    "clears a suit": clears_a_suit,
    "joins two runs in one suit": joins_two_runs,
    "joins two cards of one suit": joins_two_runs,
    "make room": lambda game, move: not all(after(game, move).position.columns),
    "uncovers one in the waste": lambda game, move: move.card in game.position.waste,
    "dig out Q♠": lambda game, move: cards_over(after(game, move), "QS") < cards_over(game, "QS"),
    "frees the last ace": lambda game, move: all(after(game, move).position.foundations),
    "frees a cell, and keeps the empty column": lambda game, move: (
        move.card in game.position.cells and move.kind != "gap"
    ),
    "takes four cards off it, and keeps the empty column": lambda game, move: (
        cards_over(game, "2C") - cards_over(after(game, move), "2C") == 4 and move.kind != "gap"
    ),
    "If the count allows the pair": lambda game, move: move.kind == "pair",
}


def only_waits(game, move, answer):
    """Whether a move leaves the choice for later: it is a draw, or the answer's card can still move."""
    return is_routine(move) or answer.card in [then.card for then in after(game, move).legal_moves()]


@pytest.mark.proof
@pytest.mark.parametrize("name", sw.examples())
def test_a_question_accepts_every_move_that_answers_it(name):
    game = example_named(name)
    for node in [node for node in game.root.walk() if node.annotation.question]:
        game.goto(node)
        accepted, prompt = answers(node), node.annotation.question.prompt
        if aim := next((aim for words, aim in AIMS.items() if words in prompt), None):
            assert {move for move in game.legal_moves() if aim(game, move)} == set(accepted), prompt
            continue
        assert sw.hint(game).move in accepted, prompt
        for move in set(game.legal_moves()) - set(accepted):
            assert only_waits(game, move, accepted[0]) or is_wrong(game, accepted[:1], move), (prompt, move)


def test_the_script_prints_a_fair_position_and_turns_down_a_tie(capsys):
    weigh_choice.main([str(positions_of("klondike") / "hold-back-1.sol"), "4C>5H", "5H>F"])
    finding, record = capsys.readouterr().out.split("\n\n", 1)
    assert "5H>F is 100 points worse" in finding
    assert sw.loads(record).seen == CHOICES["hold-back-1"].game().seen
    with pytest.raises(SystemExit):
        weigh_choice.main([str(positions_of("klondike") / "hold-back-1.sol"), "4C>5H", "draw"])
    assert "tie-break" in capsys.readouterr().err
