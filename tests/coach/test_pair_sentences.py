"""Knots, on tables small enough to check by eye, and sentences whose words depend on their facts."""

from solitaire_widget.core.cards import parse_card
from solitaire_widget.games.links.strategy.sentences import Say
from solitaire_widget.games.pairs.knots import find_knot, knot_reason
from solitaire_widget.games.pairs.moves import pair
from solitaire_widget.games.pairs.sentences import Shared, Some, could_go


def knot(**over):
    """Each card that must go, with the cards that cover it. Any two may pair."""
    covers = {parse_card(name[::-1]): [*map(parse_card, cards.split())] for name, cards in over.items()}
    partners = {card: [other for other in covers if other.rank + card.rank == 13] for card in covers}
    return (found := find_knot(covers, partners)) and knot_reason(found, "a tip")


def test_two_cards_that_cover_each_others_partners():
    reason = knot(C4="", H3="", D9="3H", ST="4C")
    assert reason.text == (
        "3♥ needs 10♠, which is under 4♣. 4♣ needs 9♦, which is under 3♥. So neither can go first."
    )
    assert set(reason.arrows) == {("3H", "TS"), ("4C", "9D")}
    assert set(reason.highlights) == {"3H", "TS", "4C", "9D"}


def test_a_card_under_two_others_as_in_a_pyramid():
    assert knot(H6="", CK="", S7="6H KC").text == "6♥ needs 7♠, which is under 6♥."


def test_one_partner_within_reach_undoes_a_knot():
    assert not knot(C4="", H3="", D9="3H", ST="4C", H9="", H4="3H")


def test_a_sentence_agrees_with_its_numbers():
    assert Say.SHORT(now=False, piles=["waste"], needy=Some(1, 8), partners=Some(0, 5)).text == (
        "The waste holds an 8, and the table has no 5s to pair with it."
    )
    assert Say.SHORT(now=True, piles=["stock", "waste"], needy=Some(2, 1), partners=Some(1, 12)).text == (
        "Now the stock and waste hold two aces, and the table has only a queen to pair with them."
    )


def test_phrases_are_listed_inside_a_sentence():
    five, other, *eights = map(parse_card, ["5H", "5C", "8S", "8D", "8C"])
    obstacles = [Shared.UNDER(cards=eights[:2], cover=five), Shared.IN_REACH(cards=eights[2:])]
    needs = Shared.NEEDS(
        now=False, cards=[other, five], wanted=Some(2, 8), source=Say.FROM_TABLE(), obstacles=obstacles
    )
    assert needs.text == (
        "5♣ and 5♥ need two 8s from the table, but 8♠ and 8♦ are under 5♥, and only 8♣ is within reach."
    )


def test_a_move_is_named_in_a_phrase_that_may_be_left_out():
    king, move = parse_card("KS"), pair(parse_card("5H"), parse_card("8S"))
    at_once, later = (could_go("a tip", king, None, first) for first in ([], [move]))
    assert (at_once.text, later.text) == (
        "K♠ could have gone alone at once.",
        "K♠ could have gone alone after 5♥+8♠.",
    )
