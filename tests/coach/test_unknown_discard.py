"""With cards of the waste or the discard never named, the coach of a pairing game says only what is known."""

from collections import Counter

import pytest

import solitaire_widget as sw
from solitaire_widget.coach.judge.layouts import laid_out, layouts_for
from solitaire_widget.coach.judge.plans import plan_from
from solitaire_widget.core.cards import KING, UNKNOWN, is_unknown
from solitaire_widget.core.deal import cards_in
from solitaire_widget.core.engine import engine_of, referee_of
from solitaire_widget.core.unknown import blank_deal, with_cards
from solitaire_widget.games.links.strategy.face_up import in_stock
from solitaire_widget.games.pairs.sentences import Shared
from solitaire_widget.games.rows.strategy.cards_left import cards_left
from solitaire_widget.games.rows.strategy.lost import as_shown
from tests.conformance.test_following import followed, name_from


def forgetful(rules, seed, forget):
    """Each position of a game played by the tips, and a copy without the stock and the cards in `forget`."""
    for real, _ in followed(rules, seed, 45):
        deal = referee_of(rules).deal_of(real.position)
        lost = {*deal.stock[rules.name == "pyramid" :], *forget(deal)}
        changes = {place: UNKNOWN for place, card in enumerate(cards_in(deal)) if card in lost}
        if real.status == "playing":
            yield real, sw.Game(rules, deal=with_cards(deal, changes))


def said(game):
    """The hint's reason, any proof of a loss, and what is held against each other move."""
    strategy, seen, moves = engine_of(game.rules).strategy, game.seen, game.legal_moves()
    usual = plan_from(seen).moves
    reasons = [strategy.why_best(seen, moves, usual, ()) if usual else strategy.why_no_move(seen, moves)]
    reasons += [strategy.why_worse(seen, plan_from(seen, (move,)).moves, usual) for move in moves]
    return " ".join(reason.text for reason in (*reasons, strategy.why_lost(game.position)) if reason)


FORGETTING = {
    "waste": lambda deal: deal.waste[:-1],
    "discard": lambda deal: deal.cleared,
    "both, but for one card": lambda deal: deal.waste[:-1] + deal.cleared[1:],
}


@pytest.mark.parametrize("forget", FORGETTING.values(), ids=FORGETTING)
@pytest.mark.parametrize("rules", [sw.Links(), sw.Pyramid(clear_all=True), sw.KingTut()], ids=repr)
def test_no_card_is_placed_and_no_game_given_up_by_a_guess(rules, forget):
    strategy, checked = engine_of(rules).strategy, 0
    for real, game in (pair for seed in (3, 8) for pair in forgetful(rules, seed, forget)):
        if not (game.position.stock and any(map(is_unknown, game.position.waste + game.position.discard))):
            continue
        words, checked = said(game), checked + 1
        for claim in (
            "still holds",
            "Hope for",
            "is drawn next",
            "in the stock.",
            "from the stock.",
            "stock holds",
        ):
            assert claim not in words
        if strategy.move_for(real.seen, real.legal_moves()):
            assert plan_from(game.seen).moves
        assert not strategy.why_lost(game.position) or strategy.why_lost(real.position)
    assert checked > 10


def test_links_plays_out_its_table_when_the_stock_has_gone():
    deal = sw.Deal(
        ["7H 6C", "5S 7D", "8D", "6S", "", "", ""], waste="? 2C", cleared=["?"] * 44, hidden=[0] * 7
    )
    game = sw.Game(sw.Links(), deal=deal)
    assert sw.hint(game).move and "only a guess" in sw.hint(game).reason
    assert engine_of(game.rules).strategy.tally(game.seen) is None


@pytest.mark.parametrize("rules", [sw.Links(), sw.Pyramid(), sw.Thirteens()], ids=repr)
def test_an_unknown_discard_is_only_ever_imagined_as_pairs_and_kings(rules):
    *_, (real, _) = followed(rules, 3, 12)
    deal = referee_of(rules).deal_of(real.position)
    lost = {*deal.stock[1:], *deal.cleared[1:]}
    changes = {place: UNKNOWN for place, card in enumerate(cards_in(deal)) if card in lost}
    seen, discards = sw.Game(rules, deal=with_cards(deal, changes)).seen, set()
    for layout in layouts_for(seen, 20, 0)[0]:
        position = laid_out(seen, layout)
        gone = Counter(card.rank for card in position.discard)
        assert all(gone[rank] == gone[KING - rank] for rank in range(1, KING))
        assert sorted(cards_in(referee_of(rules).deal_of(position))) == sorted(referee_of(rules).deck)
        discards.add(frozenset(position.discard))
    assert len(discards) > 5


def test_a_partner_that_may_have_gone_is_not_promised():
    game = list(forgetful(sw.Pyramid(), 3, FORGETTING["discard"]))[10][1]
    unseen = [card for card in cards_left(game.seen).talon if card not in cards_in(game.deal)]
    assert Shared.word(as_shown(game.seen, unseen[:1]), "").startswith("perhaps a")


def test_a_rank_named_with_no_suit_gives_none_to_the_stock():
    game = sw.Game(sw.Links(), deal=blank_deal(sw.Links()))
    name_from(sw.Game(sw.Links(), seed=3), game, ranks_alone=True)
    named = {card.rank for pile in game.position.columns for card in pile}
    assert {card.suit for card in in_stock(game.seen) if card.rank in named} == {"X"}
