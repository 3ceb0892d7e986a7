"""A check for each code of Links's coach, which plays its facts out on the real game.

`it` has `start`, the game; `move`, the one advised; `line`, its plan; and `now`, where a sentence that looks
ahead has got to.
"""

import random
from collections import Counter
from contextlib import suppress
from functools import cache
from itertools import takewhile

import solitaire_widget as sw
from solitaire_widget.core.advice import Common
from solitaire_widget.core.engine import referee_of
from solitaire_widget.games.links.strategy.sentences import Say
from solitaire_widget.games.pairs.sentences import Shared, Some
from tests.coach.claims import Checks, by_hand

check = Checks()


def of_rank(cards, *ranks):
    return [card for card in cards if card.rank in ranks]


def number_of(cards, *ranks):
    return len(of_rank(cards, *ranks))


def on_table(position):
    return [card for pile in position.columns for card in pile]


def uncovered(position):
    return {pile[-1] for pile in (*position.columns, position.waste) if pile}


def pile_of(position, card):
    return next(pile for pile in (*position.columns, position.waste) if card in pile)


def under(position, card):
    pile = pile_of(position, card)
    return pile[: pile.index(card)]


def table_pairs(position, rank):
    """The pairs of a family left on the table once each stock and waste card has had its partner."""
    family = rank, 13 - rank
    return (number_of(on_table(position), *family) - number_of(position.stock + position.waste, *family)) // 2


def played(game, *moves):
    game = by_hand(game)
    for move in moves:
        game.play(move)
    return game


def with_stock(position, stock):
    deal = referee_of(sw.Links()).deal_of(position._replace(stock=tuple(stock)))
    return sw.Game(sw.Links(), deal=deal, auto=False)


def drawing(game, card):
    return played(
        with_stock(game.position, sorted(game.position.stock, key=lambda other: other is not card)), "draw"
    )


def freed_by(game, move):
    return uncovered(played(game, move).position) - uncovered(game.position)


def is_table_pair(game, one, other):
    return not game.why_not(f"{one}+{other}") and {one, other} <= set(on_table(game.position))


def is_lost(game):
    return always_lost(game.position)


@cache
def always_lost(position):
    """Whatever the order of the stock: a proof from the face-up cards does not depend on it."""
    stock = position.stock
    orders = stock, random.Random(0).sample(stock, len(stock))
    return all(sw.solve(with_stock(position, order), nodes=200_000).outcome == "loss" for order in orders)


def can_go(game, card):
    """Before the next draw, and with the count kept."""
    waiting, met = [game.position], set()
    referee = referee_of(game.rules)
    while waiting:
        position = waiting.pop()
        for move in referee.legal_moves(position):
            after = referee.apply(position, move)
            if move.card and after[:3] not in met and table_pairs(after, move.card.rank % 13 or 1) >= 0:
                if card in after.discard:
                    return True
                met.add(after[:3])
                waiting.append(after)
    return False


def partners(position, card):
    """All that the rules and the count leave it, wherever they lie."""
    table, talon = on_table(position), [*position.waste, *position.stock]
    if card in talon:
        return of_rank(table, 13 - card.rank)
    return of_rank(talon + table * (table_pairs(position, card.rank) > 0), 13 - card.rank)


def partners_apart(position, card):
    return set(partners(position, card)) - set(pile_of(position, card))


def is_pair(move, *cards):
    return {move.card, move.other} == set(cards)


def verify(reason, it):
    """Check each sentence or phrase. One that blames a move takes `now` on to the table after it."""
    for part in reason.parts:
        if "would" in part.facts:
            it.blamed = part.facts["move"]
            assert it.blamed != it.move
            it.now = played(it.start, it.blamed)
        it.used += check.verify(part, it)
    return it.used


# What a move is for.


@check(Say.KING)
def king(it, card, freed):
    assert card.rank == 13 and it.move == str(card) and freed_by(it.start, it.move) == set(freed)


@check(Say.CLEARS_WASTE)
def clears(it, partner, card, freed):
    assert card is it.start.position.waste[-1] and is_pair(it.move, partner, card)
    assert freed_by(it.start, it.move) == set(freed)


@check(Say.FREES_FOR_WASTE)
def frees_for_waste(it, move, partner, card):
    assert move == it.move and partner in freed_by(it.start, move)
    assert card is it.start.position.waste[-1] and played(it.start, move, f"{partner}+{card}")


@check(Say.DIGS)
def digs(it, move, number, partner, card):
    assert move == it.move and card is it.start.position.waste[-1]
    line = list(takewhile(lambda step: not is_pair(step, partner, card), it.line))
    for step in line[::-1]:
        rest = [other for other in line if other != step]
        with suppress(sw.IllegalMove):
            played(it.start, *rest, f"{partner}+{card}")
            line = rest
    assert len(line) == number > 1 and line[0] == move and played(it.start, *line, f"{partner}+{card}")


@check(Say.SPARE_PAIR, Say.UNWANTED_PAIR)
def spared(it, code, move, freed, low, high):
    position = it.start.position
    assert move == it.move and is_pair(move, low, high) and is_table_pair(it.start, low, high)
    assert freed_by(it.start, move) == set(freed) and table_pairs(position, low.rank) > 0
    assert (code is Say.SPARE_PAIR) == bool(number_of(position.stock + position.waste, low.rank, high.rank))


@check(Say.PAIR)
def plain_pair(it, cards):
    assert is_pair(it.move, *cards) and sum(card.rank for card in cards) == 13


@check(Say.THEN_PAIR)
def then_pair(it, card, partner):
    assert card in freed_by(it.start, it.move) and played(it.start, it.move, f"{card}+{partner}")
    assert any(is_pair(move, card, partner) for move in it.line)


@check(Say.THEN_READY)
def ready(it, card, rank):
    assert card in freed_by(it.start, it.move) and card.rank + rank == 13
    assert number_of(it.start.position.stock, rank)


@check(Say.ALSO_POSSIBLE)
def possible(it, move, freed):
    assert move != it.move and freed_by(it.start, move) == set(freed)


@check(Shared.NO_PAIR)
def no_pair(it, move):
    assert it.start.legal_moves() == [it.move] == [move] == ["draw"]


@check(Say.HOPE)
def hope(it, rank, card, freed, waiting):
    drawn = of_rank(it.start.position.stock, rank)[0]
    game = played(drawing(it.start, drawn), f"{drawn}+{card}")
    assert uncovered(game.position) - uncovered(it.start.position) == set(freed)
    assert not waiting or (waiting in game.position.waste and played(game, f"{freed[0]}+{waiting}"))


@check(Say.KEEP_COUNT)
def needed(it, low, high):
    assert it.move == "draw" and is_table_pair(it.start, low, high)
    assert table_pairs(it.start.position, low.rank) == 0


def partners_in_stock(position, card):
    return Some(number_of(position.stock, 13 - card.rank), 13 - card.rank)


@check(Say.KEEP_READY)
def kept(it, cards, coming):
    position = it.start.position
    assert it.move == "draw" and set(cards) <= uncovered(position) - set(position.waste)
    assert set(coming) == {partners_in_stock(position, card) for card in cards}


@check(Say.KEEP_FOR_LATER)
def kept_for_later(it, cards):
    assert it.move == "draw" and played(it.start, "+".join(map(str, cards)))


@check(Say.SAVE_FOR_STOCK)
def saved(it, card, coming):
    assert it.move == "draw" and played(it.start, f"{card}+{it.start.position.waste[-1]}")
    assert coming == partners_in_stock(it.start.position, card)


@check(Say.SAVE_WASTE_CARD)
def saved_in_waste(it, card, rank):
    position = it.start.position
    assert it.move == "draw" and card is position.waste[-1] and card.rank + rank == 13
    assert number_of(uncovered(position), rank) and number_of(on_table(position), rank) > 1


# What a move costs.


@check(Say.BREAKS_COUNT)
def overspent(it, move, low, high):
    assert is_pair(move, low, high)
    assert table_pairs(it.start.position, low.rank) == 0 > table_pairs(it.now.position, low.rank)


@check(Shared.STRANDS)
def stranded(it, cards, promised, then):
    it.now = played(it.now, *then)
    assert is_lost(it.now) and (promised or not any(can_go(it.now, card) for card in cards))


@check(Say.ONE_PARTNER_LEFT, Say.DRAWN_ONTO)
def one_partner(it, card, partner):
    now = it.now.position
    assert partners_apart(now, card) == {partner}
    assert partner in now.waste and now.stock and not can_go(it.now, card)


@check(Shared.BURIES)
def buried(it, move, card, last, would):
    assert move == "draw" and card in it.now.position.waste[:-1] and can_go(it.start, card) and not last
    if would:  # As the reason for a pair, it holds only if the plan can't clear the card without that pair.
        game = by_hand(it.start)
        for step in takewhile(lambda step: step.card, it.line[1:]):
            with suppress(sw.IllegalMove):
                game.play(step)
        assert card in game.position.waste
    it.card = card


@check(Say.LEFT_IN_WASTE)
def left_in_waste(it, card):
    assert card in it.now.position.waste and it.now.position.stock
    assert can_go(it.start, card) and not can_go(it.now, card)
    it.card = card


@check(Say.WAITS_IN_WASTE)
def waits_in_waste(it):
    assert it.card in it.now.position.waste


@check(Say.LEFT_COVERING)
def left_covering(it, card, held):
    assert set(held) == set(under(it.now.position, card))
    assert can_go(it.start, card) and not can_go(it.now, card)


@check(Say.NO_TABLE_PARTNER)
def no_table_pair(it, card, held):
    before, now = (
        partners_apart(at, card) & set(on_table(at)) for at in (it.start.position, it.now.position)
    )
    assert set(held) == set(under(it.now.position, card)) and before and not now


@check(Say.TAKES_ONLY_PARTNER)
def only_partner(it, card, coming):
    before, now = (uncovered(at) - set(at.waste) for at in (it.start.position, it.now.position))
    assert number_of(before, card.rank) == 1 and not number_of(now, card.rank)
    assert coming == partners_in_stock(it.now.position, card) and coming.number


@check(Say.NONE_READY)
def none_ready(it, places, rank):
    assert cards_of(it, places) == set(of_rank(on_table(it.now.position), 13 - rank))


@check(Shared.COULD_GO)
def missed(it, card, partner, first):
    assert played(it.start, *first, f"{card}+{partner}")


@check(Shared.COULD_GO_LATER)
def missed_later(it, card, start):
    assert can_go(played(it.start, start), card)


@check(Say.WAITS_FOR)
def waits(it, card, partners):
    now = it.now.position
    left = partners_apart(now, card)
    assert not left & uncovered(now)
    expected = [Say.IN_WASTE(card=other) for other in left & set(now.waste)]
    expected += [Say.FROM_STOCK(rank=13 - card.rank)] * bool(left & set(now.stock))
    for other in left & set(on_table(now)):
        expected.append(Say.IN_PILE(card=other, cover=pile_of(now, other)[len(under(now, other)) + 1]))
    assert Counter(partners) == Counter(expected)
    it.used += [phrase.code for phrase in partners]


@check(Say.FATAL_DRAW)
def fatal(it, card):
    it.now = drawing(played(it.start, *{it.blamed} - {"draw"}), card)
    assert it.now.position.waste[-1] is card and is_lost(it.now)


# Why a game is lost.


@check(Shared.LOST, Shared.NO_MOVE_WINS, Shared.NONE_FIRST)
def lost(it):
    assert is_lost(it.now)


def piles_with(position, rank):
    return tuple(pile for pile in ("stock", "waste") if number_of(getattr(position, pile), rank))


@check(Say.SHORT)
def short(it, now, piles, needy, partners):
    at = it.now.position
    assert piles == piles_with(at, needy.rank) and needy.rank + partners.rank == 13
    assert number_of(at.stock + at.waste, needy.rank) == needy.number > partners.number
    assert partners.number == number_of(on_table(at), partners.rank) and now == (it.now is not it.start)


@check(Say.BLOCKED)
def blocked(it):
    assert not it.start.position.stock


@check(Shared.PROMISED)
def promise(it, partner, card):
    assert partners_apart(it.now.position, card) == {partner}
    it.couple = card, partner


def partners_left(it, card):
    return [one for one in partners(it.now.position, card) if (one in it.couple) == (card in it.couple)]


@check(Shared.NEEDS_ONE)
def needs_one(it, card, partner, cover):
    assert partners_left(it, card) == [partner] and partner in under(it.now.position, cover)


def cards_of(it, phrases):
    """Check some phrases, and give the cards that they account for."""
    for phrase in phrases:
        verify(phrase, it)
    return {card for phrase in phrases for card in phrase.facts.get("cards", ())}


@check(Shared.NEEDS)
def needs(it, cards, wanted, source, obstacles):
    now, card, it.needy = it.now.position, cards[-1], cards
    assert len(cards) == wanted.number and {one.rank for one in cards} == {13 - wanted.rank}
    assert all(card in under(now, one) for one in cards[:-1])
    # A partner goes unmentioned only if the sentence says where one must come from.
    everywhere = of_rank([*on_table(now), *now.waste, *now.stock], wanted.rank)
    assert bool(source) == (len(partners(now, card)) < len(everywhere))
    told = cards_of(it, [*filter(None, [source]), *obstacles])
    assert told == {other for one in cards for other in partners_left(it, one)}


@check(Say.FROM_TABLE)
def from_table(it):
    assert it.needy[-1] in it.now.position.waste


@check(Say.NOT_FROM_TABLE)
def not_from_table(it, sources, rank, card, piles):
    now = it.now.position
    assert card is it.needy[-1] and card not in now.waste and card.rank + rank == 13
    assert piles == piles_with(now, card.rank) and set(piles_with(now, rank)) <= set(sources)
    assert number_of(now.stock + now.waste, card.rank) == number_of(on_table(now), rank)


@check(Shared.UNDER)
def covered(it, cards, cover):
    assert set(cards) <= set(under(it.now.position, cover))


@check(Shared.OVER)
def covering(it, cards, card):
    assert card is it.needy[-1] and all(card in under(it.now.position, one) for one in cards)


@check(Shared.IN_REACH, Shared.NONE_LEFT)
def too_few(it, cards):
    assert len(cards or ()) < len(it.needy)


@check(Shared.NEEDS_THE_SAME)
def needs_the_same(it, card, other):
    assert partners_left(it, card) == partners_left(it, other)


@check(Common.WON, Common.NO_LEGAL_MOVE)
def over(it, code):
    assert it.start.status == ("won" if code is Common.WON else "stuck")


@check(Say.TOTALS)
def totals(it, needy, pairs):
    position, ranks = it.start.position, range(1, 13)
    assert needy == number_of(position.stock + position.waste, *ranks)
    assert needy + 2 * pairs == number_of(on_table(position), *ranks)
