"""FreeCell's hints, verdicts and reviews. Every sentence is held to the cards."""

import json
import re
from collections import OrderedDict
from functools import cache
from itertools import islice

import pytest

import solitaire_widget as sw
from solitaire_widget.coach.hint import suggesting
from solitaire_widget.coach.judge import trial
from solitaire_widget.coach.judge.tips import broken_tips
from solitaire_widget.coach.review import outlook
from solitaire_widget.core.engine import engine_of
from solitaire_widget.core.work import run_to_end
from solitaire_widget.games.freecell import solver
from solitaire_widget.games.freecell.strategy import TIPS, FreeCellStrategy, hints
from solitaire_widget.games.freecell.strategy.sentences import EMPTY_COLUMN, Say
from tests.coach.freecell_claims import Subject, check
from tests.solver.freecells import careless, small_game
from tests.support import played
from tests.ui.view import View

RULES = sw.FreeCell()
SMALL_DEALS = (1, 4, 5), (0, 5, 6), (1, 4, 23), (0, 5, 69), (1, 4, 212)
BEFORE_A_SPOILT_COLUMN = (
    "8S>9D KS>cell 6H>7S QS>cell 5C>6H QS>KH 3S>F TH>JC JD>QS 9D>TS TS>JD 3H>4S "
    "QC>KD JH>QC JC>QH 6C>7D 7D>8S 5D>6C 7S>8D TD>cell 7C>8H 7H>cell 2D>3C 4H>5S"
)


def outcome(game, *moves):
    return sw.solve(played(game.copy(), moves), nodes=100_000).outcome


def hinted(game):
    plan, reason = run_to_end(suggesting(game.seen))
    return plan, reason, check.verify(reason, Subject(game.copy(), reason.line or plan[:1]))


@cache
def lost_game():
    """Played by the hints until some move plainly loses, and then that move."""
    game = sw.Game(sw.FreeCell(cells=1), seed=892)
    while True:
        for move in reversed(game.legal_moves()):
            if sw.solve(lost := played(game.copy(), [move]), nodes=30).outcome == "loss":
                return lost
        game.play(sw.hint(game).move)


def causes_in(game):
    """The codes for the hints' first moves, and for the moves that plainly lose on the way."""
    strategy = engine_of(game.rules).strategy
    while game.status == "playing" and len(game.moves) < 8 and (hint := hinted(game))[0]:
        yield from hint[2]
        for move in strategy.sensible(game.seen, game.legal_moves()):
            if sw.solve(played(game.copy(), [move]), nodes=10).outcome == "loss":
                assert not strategy.is_harmless(game.seen, move)
                yield from check.verify(
                    strategy.why_worse(game.seen, [move], hint[0]), Subject(game, (move,))
                )
        game.play(hint[0][0])


@pytest.mark.parametrize(("seed", "auto"), [(1, True), (2, False), (3, True)])
def test_hints_win_by_one_plan_and_keep_to_each_goal(seed, auto):
    game, rest, goal = sw.Game(RULES, seed=seed, auto=auto), (), None
    while game.status != "won":
        plan, reason, _ = hinted(game)
        assert plan == (rest or plan) and reason.line == plan[: len(reason.line)]
        if goal and goal.line[1:]:
            assert reason.line == goal.line[1:] and reason.facts.get("card") == goal.facts.get("card")
        rest, goal = plan[1:], reason
        game.play(plan[0])
    assert sw.hint(game).reason == "The game is won."


def test_a_hint_does_not_depend_on_the_hints_before_it(monkeypatch):
    game = sw.Game(RULES, seed=4)
    for _ in range(12):
        game.play(sw.hint(game).move)
    remembered = sw.hint(game)
    monkeypatch.setattr(hints, "_found", OrderedDict())
    assert sw.hint(game) == remembered


def test_in_a_lost_game_the_hint_says_so_and_why():
    plan, _, codes = hinted(lost_game())
    assert not plan and codes[0] is Say.LOST and len(codes) == 2


def test_what_the_solver_cannot_settle_is_called_unknown(monkeypatch):
    for module in (solver, hints):
        monkeypatch.setattr(module, "ATTEMPTS", [(solver.ATTEMPTS[0][0], 3)])
    monkeypatch.setattr(hints, "_found", OrderedDict())
    monkeypatch.setattr(trial, "_remembered", OrderedDict())
    game = sw.Game(RULES, seed=5)
    assert hinted(game)[2][0] is Say.UNDECIDED
    best, *others = sw.analyse(game).rows
    assert "could not tell" in best["reason"] and {row["verdict"] for row in others} == {"can't tell"}


def test_a_move_is_a_mistake_exactly_if_it_loses():
    game = lost_game().copy()
    game.undo()
    rows = sw.analyse(game).rows
    for row in rows:
        wins = outcome(game, row["move"]) == "win"
        assert (row["verdict"] != "mistake") == wins == (row["wins"] == 1)
    assert rows[0]["move"] == sw.hint(game).move and rows[-1]["verdict"] == "mistake"


def test_a_review_marks_the_move_that_lost_and_no_other():
    game = lost_game().copy()
    losing = game.node.depth
    for _ in range(3):
        played(game, game.legal_moves()[:1])
    review = sw.review(game)
    (marked,) = [node for node in review.node.path() if node.mark]
    assert (marked.depth, marked.mark) == (losing, "??") and "hatever you play" in marked.comment
    assert f"until move {losing} " in review.root.comment and "hatever you play" in review.root.comment
    assert "kept to it" not in review.root.comment


@pytest.mark.parametrize("ending", ["until move", "a way forward", "You won"])
def test_nothing_speaks_of_hidden_cards(ending):
    game = lost_game().copy()
    said = [sw.hint(game).reason, str(sw.solve(game))]
    if ending != "until move":
        game.undo()
        said += [row["reason"] for row in sw.analyse(game).rows]
    if ending == "You won":
        played(game, sw.solve(game, nodes=1000).line)
    review = sw.review(game)
    assert ending in review.root.comment
    frame = json.dumps(View(sw.replay(review)).frame)
    words = r"peek|hidden card|unseen|layout|luck|every card|could see|loses games"
    assert not re.findall(words, " ".join([*said, sw.dumps(review), frame]))


def test_a_loss_that_only_the_long_search_proves_is_a_bad_mistake(monkeypatch):
    monkeypatch.setattr(outlook, "_NODES", 120)
    monkeypatch.setattr(FreeCellStrategy, "nodes", 30)
    game = sw.Game(sw.FreeCell(cells=1), seed=892)
    assert {row["move"]: row["verdict"] for row in sw.analyse(game).rows}["QD>cell"] == "can't tell"
    root = sw.review(played(game, "QD>cell")).root
    lost, better = root.children[:2]
    assert (lost.mark, better.mark) == ("??", "!") and "hatever you play" in lost.comment
    assert root.annotation.question and (root.annotation.prospects, lost.annotation.prospects) == (100, 0)


@pytest.mark.parametrize(
    ("seed", "before", "move", "code"),
    [
        (7014, "7D>8C 5H>6C KC>cell", "6S>3", Say.FILLS_COLUMN),
        (7014, "7D>8C 5H>6C KC>cell 6S>3 6S>7D", "6D>3", Say.LOW_BASE),
        (500000000039, BEFORE_A_SPOILT_COLUMN, "5S>6D", Say.SPOILS_COLUMN),
    ],
)
def test_each_way_to_waste_an_empty_column_is_told(seed, before, move, code):
    game = played(sw.Game(RULES, seed=seed), before)
    (move,) = (one for one in game.legal_moves() if one == move)
    (reason,) = (one for one in run_to_end(broken_tips(game.seen, move)) if one.tip == EMPTY_COLUMN)
    assert list(check.verify(reason, Subject(game, (move,)))) == [code]


def test_a_longer_search_finds_the_move_that_lost_when_short_ones_cannot(monkeypatch):
    game = lost_game()
    monkeypatch.setattr(outlook, "_NODES", 30)
    assert sw.solve(sw.Game(game.rules, seed=game.seed), nodes=30).outcome == "unknown"
    assert run_to_end(outlook.outlooks(game, [game.root, game.node])) == ["win", "loss"]


@pytest.mark.proof
def test_every_tip_can_be_broken_and_the_cards_show_how():
    tips = set()
    strategy = engine_of(RULES).strategy
    for seed in (1004, 1005, 1006):
        for game in islice(careless(4, seed), 0, 60, 2):
            seen, (plan, _, _) = game.seen, hinted(game)
            advice = strategy.advise(seen, game.legal_moves())
            check.verify(advice.reason, Subject(game, (advice.move,) * bool(advice.move)))
            if not plan:
                break
            for move in strategy.sensible(seen, game.legal_moves()):
                broken = run_to_end(broken_tips(seen, move))
                tips.update(reason.tip for reason in broken)
                assert not (broken and move == plan[0])
                for reason in broken:
                    check.verify(reason, Subject(game, (move,)))
    assert tips == {tip.lesson for tip in TIPS.values()}


@pytest.mark.proof
def test_what_a_losing_move_shuts_in_is_true():
    said = {code for deal in SMALL_DEALS for code in causes_in(small_game(*deal))}
    assert {Say.SHUT_IN, Say.SHUT_IN_DEEP, Say.BRING} <= said
    assert {Say.LAST_CELL, Say.LAST_COLUMN, Say.PLACE_COVERED} <= said


def test_a_card_that_goes_to_its_foundation_too_soon_loses():
    columns = [*(" ".join(rank + suit for suit in "SCDH") for rank in "789TJQK"), "6H 4H 5H"]
    columns[6] += " 6C"
    deal = sw.Deal(columns, cleared="AC-5C AD-6D AH-3H AS-6S", hidden=[0] * 8)
    game = sw.Game(sw.FreeCell(cells=0), deal=deal)
    assert Say.PLACE_GONE in set(causes_in(game.copy()))
    assert (
        "6♣↑ loses the game. It takes away 6♣, which 5♥ could go on. "
        "4♥ is shut in: whatever you play, 5♥ can never leave it."
    ) in sw.analyse(game).rows[-1]["reason"]


@pytest.mark.parametrize(
    "bot",
    [sw.bots.coach, sw.bots.greedy, *map(sw.bots.coach.without, TIPS)],
    ids=lambda bot: getattr(bot, "__name__", None) or str(bot),
)
def test_a_bot_never_goes_in_circles(bot):
    assert {row["ending"] for row in sw.simulate(RULES, bot, 3, progress=False).rows} <= {
        "won",
        "stuck",
        "gave up",
    }
