import pytest

import solitaire_widget as sw
from solitaire_widget.core.engine import referee_of
from tests.support import MAIN_RULES, played, table, winning_line


def greedy_game(rules, seed):
    game = sw.Game(rules, seed=seed)
    while (
        len(game.moves) < 90 and (moves := game.legal_moves()) and (move := sw.bots.greedy(game.seen, moves))
    ):
        game.play(move)
    return game


def outcome(game, node):
    game.goto(node)
    return sw.solve(game, nodes=200_000).outcome


@pytest.mark.parametrize("rules", MAIN_RULES, ids=str)
def test_the_blamed_move_is_the_one_that_lost(rules):
    blamed = 0
    for seed in range(8):
        game = greedy_game(rules, seed)
        before = sw.dumps(game)
        reviewed = sw.loads(sw.dumps(sw.review(game)))
        assert sw.dumps(game) == before and reviewed.moves == game.moves
        line = reviewed.root.line()
        verdicts = [node.annotation.outlook for node in line]
        assert verdicts == sorted(verdicts, key=["win", "unknown", "loss"].index)
        turning = [node for node in line[1:] if node.parent.annotation.question]
        assert all(node in turning for node in line if node.mark)
        for node in turning:
            blamed += 1
            parent = node.parent
            assert node.mark == ("??" if "**mistake**" in node.comment else "")
            assert node.move in dict(parent.annotation.question.replies)
            assert (parent.annotation.outlook, node.annotation.outlook) == ("win", "loss")
            assert outcome(reviewed, node) == "loss"
            assert "Find a better move" in parent.annotation.question.prompt
            assert referee_of(game.rules).won(parent.children[1].line()[-1].position)
            assert all(n.mark == "!" and outcome(reviewed, n) == "win" for n in parent.children[1:])
    assert blamed


def test_breaking_the_count_is_a_mistake():
    game = table("6H", "7S", "5D", "", "", "", "", stock="6C 7D 8C", cleared="...", rules="links")
    reviewed = sw.review(played(game, "6H+7S"))
    assert reviewed.node.mark == "??"
    assert "could be seen at the time" in reviewed.root.comment


def test_a_blind_choice_between_twins_is_bad_luck():
    game = played(sw.Game(sw.Klondike(), seed=737), "5D>6S")
    reviewed = sw.review(game)
    assert reviewed.node.mark == ""
    assert "5D>6S" in dict(reviewed.root.annotation.question.replies)
    assert "bad luck" in reviewed.root.comment


def test_a_move_that_cannot_be_judged_gets_no_mark(monkeypatch):
    monkeypatch.setattr("solitaire_widget.coach.review.luck._NODES", 0)
    reviewed = sw.review(played(sw.Game(sw.Klondike(), seed=737), "5D>6S"))
    assert reviewed.node.mark == ""
    assert reviewed.node.comment.endswith("could not tell whether that was a mistake or bad luck.")


def test_a_won_a_winnable_and_a_hopeless_game():
    game = played(sw.Game(sw.Klondike(), seed=7), "draw")
    assert "can still be won" in sw.review(game).root.comment
    assert "You won" in sw.review(played(game, winning_line(game))).root.comment
    hopeless = table("6H 7S", "", "", "", "", "", "", stock="KS", cleared="...", rules="links")
    assert "never winnable" in sw.review(played(hopeless, "draw")).root.comment


def test_an_unknown_is_shown_as_unknown(monkeypatch):
    monkeypatch.setattr("solitaire_widget.coach.review.outlook._NODES", 1)
    reviewed = sw.review(played(sw.Game(sw.Klondike(), seed=7), "draw draw"))
    assert {(node.annotation.outlook, node.mark) for node in reviewed.root.walk()} == {("unknown", "")}
    assert "could not tell" in reviewed.root.comment
