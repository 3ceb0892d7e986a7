"""Summing up games, and ranking the habits that the summaries show."""

from dataclasses import replace

import pytest

import solitaire_widget as sw
from scripts.measure_tips import STUDIES
from solitaire_widget.coach.habits import words
from solitaire_widget.coach.habits.ranking import costliest, standings
from solitaire_widget.coach.habits.summarise import summarising
from solitaire_widget.coach.habits.summary import Count, GameSummary, from_line, miss_at, to_line
from solitaire_widget.coach.habits.worths import Worth, measured, worths_for
from solitaire_widget.core.engine import engine_of
from solitaire_widget.core.game import history_of
from solitaire_widget.core.work import run_to_end
from solitaire_widget.games import MENU

KLONDIKE = sw.Klondike()
STOCK, REVEAL, KING = "klondike/stock-can-wait", "klondike/reveal", "klondike/choose-king"
VERSION_1 = (
    '[1,"king-tut",{},"10011","draw-three pyramid/last-partner","0:5:2 01:1:1",[["01",{"tableau":["KC"]},0]]]'
)


def played(rules, bot, seed):
    return sw.simulate(rules, bot, seeds=[seed]).game(0)


def summary_of(game):
    return run_to_end(summarising(game))


def made_up(*counts, won=False, rules=KLONDIKE):
    counts = tuple(Count(tuple(sorted(tips.split())), chances, missed) for tips, chances, missed in counts)
    return GameSummary(rules, True, won, False, True, False, counts)


def figures(games):
    return [(habit.tip, habit.missed, habit.chances) for habit in standings(games)[0].broken]


@pytest.fixture(scope="module")
def win():
    results = sw.simulate(sw.Pyramid(), sw.bots.coach, 10)
    return results.game(next(row["game"] for row in results.rows if row["won"]))


def test_a_win_is_the_players_only_if_they_made_it(win):
    def with_help(nodes):
        game = win.copy()
        history_of(game).assisted.update(nodes(game.root.line()[1:]))
        summary = summary_of(game)
        return summary and (summary.won, summary.helped)

    assert with_help(lambda line: []) == with_help(lambda line: line[-1:]) == (True, False)
    assert with_help(lambda line: line[:-2]) == (False, True)
    assert with_help(lambda line: line[len(line) * 3 // 5 :]) == (False, True)
    assert with_help(lambda line: line) is None


def test_a_win_stands_after_another_line_is_tried_and_a_stop_is_noticed(win):
    game = win.copy()
    game.restart()
    game.play(next(move for move in game.legal_moves() if move != win.moves[0]))
    assert summary_of(game).won
    game = win.copy()
    game.remove(game.root.line()[5])
    summary = summary_of(game)
    assert (summary.won, summary.coach_won, summary.stopped_early) == (False, True, True)


def test_only_the_players_own_moves_are_missed():
    games = (played(sw.Pyramid(), sw.bots.coach.without("uncover"), seed) for seed in range(10))
    game = next(game for game in games if summary_of(game).misses)
    draws = [node for node in game.root.line() if node.move == "draw"]
    history_of(game).assisted.update(set(game.root.line()) - set(draws[:1]))
    assert not summary_of(game).misses


@pytest.mark.parametrize("rules", MENU, ids=str)
def test_a_position_and_its_move_outlive_their_game(rules):
    game = sw.Game(rules, seed=3)
    while len(game.moves) < 12 and game.legal_moves():
        game.play(game.legal_moves()[-len(game.moves) % 2 - 1])
    move = game.moves[-1]
    game.undo()
    summary = made_up(("some/tip", 1, 1), rules=rules)
    summary = replace(summary, misses=(miss_at(rules, ("some/tip",), game.position, move),))
    assert from_line(to_line(summary)) == summary
    again, made = summary.missed_at(summary.misses[0])
    assert (sw.picture(again).svg, made) == (sw.picture(game).svg, move)


def test_version_one_opens_and_damage_is_named():
    summary = from_line(VERSION_1)
    both = ("king-tut/draw-three", "pyramid/last-partner")
    assert replace(summary, misses=()) == GameSummary(
        sw.KingTut(), True, False, False, True, True, (Count(both[:1], 5, 2), Count(both, 1, 1))
    )
    with pytest.raises(ValueError, match="not a King Tut deal"):
        summary.missed_at(summary.misses[0])
    for old, new in [("[1,", "[2,"), ("0:5:2", "0:1:2"), ("0:5", "7:5"), ("10011", "1"), ("]]]", "")]:
        with pytest.raises(ValueError, match="cannot be read"):
            from_line(VERSION_1.replace(old, new))


def test_a_miss_is_counted_once_under_the_tip_that_explains_most():
    game = made_up((STOCK, 4, 3), (f"{STOCK} {REVEAL}", 3, 2), (REVEAL, 2, 1))
    assert figures([game] * 10) == [(STOCK, 50, 70), (REVEAL, 10, 30)]
    # Both explain every miss, and one was never kept to.
    assert figures([made_up((STOCK, 4, 0), (f"{STOCK} {REVEAL}", 1, 1))] * 10) == [(REVEAL, 10, 10)]


def test_a_cost_is_the_measured_worth_scaled_by_the_misses():
    worth = Worth(wins=12, least=10, deals=1000, games=10, chances=50, missed=40)
    assert worth.cost(games=20, chances=100, missed=80) == pytest.approx(12)
    assert worth.cost(games=20, chances=400, missed=400) == pytest.approx(12)
    assert worth.cost(games=20, chances=400, missed=80) == pytest.approx(3)
    assert worth.cost(games=20, chances=8, missed=8) == pytest.approx(1.2)
    assert Worth(wins=12, least=10, deals=1000).cost(games=20, chances=100, missed=80) == 0
    assert worth._replace(least=-0.1).cost(games=20, chances=100, missed=80) == 0


def test_every_tip_has_a_worth_and_other_options_use_the_nearest():
    assert list(measured()) == [rules for study in STUDIES.values() for rules in study.games]
    for rules, worths in measured().items():
        assert list(worths) == [tip.lesson for tip in engine_of(rules).strategy.tips.values()]
        uncounted = {lesson for lesson, worth in worths.items() if worth.wins >= 5 and not worth.missed}
        assert uncounted <= {"freecell/count-first"}
    assert worths_for(sw.Klondike(draw=3, passes=3)) is measured()[sw.Klondike(draw=3)]
    assert worths_for(sw.Spider(suits=4)) is measured()[sw.Spider()]
    assert not worths_for(sw.Thirteens())


def test_nothing_is_guessed():
    bad, clean = made_up((STOCK, 6, 6)), made_up((STOCK, 6, 0))
    (few,) = standings([bad] * 7)
    assert (few.needed, few.broken) == (3, ())
    assert words.about_no_habit(few).facts["needed"] == 3
    assert not figures([clean] * 8 + [bad] * 2)
    (worthless,) = standings([made_up((KING, 5, 5))] * 10)
    assert worthless.broken and not worthless.habits
    assert words.about_no_habit(standings([made_up(rules=sw.Thirteens())])[0]).code is words.Say.NO_TIPS


def test_a_habit_is_mended_only_beyond_chance():
    bad, clean = made_up((STOCK, 6, 5)), made_up((STOCK, 6, 0))
    (mended,) = standings([bad] * 30 + [clean] * 10)
    assert not mended.habits
    assert words.about_mended(mended.mended[0]).text.endswith("150 of 180 chances, but lately in 0 of 60.")
    for games in ([clean] * 10 + [bad] * 10, [bad] * 10 + [made_up()] * 9 + [made_up((STOCK, 1, 0))]):
        (unmended,) = standings(games)
        assert unmended.habits and not unmended.mended


def test_results_are_by_rules_and_three_habits_at_most_are_named():
    tips = [(f"klondike/{name}", 9, 9) for name in ("hold-back", "dig-deep", "stock-can-wait", "reveal")]
    games = [made_up(*tips, won=mark == "W") for mark in "WWW-W-----WW"]
    found = standings([made_up(rules=sw.Links()), *games])
    assert [(one.played, one.won, one.streak, one.best_streak) for one in found] == [
        (12, 6, 2, 3),
        (1, 0, 0, 0),
    ]
    assert [one.trend for one in found] == [((6, 4, 6), (6, 2, 6)), ()]
    assert [habit.tip for habit in costliest(found)] == [STOCK, REVEAL, "klondike/dig-deep"]
    said = "You played from the stock too soon in 108 of 108 chances. That costs about 13 wins in 100."
    assert words.about_habit(costliest(found)[0]).text == said
