"""The judge: fair, repeatable, and never in a circle."""

import random

import pytest

import solitaire_widget as sw
from solitaire_widget.coach.judge import trial
from solitaire_widget.coach.judge.choice import choose
from solitaire_widget.coach.judge.layouts import layouts_for
from solitaire_widget.coach.judge.rating import confirm, rate
from solitaire_widget.coach.simulation.playout import play_out
from solitaire_widget.coach.solve import outcome_of
from solitaire_widget.core.advice import Strategy
from solitaire_widget.core.engine import engine_of
from solitaire_widget.core.game import game_at
from solitaire_widget.core.work import run_to_end
from tests.support import ALL_RULES, MAIN_RULES, played, reshuffled, table, wander


def after_the_coach(rules, seed, moves):
    game = sw.Game(rules, seed=seed)
    for _ in range(moves):
        game.play(sw.bots.coach(game.seen, game.legal_moves()))
    return game


def verdicts(game):
    return {row["move"]: row["verdict"] for row in sw.analyse(game).rows}


def links_ending():
    """The 6 and the 7 in the stock each need one of the two on the table."""
    return table("6H", "7S", "", "", "", "", "", stock="6C 7D", cleared="...", rules="links")


@pytest.mark.parametrize("rules", MAIN_RULES, ids=str)
def test_it_cannot_see_the_hidden_cards_and_remembering_changes_nothing(rules):
    game = after_the_coach(rules, 42, 9)
    before, first = sw.dumps(game), sw.analyse(game, layouts=10)
    trial._remembered.clear()
    twin = game_at(rules, reshuffled(game, random.Random(1)), game.auto)
    assert twin.position != game.position and sw.analyse(twin, layouts=10).rows == first.rows
    assert sw.dumps(game) == before and {row["layouts"] for row in first.rows} == {10}


@pytest.mark.parametrize("rules", MAIN_RULES, ids=str)
def test_the_best_row_is_the_hint_and_the_experts_move(rules):
    game = after_the_coach(rules, 42, 12)
    analysis, hint = sw.analyse(game), sw.hint(game)
    assert analysis.best == hint.move == sw.bots.expert(game.seen, game.legal_moves())
    assert (analysis.rows[0]["verdict"], analysis.rows[0]["reason"]) == ("best", hint.reason)
    others = [row["wins"] for row in analysis.rows[1:]]
    assert others and others == sorted(others, reverse=True)


def test_with_few_cards_unseen_it_tries_every_layout():
    analysis = sw.analyse(links_ending())
    rows = [(row["move"], row["wins"], row["layouts"], row["verdict"]) for row in analysis.rows]
    assert rows == [("draw", 2, 2, "best"), ("6H+7S", 0, 2, "mistake")]
    assert "in all 2 ways" in repr(analysis) and "not your own chance" in analysis._repr_html_()


def test_a_move_that_loses_only_to_the_hidden_cards_is_not_blamed():
    # Either red 8 turns a card over, and only one has a place. Nothing that shows tells them apart.
    game = table("9S", "? 8H", "? 8D", "? ? ? KC", "? ? ? ? KS", "? ? ? ? ? QS", "? ? ? ? ? ? QC")
    found = verdicts(game)
    assert {found["8H>9S"], found["8D>9S"]} <= {"best", "fine"}


def test_a_mistake_holds_on_fresh_layouts():
    game = after_the_coach(sw.Links(), 42, 12)
    rating = run_to_end(rate(game.seen, game.legal_moves()[0]))
    again = run_to_end(confirm(game.seen, rating))
    assert (rating.verdict, again.verdict, again.layouts) == ("mistake", "mistake", 60)
    assert not set(layouts_for(game.seen, 40, 0)[0]) & set(layouts_for(game.seen, 60, 1)[0])


def test_a_loss_that_is_not_proved_is_never_called_a_mistake(monkeypatch):
    def unsure(engine, position, auto, nodes):
        outcome, visited = yield from real(engine, position, auto, nodes)
        return outcome.replace("loss", "unknown"), visited

    real = trial.verdict_of
    monkeypatch.setattr(trial, "verdict_of", unsure)
    monkeypatch.setattr(trial, "_remembered", type(trial._remembered)())
    game = links_ending()
    move = next(move for move in game.legal_moves() if move == "6H+7S")
    assert run_to_end(rate(game.seen, move)).verdict == "can't tell"
    assert verdicts(game)[move] == "doubtful"  # It does break the count.


@pytest.mark.proof
@pytest.mark.parametrize("rules", ALL_RULES[::3], ids=str)
def test_following_it_never_goes_in_a_circle(rules):
    game, met = sw.Game(rules, seed=42, auto=getattr(rules, "take_back", True)), set()
    while (choice := run_to_end(choose(game.seen, 6))).plan.moves:
        assert game.position not in met
        met.add(game.position)
        game.play(choice.plan.moves[0])
    assert len(met) > 5


def test_it_wins_a_links_deal_that_the_tips_lose():
    endings = [play_out(sw.Links(), True, bot, 13).ending for bot in (sw.bots.coach, sw.bots.expert)]
    assert endings == ["gave up", "won"]


def spares_the_judge(rules):
    kind = type(engine_of(rules).strategy)
    return (kind.is_harmless, kind.plainest) != (Strategy.is_harmless, Strategy.plainest)


@pytest.mark.proof
@pytest.mark.parametrize("rules", list(filter(spares_the_judge, ALL_RULES)), ids=str)
def test_a_harmless_move_and_the_plainest_position_change_no_outcome(rules):
    engine, checked = engine_of(rules), 0

    def outcome(position):
        return run_to_end(outcome_of(engine, position, False, 300))

    for seed in range(2):
        for game in wander(sw.Game(rules, seed=seed, auto=False), seed, 60):
            harmless = [move for move in game.legal_moves() if engine.strategy.is_harmless(game.seen, move)]
            if harmless:
                after = [engine.referee.apply(game.position, move) for move in harmless]
                positions = [game.position, engine.strategy.plainest(game.position), *after]
                assert not {"win", "loss"} <= set(map(outcome, positions)), sw.dumps(game)
                checked += 1
    assert checked


def test_a_hint_keeps_to_its_run_of_draws():
    game, runs = sw.Game(sw.Klondike(draw=3), seed=5), 0
    while runs < 3 and (plan := run_to_end(choose(game.seen, 10)).plan.moves):
        game.play(plan[0])
        if plan[0].card is None and len(plan) > 2:
            assert run_to_end(choose(game.seen, 10)).plan.moves == plan[1:]
            runs += 1
    assert runs == 3


def test_an_ended_game_has_no_rows_and_bad_arguments_are_named():
    game = links_ending()
    for move in ("draw", "6C+7S", "draw", "6H+7D"):
        game.play(move)
    analysis = sw.analyse(game)
    assert (analysis.best, analysis.rows, repr(analysis)) == (None, [], "The game is won.")
    with pytest.raises(ValueError, match="layouts must be"):
        sw.analyse(game, layouts=0)
    with pytest.raises(TypeError, match="needs a Game"):
        sw.analyse("links")


def test_a_hopeless_position_is_called_hopeless():
    game = played(
        sw.Game(sw.Klondike(draw=3), seed=4),
        "9S>TD 8H>9S QH>KC TD>JS 5D>6S KC>3 6S>7D JC>QH draw 7S>8H draw draw draw draw JH>QC TC>JH 9D>TC "
        "draw draw 4C>5D 2D>F redeal draw 8C>9D 7D>8C draw 3C>4D draw draw draw redeal KD>2 QS>KD 6D>7S "
        "draw 8D>9C draw 2H>3C 2C>F draw 3D>F draw draw 5S>6D 4D>5S redeal draw draw",
    )
    rows = sw.analyse(game, layouts=4).rows
    assert rows[0]["wins"] == 0 and rows[0]["reason"].startswith("The solver found no win")
