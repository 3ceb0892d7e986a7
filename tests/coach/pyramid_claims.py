"""A check for each code of Pyramid's and King Tut's coaches, made on the real game and with plain geometry.

`it` has `start` (the game), `now` (the position that the sentence is about), `move` (the move that it is
about) and `line` (the plan that is recommended).
"""

from itertools import permutations

from solitaire_widget.core.advice import Common
from solitaire_widget.core.cards import DECK
from solitaire_widget.core.engine import referee_of
from solitaire_widget.games.pairs.moves import pair
from solitaire_widget.games.pairs.sentences import Shared, Some
from solitaire_widget.games.rows.strategy.sentences import Say
from tests.coach.claims import Checks

check = Checks()


def places(position):
    return {card: (r, c) for r, row in enumerate(position.rows) for c, card in enumerate(row) if card}


def is_under(position, card, cover):
    at = places(position)
    if card not in at or cover not in at:
        return False
    (row, place), (cover_row, cover_place) = at[card], at[cover]
    return row < cover_row and 0 <= cover_place - place <= cover_row - row


def under(position, cover):
    return [card for card in places(position) if is_under(position, card, cover)]


def free(position):
    at = places(position)
    return {card for card in at if not any(is_under(position, card, cover) for cover in at)}


def left(position):
    return [*places(position), *position.waste, *position.stock]


def partners(position, card):
    return {
        other
        for other in left(position)
        if other.rank + card.rank == 13
        and not (is_under(position, card, other) or is_under(position, other, card))
    }


def partners_of(position, cards):
    return set().union(*(partners(position, card) for card in cards))


def is_short(position, cards):
    ways = permutations(partners_of(position, cards), len(cards))
    return not any(all(b in partners(position, a) for a, b in zip(cards, way, strict=True)) for way in ways)


def taken(move):
    return set() if move.card is None else {move.card, move.other} - {None}


def after(it, *moves):
    referee, position = referee_of(it.start.rules), it.start.position
    for move in moves:
        assert move in referee.legal_moves(position)
        position = referee.apply(position, move)
    return position


def uncovered_by(it, move):
    return free(after(it, move)) - free(it.start.position)


def tops(it, position):
    """Every card that the real draws bring to the top of the waste."""
    referee, found = referee_of(it.start.rules), set()
    for _ in range(20):
        found.update(position.waste[-1:])
        for move in referee.stock_moves(position):
            position = referee.apply(position, move)
    return found


def pairs_in(it, *cards):
    """That the recommended plan removes these together."""
    assert set(cards) - {None} in map(taken, it.line)


def is_in(it, card, pile):
    assert card in getattr(it.start.position, pile)


def check_shown(position, facts, cards):
    """That `facts` name or count exactly these cards."""
    rest = set(cards) - set(facts)
    counted = [fact for fact in facts if isinstance(fact, Some)]
    assert set(facts) - set(counted) <= set(cards) and rest <= set(position.stock)
    assert counted in ([[Some(n, min(rest).rank, True)] for n in (1, len(rest))] if rest else [[]])


def verify(reason, it):
    """Check a sentence or a phrase, or several. Those from a blamed move on are about the table after it."""
    it.parts = reason.parts
    for part in reason.parts:
        if "would" in part.facts:
            it.move = part.facts["move"]
            it.now = after(it, it.move)
        it.used += check.verify(part, it)
    return it.used


# What a move is for.


@check(Say.KING)
def king(it, card, freed):
    assert taken(it.move) == {card} and uncovered_by(it, it.move) == set(freed)


@check(Say.TAKES_TWO)
def two_from_the_pyramid(it, move, freed):
    assert move == it.move and len(places(it.now)) - len(places(after(it, move))) == 2
    assert uncovered_by(it, move) == set(freed)


@check(Say.TAKES_ONE)
def one_from_the_pyramid(it, partner, pile, card, freed):
    is_in(it, partner, pile)
    assert taken(it.move) == {card, partner} and card in places(it.now)
    assert uncovered_by(it, it.move) == set(freed)


@check(Say.TAKES_NONE, Say.TAKES_UNWANTED)
def none_from_the_pyramid(it, move, freed, wanting, low, high):
    now = after(it, move)
    assert move == it.move and now.rows == it.now.rows and bool(freed) == bool(wanting)
    if freed:
        assert now.waste[-1] == freed and set(wanting) <= free(now) & partners(now, freed)
    if low:
        assert {low, high} == taken(move) and not {low.rank, high.rank} & {card.rank for card in places(now)}


@check(Shared.NO_PAIR)
def nothing_to_take(it, move):
    assert it.start.legal_moves() == [move] == [it.move] and not taken(move)


@check(Say.TURN_PAST)
def passed_over(it, move, declined):
    assert move == it.move and not taken(move) and taken(declined) and declined in it.start.legal_moves()


def available(it, position):
    return set(referee_of(it.start.rules).available(position))


def in_reach(it, position):
    """Every card that is available now, or after draws alone."""
    referee, found = referee_of(it.start.rules), set()
    for _ in range(50):
        found |= available(it, position)
        for move in referee.stock_moves(position):
            position = referee.apply(position, move)
    return found


def removals(it):
    return [move for move in it.line if move.card]


def before(it, move):
    """The positions of the recommended plan, up to one of its moves."""
    return [after(it, *it.line[:number]) for number in range(it.line.index(move) + 1)]


def first_to_clear(it, card, cleared):
    """That the plan's first removal from the pyramid is of these two. Give those that come before it."""
    goal = next(move for move in it.line if taken(move) & set(places(it.now)))
    assert taken(goal) == {card, cleared} and cleared in free(it.now)
    assert goal in referee_of(it.start.rules).legal_moves(before(it, goal)[-1])
    return removals(it)[: removals(it).index(goal)]


@check(Say.TURN_TO)
def drawing_to(it, move, card, cleared):
    assert move == it.move and not taken(move) and card in in_reach(it, it.now) - available(it, it.now)
    it.card, it.earlier = card, first_to_clear(it, card, cleared)
    assert bool(it.earlier) == any(part.code is Say.ON_THE_WAY for part in it.parts)


@check(Say.ON_THE_WAY)
def on_the_way(it, first):
    assert first == it.earlier and not any(it.card in available(it, at) for at in before(it, first[-1]))


@check(Say.TURN_TO_PAIR, Say.TURN_TO_KING)
def drawing_to_no_pyramid_card(it, code, move, cards, partner):
    goal, ready = removals(it)[0], available(it, it.now)
    assert move == it.move and not taken(move) and (code is Say.TURN_TO_PAIR) == bool(goal.other)
    assert set(cards) == taken(goal) - ready and set(partner) == taken(goal) & ready
    assert cards and not taken(goal) & set(places(it.now))
    assert taken(goal) <= available(it, before(it, goal)[-1])


@check(Say.REACHES)
def reaches(it, first, card, cleared):
    assert first == first_to_clear(it, card, cleared) and card not in in_reach(it, it.now)


@check(Say.LOOK_FIRST, Say.LOOKING_IS_FREE)
def looking(it):
    assert None in it.start.seen.stock
    position, referee = it.start.position, referee_of(it.start.rules)
    while position.stock:
        position = referee.apply(position, referee.stock_moves(position)[0])
    assert tops(it, it.start.position) == tops(it, position)


@check(Say.NEXT_IN_WASTE)
def next_in_the_waste(it, card, partner):
    assert after(it, it.move).waste[-1] == card and card not in tops(it, it.now)
    pairs_in(it, card, partner)


@check(Say.BRINGS)
def brought(it, card, partner):
    assert card in tops(it, after(it, it.move)) - tops(it, it.now)
    pairs_in(it, card, partner)


# What a move costs.


@check(Say.SPENDS_LAST)
def stranded(it, spent, cards):
    assert spent in taken(it.move) and is_short(it.now, cards) and not is_short(it.start.position, cards)


@check(Shared.STRANDS)
def knotted(it, cards, then):
    assert set(cards) <= set(places(it.now)) and not then
    it.lost.append(it.now)


@check(Say.MISSES_PYRAMID_PAIR)
def pyramid_pair(it, spent, pile, card, partner, later):
    is_in(it, spent, pile)
    pairs_in(it, card, partner)
    assert taken(it.move) == {spent, card} and {card, partner} <= set(places(it.start.position))
    assert later == (partner not in free(it.start.position))


@check(Say.TWO_AT_ONCE)
def two_at_once(it):
    pyramid = set(places(it.start.position))
    assert any(len(taken(move) & pyramid) == 2 and taken(move) & taken(it.move) for move in it.line)


@check(Say.UNCOVERS_LESS)
def uncovers_less(it, freed):
    assert uncovered_by(it, it.move) == set(freed)


@check(Say.UNCOVERS_MORE)
def uncovers_more(it, card, partner, freed):
    assert uncovered_by(it, pair(card, partner)) == set(freed) and len(freed) > len(uncovered_by(it, it.move))


@check(Say.LEAVES_COVER)
def holds_more(it, card, number):
    assert len(under(it.now, card)) == number


@check(Say.COVERED_FEWER)
def holds_fewer(it, card, partner, taken, number):
    after(it, pair(card, partner))
    assert it.move == pair(card, taken)
    assert len(under(it.start.position, taken)) == number < len(under(it.now, partner))


@check(Say.SPENDS_PLANNED, Say.SPENDS_NEEDED)
def spends(it, code, spent, card, would):
    assert spent in taken(it.move) & partners(it.start.position, card) and card in places(it.now)
    if code is Say.SPENDS_PLANNED:
        pairs_in(it, spent, card)
        # To say of the move just advised that it could be made teaches nothing.
        assert not (would and taken(it.line[0]) == {spent, card})


@check(Say.PARTNERS_LEFT)
def partners_left(it, card, partners):
    check_shown(it.now, partners, partners_of(it.now, [card]))


@check(Say.LEAVES_PARTNER)
def other_partner(it, card, pile, partner):
    is_in(it, card, pile)
    pairs_in(it, card, partner)
    assert card in left(it.now) and partner in taken(it.move)


@check(Say.COULD_PAIR)
def was_wanted(it, card, partner):
    pairs_in(it, card, partner)


@check(Say.FREES_IN_WASTE)
def frees_in_the_waste(it, card, freed):
    at = next(at for at, move in enumerate(it.line) if card in taken(move))
    assert after(it, *it.line[:at]).waste[-1] != freed == after(it, *it.line[: at + 1]).waste[-1]


@check(Shared.BURIES)
def buried(it, move, card, last):
    assert move == "draw" and it.now.waste[-2] == card
    assert last == (it.now.redeals + 1 == it.start.rules.passes)


@check(Say.PUT_AT_END)
def redealt(it, move, card):
    assert move == "redeal" and it.now.stock[-1] == card


@check(Shared.COULD_GO, Shared.COULD_GO_LATER)
def could_have_gone(it, card, partner, first, number, start):
    at = next(at for at, move in enumerate(it.line) if card in taken(move))
    after(it, *it.line[: at + 1])
    assert taken(it.line[at]) == {card, partner} - {None} and all(move.card for move in it.line[:at])
    assert (number, start) == (at, it.line[0]) if number else first == tuple(it.line[:at])


@check(Say.PASSES_BY)
def passed(it, move, card):
    assert move == "draw" and it.start.position.waste[-1] == card and card not in tops(it, it.now)


@check(Say.SHIFTS_AWAY)
def shifted(it, card):
    assert card in left(it.now) and card in tops(it, it.start.position) - tops(it, it.now)


@check(Say.OUT_OF_REACH)
def not_brought(it, card):
    assert card in (*it.now.waste, *it.now.stock) and card not in tops(it, it.now)


@check(Say.OTHER_PLAN_REACHES)
def other_plan(it, first, partner):
    assert first == next(filter(taken, it.line))
    assert any(partner in taken(move) and not taken(move) & tops(it, it.now) for move in it.line)


@check(Say.TAKES_BLIND)
def blind(it):
    assert None in it.start.seen.stock and it.now.waste != it.start.position.waste


@check(Say.ONE_EARLIER)
def one_place_earlier(it):
    before, now = (position.waste + position.stock for position in (it.start.position, it.now))
    assert all(now.index(card) == before.index(card) - 1 for card in it.now.stock)


@check(Say.TAKES_TOO_SOON)
def too_soon(it, card):
    assert it.start.position.waste[-1] == card and card in taken(it.move)


@check(Say.OTHER_PLAN_WAITS)
def left_there(it, first):
    assert first == next(filter(taken, it.line)) and it.start.position.waste[-1] not in taken(first)


@check(Say.SPENDS_SHIFT)
def shift_spent(it, spent, card, pile):
    is_in(it, card, pile)
    assert spent in taken(it.move) and card in partners(it.start.position, spent)


@check(Say.ONLY_WASTE_SHIFTS)
def same_draws(it):
    assert tops(it, it.now) == tops(it, it.start.position)


# Proofs of a loss. `it.lost` gathers the positions that are said to be lost.


@check(Shared.LOST, Shared.NO_MOVE_WINS, Shared.NONE_FIRST, Say.DRAWS_BRING_NOTHING)
def is_lost(it):
    it.lost.append(it.now)


@check(Common.WON, Common.NO_LEGAL_MOVE)
def over(it, code):
    assert it.start.status == "won" if code is Common.WON else it.start.status != "won"
    assert code is Common.WON or not it.start.legal_moves()


@check(Shared.NEEDS)
def needs(it, cards, wanted, source, obstacles):
    """Its phrases must account for every card of the rank, in `it.told`."""
    assert wanted == Some(len(cards), 13 - cards[0].rank) and set(cards) <= set(places(it.now)) and not source
    it.needy, it.told = cards, set(it.kept)
    for phrase in obstacles:
        verify(phrase, it)
        it.told.update(phrase.facts.get("cards", ()))
    assert {card for card in left(it.now) if card.rank == wanted.rank} <= it.told or set(cards) & set(it.kept)


@check(Shared.UNDER, Say.UNDER)
def covered(it, cards, cover, needy):
    assert all(is_under(it.now, card, one) for card in cards for one in needy or [cover])


@check(Shared.OVER, Say.OVER)
def covering(it, cards, card, needy):
    assert all(is_under(it.now, one, cover) for cover in cards for one in needy or [card])


@check(Say.BETWEEN)
def between(it, cards):
    for card in cards:
        assert any(is_under(it.now, card, one) for one in it.needy)
        assert any(is_under(it.now, one, card) for one in it.needy)


@check(Say.ONLY, Say.NO_MORE)
def all_that_is_left(it, code, others, partners, rank):
    cards = partners_of(it.now, it.needy)
    check_shown(it.now, partners, cards)
    assert len(cards) < len(it.needy) and bool(cards) == (code is Say.ONLY)
    assert others == bool(it.told) and rank + it.needy[0].rank == 13
    it.told |= cards


@check(Shared.IN_REACH, Shared.NONE_LEFT)
def too_few(it, cards):
    assert len(cards or ()) < len(it.needy)


@check(Shared.NEEDS_ONE)
def needs_one(it, card, partner, cover):
    assert is_under(it.now, partner, cover)
    assert card in it.kept or partners(it.now, card) - set(it.kept) <= {partner}


@check(Shared.PROMISED)
def kept(it, partner, card):
    assert partners(it.now, card) == {partner}
    it.kept += [partner, card]


@check(Shared.NEEDS_THE_SAME)
def same_wait(it, card, other):
    assert card.rank == other.rank and card in places(it.now)


def names_only_shown_cards(reason, game):
    seen = game.seen
    hidden = set(DECK) - {*places(seen), *seen.waste, *seen.discard, *seen.stock}
    text, marks = reason.text, {*reason.highlights, *(end for arrow in reason.arrows for end in arrow)}
    return not any(card.label in text or str(card) in marks for card in hidden)
