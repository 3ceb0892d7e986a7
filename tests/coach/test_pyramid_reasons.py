"""Every sentence of a Pyramid or King Tut hint, cause or proof is true of its position."""

import random
from functools import cache
from types import SimpleNamespace

import pytest

import solitaire_widget as sw
from solitaire_widget.coach.judge.plans import plan_from
from solitaire_widget.coach.solve import outcome_of
from solitaire_widget.core.advice import Common
from solitaire_widget.core.cards import DECK
from solitaire_widget.core.engine import engine_of
from solitaire_widget.core.work import run_to_end
from solitaire_widget.games.pairs.sentences import Shared
from solitaire_widget.games.rows.strategy.sentences import Say
from tests.coach.claims import as_moves
from tests.coach.pyramid_claims import left, names_only_shown_cards, places, verify
from tests.solver.pyramids import PYRAMID_RULES, can_be_won, late_pyramid
from tests.support import played

GAMES = [sw.Pyramid(), sw.Pyramid(None, clear_all=True), sw.KingTut()]


def check(reason, game, line=()):
    it = SimpleNamespace(start=game, now=game.position, move=line[0] if line else None, line=line)
    it.lost, it.kept, it.used = [], [], []
    assert names_only_shown_cards(reason, game), reason
    used = verify(reason, it)
    for position in set(it.lost):
        assert run_to_end(outcome_of(engine_of(game.rules), position, True, 50_000)) == "loss", reason
    return [*used, reason.tip]


def check_position(game, chance):
    """Set the tips' plan against another, either way round, as the judge might."""
    strategy, seen, moves = engine_of(game.rules).strategy, game.seen, game.legal_moves()
    plan, advice = plan_from(seen).moves, strategy.advise(seen, moves)
    if not plan:
        return check(advice.reason, game)
    used = check(strategy.why_best(seen, moves, plan, ()), game, plan)
    if others := [move for move in moves if move != plan[0]]:
        other = plan_from(seen, [chance.choice(others)]).moves
        for worse, better in ((other, plan), (plan, other)):
            if cause := strategy.why_worse(seen, worse, better):
                used += check(cause, game, better)
        used += check(strategy.why_best(seen, moves, other, plan), game, other)
    return used


@cache
def said_in(rules):
    """The codes and tips that some games needed. They stray from the tips now and then."""
    used = set()
    for seed in range(40):
        chance = random.Random(seed)
        game = late_pyramid(chance, rules, 10) if seed % 8 else sw.Game(rules, seed=seed)
        for _ in range(45):
            used.update(check_position(game, chance))
            if (move := sw.bots.coach(game.seen, moves := game.legal_moves())) is None:
                break
            game.play(move if chance.random() < 0.9 else chance.choice(moves))
    return used


@cache
def proofs_in(rules):
    strategy, used = engine_of(rules).strategy, set()
    for seed in range(150):
        game = sw.Game(rules, seed=seed)
        if proof := strategy.why_lost(game.position):
            assert sw.solve(game, nodes=50_000).outcome == "loss"
            it = SimpleNamespace(start=game, now=game.position, lost=[], kept=[], used=[])
            used.update(verify(proof, it))
            if proof.parts[-1].code is Shared.NONE_FIRST:
                moves = game.legal_moves()
                used.update(check(strategy.why_best(game.seen, moves, moves[:1], ()), game, moves[:1]))
    return used


@pytest.mark.proof
@pytest.mark.parametrize("rules", GAMES, ids=str)
def test_every_sentence_is_true_and_names_only_cards_that_have_shown(rules):
    assert len(said_in(rules)) > 15


def test_a_proof_of_a_lost_deal_is_true():
    assert {Shared.NEEDS, Shared.NONE_FIRST} <= proofs_in(sw.Pyramid())


def cause_in(rows, stock, waste, worse, better):
    """The codes that the cause of one move needs, in a small game of Pyramid."""
    rows = [*rows, *("-- " * size for size in range(len(rows) + 1, 8))]
    present = " ".join([*rows, stock, waste]).split()
    cleared = [card for card in DECK if str(card) not in present]
    game = sw.Game(sw.Pyramid(), deal=sw.Deal(rows, stock, waste=waste, cleared=cleared))
    parse = engine_of(game.rules).referee.parse
    worse, better = ([parse(game.position, move) for move in line.split()] for line in (worse, better))
    return check(engine_of(game.rules).strategy.why_worse(game.seen, worse, better), game, better)


def test_a_draw_is_for_the_card_that_clears_the_pyramid_and_not_for_one_in_reach():
    moves = (
        "KC 3C+TS 4S+9S AD+QD 2S+JS draw draw 5D+8S 5C+8C KH AH+QC KS draw draw 2D+JC 6C+7C KD 4H+9H draw "
        "draw 2H+JD 3D+TH draw draw draw draw draw draw draw 5H+8D draw 4C+9C 2C+JH 6S+7S redeal 6D+7D draw "
        "draw draw draw 3H+TC "
    )
    game = played(sw.Game(sw.Pyramid(), seed=3), moves)
    plan = as_moves(game, "draw 3S+TD AC+QH")
    reason = engine_of(game.rules).strategy.why_best(game.seen, game.legal_moves(), plan, ())
    assert (
        check(reason, game, plan)[:2] == [Say.TURN_TO, Say.ON_THE_WAY] and str(reason.facts["card"]) == "AC"
    )


def test_every_code_is_checked():
    used = proofs_in(sw.Pyramid()).union(
        *map(said_in, GAMES),
        cause_in(["KS", "KH KD", "5S KC 4S", "9H -- -- 8D"], "4H", "9C", "4H+9C", "4H+9H"),
        cause_in(["9H"], "", "4S", "redeal", "4S+9H"),
        cause_in(["8D", "9H --"], "4H", "9C 5S 4S", "4H+9H", "4S+9H 5S+8D"),
    )
    tallied = {Say.PYRAMID_PAIRS, Say.ENOUGH_PARTNERS}
    assert {*Say, *Shared, Common.WON, Common.NO_LEGAL_MOVE} - used - tallied <= {Shared.NONE_LEFT}


@pytest.mark.parametrize("rules", PYRAMID_RULES, ids=str)
def test_a_harmless_move_keeps_a_win_and_the_coach_gives_up_only_a_lost_game(rules):
    strategy, referee, chance = engine_of(rules).strategy, engine_of(rules).referee, random.Random(1)
    harmless = given_up = 0
    for _ in range(25):
        game = late_pyramid(chance, rules, 6)
        while (move := sw.bots.coach(game.seen, moves := game.legal_moves())) is not None:
            safe = [move for move in moves if strategy.is_harmless(game.seen, move)]
            if safe and sw.solve(game, nodes=5000).outcome == "win":
                after = referee.apply(game.position, chance.choice(safe))
                assert can_be_won(rules, strategy.plainest(after)), sw.dumps(game)
                harmless += 1
            game.play(move)
            assert len(game.moves) < 150
        if game.status != "won":
            assert not can_be_won(rules, game.position), sw.dumps(game)
            given_up += 1
    assert harmless >= 5 and given_up >= 2


@pytest.mark.parametrize("rules", [sw.Pyramid(None), sw.Pyramid(None, True), sw.KingTut()], ids=str)
def test_no_bot_goes_round_a_dead_stock(rules):
    coach = sw.bots.coach
    for bot in (sw.bots.greedy, coach.without(*coach.tips(rules)), *map(coach.without, coach.tips(rules))):
        endings = {row["ending"] for row in sw.simulate(rules, bot, 8, progress=False).rows}
        assert endings <= {"won", "stuck", "gave up"}


@pytest.mark.parametrize("rules", [sw.Pyramid(), sw.KingTut()], ids=str)
def test_each_tip_changes_the_play(rules):
    def play(bot):
        results = sw.simulate(rules, bot, 6, progress=False)
        return [results.game(row["game"]).moves for row in results.rows]

    usual = play(sw.bots.coach)
    assert all(play(sw.bots.coach.without(tip)) != usual for tip in sw.bots.coach.tips(rules))


def test_the_tally_counts_each_family():
    for seed in range(20):
        game = late_pyramid(random.Random(seed), sw.Pyramid(), 10)
        tally, pyramid = engine_of(game.rules).strategy.tally(game.seen), places(game.position)
        for low, (_, inside, outside, pairs) in enumerate(tally.rows, 1):
            family = [card in pyramid for card in left(game.position) if card.rank in (low, 13 - low)]
            assert (int(inside), int(outside)) == (family.count(True), family.count(False))
            assert int(pairs) == max(int(inside) - int(outside), 0) // 2
        total = sum(int(row[3]) for row in tally.rows)
        assert tally.summary == (Say.PYRAMID_PAIRS(number=total) if total else Say.ENOUGH_PARTNERS()).text
