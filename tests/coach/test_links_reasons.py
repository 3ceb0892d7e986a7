"""Every sentence of a Links hint, cause or proof, and every cell of the count, is true of its position."""

import json
import random
from pathlib import Path
from types import SimpleNamespace

import pytest

import solitaire_widget as sw
from solitaire_widget.coach.hint import suggesting
from solitaire_widget.coach.judge.plans import plan_from
from solitaire_widget.coach.judge.rating import rate
from solitaire_widget.coach.judge.reasons import cause_of
from solitaire_widget.core.advice import Common
from solitaire_widget.core.cards import DECK
from solitaire_widget.core.engine import engine_of
from solitaire_widget.core.work import run_to_end
from solitaire_widget.games.links.strategy.lost import summary
from solitaire_widget.games.links.strategy.sentences import Say
from solitaire_widget.games.pairs.sentences import Shared
from tests.coach.links_claims import is_lost, number_of, on_table, played, table_pairs, verify
from tests.solver.positions import late_links

STRATEGY = engine_of(sw.Links()).strategy
LESSONS = set(sw.lessons())


def verified(reason, game, plan=()):
    move = plan[0] if plan else None
    return verify(reason, SimpleNamespace(start=game, now=game, move=move, line=plan, used=[], couple=()))


def check(reason, game, plan=()):
    shown = set(map(str, (*on_table(game.position), *game.position.waste)))
    assert reason.tip in LESSONS
    assert shown.issuperset(reason.highlights) and all(shown.issuperset(arrow) for arrow in reason.arrows)
    return verified(reason, game, plan)


def check_count(game):
    tally, position = engine_of(game.rules).strategy.tally(game.seen), game.position
    assert tally.head == ("Family", "Need partners", "Table pairs")
    assert " ".join("+".join(row[0].splitlines()) for row in tally.rows) == "A+Q 2+J 3+10 4+9 5+8 6+7"
    for low, (_, needy, pairs) in enumerate(tally.rows, 1):
        spare = table_pairs(position, low)
        assert int(needy) == number_of(position.stock + position.waste, low, 13 - low)
        assert pairs == (str(spare) if spare >= 0 else "short")
    said = summary(game.seen)
    assert tally.summary == said.text
    assert any(row[2] == "short" for row in tally.rows) == (said.code is Shared.LOST)
    return verified(said, game)


def check_position(game, chance):
    """Set the tips' plan against another, either way round, as the judge might. Give the codes used."""
    seen, moves = game.seen, game.legal_moves()
    plan, advice = plan_from(seen).moves, STRATEGY.advise(seen, moves)
    used = check_count(game) + verified(advice.reason, game, plan)
    if proof := STRATEGY.why_lost(game.position):
        assert is_lost(game) and proof.code is not Shared.LOST
        used += check(proof, game)
    if not plan:
        return used
    hint = STRATEGY.why_best(seen, moves, plan, ())
    used += check(hint, game, plan)
    assert proof or hint.text.count(".") <= 2
    if others := [move for move in moves if move != plan[0] and not proof]:
        other = plan_from(seen, [chance.choice(others)]).moves
        if cause := STRATEGY.why_worse(seen, other, plan):
            assert cause.highlights
            used += check(cause, game, plan)
        if other[-1] == "draw" and plan[0].kind != "king":
            used += check(STRATEGY.why_best(seen, moves, other, plan), game, other)
    return used


def careless(game):
    return STRATEGY.advise(game.seen, game.legal_moves(), ["count"])


def follow_tips(seed):
    """Check one game, which strays from the tips now and then."""
    chance, used = random.Random(seed), set()
    game = sw.Game(sw.Links(), **({"seed": seed} if seed % 2 else {"deal": late_links(chance, 10)}))
    while True:
        used.update(check_position(game, chance))
        moves = game.legal_moves()
        if (move := STRATEGY.move_for(game.seen, moves)) is None:
            return used
        game.play(move if chance.random() < 0.9 else chance.choice(moves))


@pytest.mark.proof
def test_every_sentence_is_true():
    used = set().union(*map(follow_tips, range(80)))
    # A pair that breaks the count is advised only with that tip switched off.
    game = next(
        g
        for seed in range(80)
        if (g := sw.Game(sw.Links(), seed=seed)) and careless(g).reason.code is Say.PAIR
    )
    used.update(check(careless(game).reason, game, [careless(game).move]))
    assert {*Say, *Shared, Common.WON, Common.NO_LEGAL_MOVE} - used <= {Shared.NONE_LEFT, Say.GUESSED}


def test_a_partner_in_the_same_pile_was_never_a_table_pair():
    piles = ["5C QD 5H 2C", "QH 8C JH JS QC", "2S AS 8D KC QS", "", "", "", ""]
    stock, waste = ["AD", "JC", "AH", "KD"], ["5D", "2H", "8H", "AC"]
    left = {*" ".join(piles).split(), *stock, *waste}
    cleared = [card for card in DECK if str(card) not in left]
    deal = sw.Deal([pile.split() for pile in piles], stock, waste=waste, cleared=cleared, hidden=[0] * 7)
    game = sw.Game(sw.Links(), deal=deal)
    one, other = (plan_from(game.seen, [move]).moves for move in game.legal_moves()[:2])
    for plan, rival in ((one, other), (other, one)):
        assert check(STRATEGY.why_best(game.seen, game.legal_moves(), plan, rival), game, plan)


def test_the_hint_is_given_in_these_words():
    game = sw.Game(sw.Links(), deal=late_links(random.Random(4), 10))
    while (hint := sw.hint(game)).move:
        assert hint.tip in LESSONS
        game.play(hint.move)
    reason = run_to_end(suggesting(game.seen)).reason
    assert hint.reason == reason.text and verified(reason, game)


def test_the_hint_and_the_review_give_one_cause_for_one_move():
    moves = "draw 2C+JC draw 3D+TC 5S+8C 6D+7D draw draw KC draw draw draw 3S+TS draw 4H+9D AS+QS 6C+7C"
    game = played(sw.Game(sw.Links(), seed=13), *moves.split())
    rating = run_to_end(rate(game.seen, next(move for move in game.legal_moves() if move == "5C+8H")))
    cause, warning = cause_of(game.seen, rating), run_to_end(suggesting(game.seen)).reason.parts[-1]
    assert check(cause, game, rating.better.moves)
    assert cause.code is Say.ONE_PARTNER_LEFT and warning.facts == {**cause.facts, "would": True}
    words = "5♥ with only one partner, 8♠, which more draws will bury."
    assert (cause.parts[0].text, warning.text) == (f"5♣+8♥ leaves {words}", f"5♣+8♥ would leave {words}")


def keeps_count(game, move):
    return not move.other or table_pairs(played(game, move).position, move.card.rank) >= 0


@pytest.mark.proof
def test_most_of_the_judges_mistakes_get_a_true_cause():
    """The players keep the count, since a broken count is the easiest cause to find."""
    explained = []
    for seed in range(40):
        game, chance = sw.Game(sw.Links(), deal=late_links(random.Random(seed), 12)), random.Random(seed)
        while (moves := game.legal_moves()) and not STRATEGY.why_lost(game.position):
            move = chance.choice([move for move in moves if keeps_count(game, move)] or moves)
            if (rating := run_to_end(rate(game.seen, move, 10))).verdict == "mistake":
                cause = cause_of(game.seen, rating)
                explained.append(bool(cause and check(cause, game, rating.better.moves)))
            game.play(move)
    assert len(explained) >= 10 and sum(explained) >= 0.8 * len(explained)


def test_nine_in_ten_lost_deals_get_a_proof_and_no_other_deal_does():
    proved = {"win": [], "loss": []}
    for line in (Path(__file__).parents[1] / "data" / "links.jsonl").read_text().splitlines():
        deal = json.loads(line)
        game = sw.Game(sw.Links(), deal=sw.Deal(deal["tableau"], deal["stock"]))
        proved[deal["verdict"]].append(STRATEGY.why_lost(game.position) is not None)
    assert proved["win"] and not any(proved["win"])
    assert sum(proved["loss"]) >= 0.9 * len(proved["loss"]) > 0
