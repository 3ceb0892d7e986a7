"""Every sentence of the TriPeaks coach is true on the cards, and its quick player is the coach."""

from collections import Counter, defaultdict
from itertools import permutations
from types import SimpleNamespace

import pytest

import solitaire_widget as sw
from solitaire_widget.coach.new_deals import GRADES, has_grade
from solitaire_widget.core.advice import Common
from solitaire_widget.core.engine import engine_of, referee_of
from solitaire_widget.core.unknown import map_cards
from solitaire_widget.core.work import run_to_end
from solitaire_widget.games.tripeaks.reasons import Say
from tests.coach.claims import Checks, cards_in
from tests.tripeaks import (
    all_under,
    are_neighbours,
    can_win,
    chain_from,
    ending,
    face_up,
    on_table,
    turned,
    unseen_cards,
)

check = Checks()


def after(it, cards):
    """Only cards that are face up now may be named."""
    referee, position = referee_of(it.rules), it.now
    assert set(cards) <= set(face_up(position))
    for card in cards:
        position = referee.apply(position, referee.legal(position, str(card)))
    return position


def staying(it, cards):
    after(it, cards)
    return [card for card in face_up(it.now) if card not in cards]


def neighbours(it, cards, among):
    return [one for one in among if any(are_neighbours(it.rules, one.rank, card.rank) for card in cards)]


def layouts(it):
    cards = unseen_cards(it.now)
    swaps = [dict(zip(cards, order, strict=True)) for order in permutations(cards)]
    return [map_cards(it.now, lambda card, swap=swap: swap.get(card, card)) for swap in swaps]


def wins_after(rules, positions, move):
    """Of positions that look alike, the most that one player, who cannot tell them apart, can win."""
    referee, alike, total = referee_of(rules), defaultdict(list), 0
    for position in positions:
        alike[referee.seen(end := referee.apply(position, move), False)].append(end)
    for group in alike.values():
        best = max((wins_after(rules, group, move) for move in referee.legal_moves(group[0])), default=0)
        total += len(group) if referee.won(group[0]) else best
    return total


@check(Say.NOTHING_FITS)
def _(it, wanted):
    assert set(wanted) == {r for r in range(1, 14) if are_neighbours(it.rules, r, it.now.waste[-1].rank)}
    assert it.start.legal_moves() == ["draw"]


@check(Say.PLAYS)
def _(it, card, top):
    assert it.better == str(card) and top == it.now.waste[-1]
    it.end = after(it, [card])


@check(Say.CHAIN)
def _(it, chain, length):
    it.end = after(it, chain)
    assert it.end.chain - it.now.chain == length and it.better == str(chain[0])


@check(Say.CHAIN_TURNS)
def _(it):
    assert it.facts[Say.CHAIN_TURNS]["turned"] == turned(it.now, it.end) > 0


@check(Say.WAITS)
def _(it, cards):
    assert it.better == "draw" and {*map(str, cards), "draw"} == set(it.start.legal_moves())


@check(Say.PASSES_OVER)
def _(it, chain):
    assert after(it, chain) and it.better == str(chain[0])


@check(Say.SHORTER)
def _(it, card, length):
    assert chain_from(it.start, referee_of(it.rules).legal(it.now, str(card))) == length
    assert length < it.facts[Say.CHAIN]["length"]


@check(Say.TURNS_FEWER, Say.TURNS_MORE)
def _(it):
    facts = it.facts[Say.TURNS_FEWER]
    fewer, more = (turned(it.now, after(it, facts[whose])) for whose in ("mine", "theirs"))
    assert facts["fewer"] == fewer < more == it.facts.get(Say.TURNS_MORE, {"more": more})["more"]


@check(Say.LEAVES)
def _(it, mine, other):
    assert other in staying(it, mine)
    it.mine = mine


@check(Say.FEWER_UNDER)
def _(it, card, other, fewer, more):
    assert card in it.mine and fewer == len(all_under(it.now, card)) < more == len(all_under(it.now, other))


@check(Say.SCARCE)
def _(it, card, other, fewer, more):
    counts = [len(neighbours(it, [one], unseen_cards(it.now))) for one in (other, card)]
    assert card in it.mine and counts == [fewer, more] and fewer < more


@check(Say.FEWER_RANKS)
def _(it, mine, theirs, fewer, more):
    assert [len({card.rank for card in staying(it, one)}) for one in (mine, theirs)] == [fewer, more]
    assert fewer < more


@check(Say.FEWER_FIT)
def _(it, mine, theirs, fewer, more, unseen):
    cards = unseen_cards(it.now)
    assert [len(neighbours(it, staying(it, one), cards)) for one in (mine, theirs)] == [fewer, more]
    assert fewer < more and unseen == len(cards)


@check(Say.UNSEEN)
def _(it, ranks):
    assert ranks == sorted(card.rank for card in unseen_cards(it.now))


@check(Say.WINS_MORE, Say.ONLY_ONE_WINS)
def _(it, move, better, fewer, more, orders):
    ways = layouts(it)
    assert len(ways) == (orders or 1)
    assert (
        (fewer or 0) == wins_after(it.rules, ways, move) < (more or 1) == wins_after(it.rules, ways, better)
    )


@check(Say.STRANDED)
def _(it, cards, wanted, left):
    found = neighbours(it, cards, [*on_table(it.now), *it.now.stock, it.now.waste[-1]])
    assert left == len(found) < len(cards) and set(cards) <= set(face_up(it.now))
    assert all(are_neighbours(it.rules, rank, card.rank) for rank in wanted for card in cards)


@check(Say.COUNTED_OUT)
def _(it):
    assert not any(can_win(it.rules, layout) for layout in layouts(it))


@check(Say.LOST, Common.NO_LEGAL_MOVE)
def _(it):
    assert sw.solve(it.start, nodes=200_000).outcome == "loss"


@check(Common.WON)
def _(it):
    assert it.start.status == "won"


def verified(game, reason, better):
    facts = {part.code: part.facts for part in reason.parts}
    assert not set(cards_in(reason.text)) & set(unseen_cards(game.position))
    it = SimpleNamespace(start=game, rules=game.rules, now=game.position, better=better, facts=facts)
    return check.verify(reason, it)


def said_in(game):
    """The hint, and what is held against each other move."""
    strategy = engine_of(game.rules).strategy
    move, reason = strategy.advise(game.seen, game.legal_moves())
    codes = verified(game, reason, move)
    for other in game.legal_moves() if move else ():
        if cause := strategy.why_worse(game.seen, [other], [move]):
            assert cause.tip in {tip.lesson for tip in strategy.tips.values()}
            codes += verified(game, cause, move)
    return move, codes


def test_every_sentence_is_true():
    said = Counter()
    for seed in range(35):
        game = sw.Game(sw.TriPeaks(wrap=seed % 5 > 0), seed=seed)
        while True:
            move, codes = said_in(game)
            said.update(codes)
            if not move:
                break
            game.play(move)
    for game in (
        ending("5H 3D --", stock="2C", top="4H"),
        ending("JH 9S --", stock="2C 8C", top="TS"),
        ending("QC 2D --", "3S -- -- -- -- --", stock="4D AD 9D", top="3H"),
    ):
        said.update(said_in(game)[1])
    assert set(Say) - set(said) == {Say.TALLY}


def test_the_count_is_of_the_unseen_cards():
    game = sw.Game(sw.TriPeaks(), seed=1681)
    while move := sw.hint(game).move:
        tally, cards = engine_of(game.rules).strategy.tally(game.seen), unseen_cards(game.position)
        ranks, fit = Counter(card.rank for card in cards), neighbours(game, face_up(game.position), cards)
        assert [int(row[1]) for row in tally.rows] == [ranks[rank] for rank in range(1, 14)]
        assert tally.summary.startswith(f"{len(fit)} of the {len(cards)} unseen")
        game.play(move)


@pytest.mark.parametrize("grade", GRADES)
def test_every_grade_of_deal_is_common(grade):
    assert any(run_to_end(has_grade(sw.Game(sw.TriPeaks(), seed=seed), grade)) for seed in range(20))


@pytest.mark.parametrize("rules", [sw.TriPeaks(), sw.TriPeaks(wrap=False)], ids=repr)
def test_playing_on_wins_just_the_games_that_the_coach_wins(rules):
    rows = sw.simulate(rules, sw.bots.coach, 40, n_jobs=1, progress=False).rows
    player = engine_of(rules).strategy.player
    found = [run_to_end(player.wins(sw.Game(rules, seed=row["seed"]).position)) for row in rows]
    assert found == [row["won"] for row in rows] and len(set(found)) == 2
