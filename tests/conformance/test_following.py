"""Every game can be followed from a table whose hidden cards the program does not know."""

import pickle
import re

import pytest

import solitaire_widget as sw
from solitaire_widget.coach.hint import advise
from solitaire_widget.core.cards import UNKNOWN, first_copy, is_unknown
from solitaire_widget.core.deal import cards_in
from solitaire_widget.core.engine import engine_of, referee_of
from solitaire_widget.core.game import named_places, waiting_places
from solitaire_widget.core.unknown import blank_deal, has_unknown, places_of, with_cards
from solitaire_widget.games import MENU
from solitaire_widget.records.link import Shared, read_link, write_link
from tests.conformance.subjects import spots_of
from tests.twins import Twins

RULES = [*MENU, Twins()]
every_game = pytest.mark.parametrize("rules", RULES, ids=repr)
HIDING = [rules for rules in RULES if not all(spot.face_up for spot in spots_of(sw.Game(rules, seed=1)))]
LABEL = re.compile("(?:10|[2-9JQKA])[♣♦♥♠]")


def name_from(real, game, ranks_alone=False):
    """Name what waits, as a player reads it off the real table."""
    cards = cards_in(real.deal)
    while places := waiting_places(game):
        assert (game.legal_moves(), game.status) == ([], "playing")
        faces = [first_copy(cards[place.number]) for place in places]
        game.reveal([card.label[:-1] if ranks_alone else card for card in faces])


def next_move(game):
    moves = game.legal_moves()
    return advise(game.seen, moves).move or next(iter(moves), None)


def followed(rules, seed, moves):
    """The real game and its copy, at each position of a game played by the tips."""
    real, game = sw.Game(rules, seed=seed, auto=False), sw.Game(rules, deal=blank_deal(rules))
    for _ in range(moves):
        name_from(real, game)
        yield real, game
        if not (move := next_move(real)):
            return
        real.play(move)
        game.play(str(move))


def copied_midway(rules, seed, moves):
    """A game in progress, and a copy that has only the cards in view and those that have gone."""
    *_, (played, _) = followed(rules, seed, moves)
    deal = referee_of(rules).deal_of(played.position)
    real, table = sw.Game(rules, deal=deal, auto=False), engine_of(rules).table
    tops = {pile.spots[-1].card for pile in table.scene(real.position).piles if pile.spots}
    places = table.places(real.position, places_of(deal))
    covered = [one for one in places if not one.face_up or (one.pile == "waste" and one.card not in tops)]
    return real, sw.Game(rules, deal=with_cards(deal, {one.number: UNKNOWN for one in covered}))


def assert_nothing_made_up(game, *texts):
    named = {card.label for card in cards_in(game.deal)}
    for text in (str(game), game._repr_mimebundle_()["text/html"], *texts):
        assert set(LABEL.findall(text)) <= named


@every_game
def test_a_followed_game_is_seen_just_as_the_real_one(rules):
    """Hint and Compare moves are given nothing but `seen`."""
    for real, game in followed(rules, 3, 150):
        assert game.seen == real.seen
        assert (game.legal_moves(), game.status) == (real.legal_moves(), real.status)
        if game.node.depth % 30 == 5:
            assert sw.hint(game) == sw.hint(real)
        if game.node.depth in (5, 20, 45):
            assert sw.analyse(game, 1).rows == sw.analyse(real, 1).rows
        if game.node.depth == 5:
            assert_nothing_made_up(game, str(sw.solve(game, nodes=300)))
    for ours, theirs in zip(cards_in(game.deal), cards_in(real.deal), strict=True):
        assert is_unknown(ours) or ours == theirs
    assert not game.auto


@pytest.mark.parametrize("rules", HIDING[:-1], ids=repr)
def test_it_is_saved_shared_and_copied_whole(rules):
    *_, (_, game) = followed(rules, 3, 6)
    while not game.waiting:
        game.play(next_move(game))
    link = read_link(write_link(Shared(game))).game
    for other in (sw.loads(sw.dumps(game)), link, game.copy(), pickle.loads(pickle.dumps(game))):
        assert (other.deal, other.position, other.waiting) == (game.deal, game.position, game.waiting)
    assert sw.hint(game).move is None
    assert_nothing_made_up(game, str(sw.solve(game, nodes=50)), repr(sw.analyse(game)))


@pytest.mark.parametrize("rules", HIDING, ids=repr)
def test_a_game_in_progress_is_played_on_without_giving_up_early(rules):
    real, game = copied_midway(rules, 3, 12)
    assert has_unknown(game.deal)
    for _ in range(6):
        name_from(real, game)
        if game.status != "playing" or not (move := sw.hint(game).move):
            assert sw.solve(real, nodes=5000).outcome != "win" or game.status == "won"
            break
        game.play(move)
    assert game.moves or not sw.hint(real).move


@pytest.mark.parametrize("rules", [rules for rules in MENU if not referee_of(rules).suits_matter], ids=repr)
def test_a_rank_alone_is_never_given_a_suit(rules):
    real, game = sw.Game(rules, seed=3, auto=False), sw.Game(rules, deal=blank_deal(rules))
    said = []
    for _ in range(45):
        name_from(real, game, ranks_alone=True)
        hint = advise(game.seen, game.legal_moves())
        said.append(hint.reason)
        if game.status != "playing":
            break
        game.play(next_move(game))
    name_from(real, game, ranks_alone=True)
    suits = {card.label[-1] for card in referee_of(rules).deck}
    text = " ".join([*said, str(game), str(sw.hint(game)), str(sw.solve(game, nodes=2000))])
    assert {label[-1] for label in LABEL.findall(text)} == (suits if len(suits) == 1 else set())
    game.annotate(highlights=[place.card for place in named_places(game) if place.face_up][:1])
    again = sw.loads(sw.dumps(game))
    assert (again.position, again.node.annotation) == (game.position, game.node.annotation)


@pytest.mark.parametrize("rules", [sw.Klondike(), sw.Pyramid(), sw.Thirteens()], ids=repr)
def test_a_review_and_habits_go_as_far_as_the_named_cards(rules):
    *_, (_, game) = followed(rules, 3, 6)
    while not game.waiting:
        game.play(next_move(game))
    review = sw.review(game)
    assert review.deal == game.deal and "only the cards that were named" in review.root.comment
    assert {node.annotation.outlook for node in review.root.walk()} <= {"unknown", ""}
    assert_nothing_made_up(game, sw.dumps(sw.loads(sw.dumps(review))))
    assert "never named" in repr(sw.insights(game))
