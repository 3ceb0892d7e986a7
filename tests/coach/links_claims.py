"""Each sentence about a Links position, with a check that plays it out on the real game.

A subject has `start`, the game; `move`, the one advised; `line`, its plan; and `now`, where a sentence that
looks ahead has got to.
"""

import random
import re

import solitaire_widget as sw
from solitaire_widget.core.engine import referee_of
from tests.coach.claims import Claims, by_hand, cards_in

claim = Claims()
NUMBERS = {"no": 0, "a": 1, "an": 1, "two": 2, "three": 3, "four": 4}
RANKS = {"ace": 1, "jack": 11, "queen": 12} | {str(rank): rank for rank in range(2, 11)}
RANK = f"({'|'.join(RANKS)})s?"
SOME = f"({'|'.join(NUMBERS)}) {RANK}"
CARDS = r"@(?:(?:, | and )@)*"
PAIR = r"@\+@"
MOVES = r"@(?:\+@)?(?:(?:, | and )@(?:\+@)?)*"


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


def moves_in(words):
    return [
        "+".join(map(str, cards_in(move))) for move in re.split(", | and ", getattr(words, "label", words))
    ]


def with_stock(game, stock):
    deal = referee_of(game.rules).deal_of(game.position._replace(stock=tuple(stock)))
    return sw.Game(game.rules, deal=deal, auto=False)


def freed_by(game, move):
    return uncovered(played(game, move).position) - uncovered(game.position)


def is_table_pair(game, one, other):
    return not game.why_not(f"{one}+{other}") and {one, other} <= set(on_table(game.position))


def is_lost(game):
    """Whatever the order of the stock: a proof from the face-up cards does not depend on it."""
    stock = game.position.stock
    orders = stock, random.Random(0).sample(stock, len(stock))
    return all(sw.solve(with_stock(game, order), nodes=200_000).outcome == "loss" for order in orders)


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


def is_advised(hint, words):
    return {hint.move.card, hint.move.other} == set(cards_in(words))


# What a move is for.


@claim(r"(@) goes alone(?: and frees (@))?: a king needs no partner\.")
def king(hint, card, freed):
    assert card.rank == 13 and hint.move == str(card)
    assert freed_by(hint.start, hint.move) == {freed} - {None}


@claim(rf"(@) clears (@) from the waste(?: and frees ({CARDS}))?\.")
def clears(hint, partner, card, freed):
    assert card is hint.start.position.waste[-1] and {hint.move.card, hint.move.other} == {partner, card}
    assert freed_by(hint.start, hint.move) == set(cards_in(freed or ""))


@claim(rf"({PAIR}) frees (@), which can clear (@) from the waste\.")
def frees_for_waste(hint, move, freed, card):
    assert is_advised(hint, move) and freed in freed_by(hint.start, hint.move)
    assert card is hint.start.position.waste[-1] and played(hint.start, hint.move, f"{freed}+{card}")


@claim(rf"({PAIR}) is the first of (\d+) removals that free (@), for (@) in the waste\.")
def digs(hint, move, number, freed, card):
    assert is_advised(hint, move) and card is hint.start.position.waste[-1]
    line = list(hint.line[: hint.line.index(referee_of(hint.start.rules).parse(None, f"{freed}+{card}"))])
    for step in line[::-1]:
        rest = [other for other in line if other != step]
        try:
            played(hint.start, *rest, f"{freed}+{card}")
        except sw.IllegalMove:
            continue
        line = rest
    assert len(line) == int(number) and line[0] == hint.move


@claim(
    rf"({PAIR}) (?:frees ({CARDS})|can go), and (?:leaves enough {RANK} and {RANK} for the stock and waste"
    r"|nothing in the stock or waste needs either card)\."
)
def spared(hint, move, freed, low, high):
    one, other = cards_in(move)
    position = hint.start.position
    assert is_advised(hint, move) and is_table_pair(hint.start, one, other)
    assert freed_by(hint.start, hint.move) == set(cards_in(freed or ""))
    assert table_pairs(position, one.rank) > 0
    assert bool(low) == bool(number_of(position.stock + position.waste, one.rank, other.rank))
    assert not low or (RANKS[low], RANKS[high]) == (one.rank, other.rank)


@claim(r"Then (@) can go with (@)\.")
def then(hint, card, partner):
    assert card in freed_by(hint.start, hint.move) and played(hint.start, hint.move, f"{card}+{partner}")


@claim(rf"(@) is then ready for an? {RANK} from the stock\.")
def ready(hint, card, rank):
    assert card in freed_by(hint.start, hint.move) and card.rank + RANKS[rank] == 13
    assert number_of(hint.start.position.stock, RANKS[rank])


@claim(rf"({PAIR}) is possible too, and would free (nothing|{CARDS})\.")
def possible(hint, move, freed):
    assert not is_advised(hint, move) and freed_by(hint.start, *moves_in(move)) == set(cards_in(freed))


@claim(r"Draw: no two available cards add up to 13\.")
def no_pair(hint):
    assert hint.start.legal_moves() == [hint.move] == ["draw"]


@claim(rf"Hope for an? {RANK}, to pair with (@)(?: and free (@)(?: for (@))?)?\.")
def hope(hint, rank, card, freed, waste):
    stock = hint.start.position.stock
    drawn = of_rank(stock, RANKS[rank])[0]
    game = with_stock(hint.start, sorted(stock, key=lambda other: other is not drawn))
    game = played(game, "draw", f"{drawn}+{card}")
    assert uncovered(game.position) - uncovered(hint.start.position) == {freed} - {None}
    assert not waste or (waste in game.position.waste and played(game, f"{freed}+{waste}"))


@claim(
    rf"Draw, and leave (@) and (@): the stock and waste need all the {RANK} and {RANK} "
    r"on the table as partners\."
)
def needed(hint, one, other, low, high):
    assert hint.move == "draw" and is_table_pair(hint.start, one, other)
    assert (RANKS[low], RANKS[high]) == (one.rank, other.rank)
    assert table_pairs(hint.start.position, one.rank) == 0


@claim(rf"Draw, and keep ({CARDS}) ready: the stock still holds {SOME}(?: and {SOME})?\.")
def kept(hint, cards, number, rank, second_number, second_rank):
    position, cards = hint.start.position, cards_in(cards)
    assert hint.move == "draw" and set(cards) <= uncovered(position) - set(position.waste)
    said = {RANKS[word]: NUMBERS[n] for n, word in ((number, rank), (second_number, second_rank)) if n}
    assert said == {13 - card.rank: number_of(position.stock, 13 - card.rank) for card in cards}


@claim(r"Draw, and keep (@) and (@) for later\.")
def kept_for_later(hint, one, other):
    assert hint.move == "draw" and played(hint.start, f"{one}+{other}")


@claim(rf"Draw, and save (@): the stock still holds {SOME}\.")
def saved(hint, card, number, rank):
    position = hint.start.position
    assert hint.move == "draw" and played(hint.start, f"{card}+{position.waste[-1]}")
    assert card.rank + RANKS[rank] == 13 and number_of(position.stock, RANKS[rank]) == NUMBERS[number]


@claim(rf"Draw, and save (@) for another {RANK}\.")
def saved_in_waste(hint, card, rank):
    position = hint.start.position
    assert hint.move == "draw" and card is position.waste[-1] and card.rank + RANKS[rank] == 13
    assert number_of(uncovered(position), RANKS[rank]) and number_of(on_table(position), RANKS[rank]) > 1


# What a move costs. These take `now` on to the position after it.


def cost(verb, rest):
    def register(check):
        def after_move(subject, move, *words):
            subject.blamed = "draw" if move == "Drawing" else moves_in(move)[0]
            assert subject.blamed != subject.move
            subject.now = played(subject.start, subject.blamed)
            check(subject, subject.now.position, *words)

        after_move.__name__ = check.__name__
        does = "buries" if verb == "bury" else f"{verb}s"
        return claim(rf"({PAIR}|Drawing) (?:{does}|would {verb}) {rest}\.")(after_move)

    return register


@cost("use", rf"up {RANK} and {RANK} that the stock and waste need as partners")
def overspent(subject, now, low, high):
    assert RANKS[low] + RANKS[high] == 13
    assert table_pairs(subject.start.position, RANKS[low]) == 0 > table_pairs(now, RANKS[low])


@cost("leave", rf"({CARDS}) with no way to go( that can still win)?")
def stranded(subject, now, cards, or_win):
    assert is_lost(subject.now)
    assert or_win or not any(can_go(subject.now, card) for card in cards_in(cards))


@cost("leave", rf"({CARDS}) with no way to go( that can still win)?, if you go on with ({MOVES})")
def knot_ahead(subject, now, cards, or_win, moves):
    subject.now = played(subject.now, *moves_in(moves))
    assert is_lost(subject.now)
    assert or_win or not any(can_go(subject.now, card) for card in cards_in(cards))


@cost("leave", r"(@) with only one partner, (@), which more draws will bury")
def one_partner(subject, now, card, partner):
    assert set(partners(now, card)) - set(pile_of(now, card)) == {partner}
    assert partner in now.waste and now.stock and not can_go(subject.now, card)
    subject.card = card


@claim(r"Every card drawn onto (@) must go before (@) can\.")
def drawn_onto(subject, partner, card):
    assert card is subject.card and partner in subject.now.position.waste


@cost("bury", r"(@) in the waste")
def buried(subject, now, card):
    assert card in now.waste[:-1] and can_go(subject.start, card)
    subject.card = card


@cost("leave", r"(@) in the waste, for the next draw to bury")
def left_in_waste(subject, now, card):
    assert card in now.waste and now.stock and can_go(subject.start, card) and not can_go(subject.now, card)
    subject.card = card


@cost("leave", rf"(@) covering ({CARDS})")
def left_covering(subject, now, card, cards):
    assert set(cards_in(cards)) == set(under(now, card))
    assert can_go(subject.start, card) and not can_go(subject.now, card)


def table_partners(position, card):
    return set(partners(position, card)) & set(on_table(position)) - set(pile_of(position, card))


@cost("leave", rf"no spare partner on the table for (@), which covers ({CARDS})")
def no_table_pair(subject, now, card, cards):
    assert set(cards_in(cards)) == set(under(now, card))
    assert table_partners(subject.start.position, card) and not table_partners(now, card)


@cost("take", rf"the only uncovered {RANK}, while the stock still holds {SOME}")
def only_partner(subject, now, rank, number, coming):
    before = subject.start.position
    assert number_of(uncovered(before) - set(before.waste), RANKS[rank]) == 1
    assert not number_of(uncovered(now) - set(now.waste), RANKS[rank])
    assert RANKS[rank] + RANKS[coming] == 13 and number_of(now.stock, RANKS[coming]) == NUMBERS[number] > 0


@claim(rf"((?:@ is under @(?:, | and )?)+), so an? {RANK} drawn now would find no partner ready\.")
def none_ready(subject, places, rank):
    now, cards = subject.now.position, cards_in(places)
    assert set(cards[::2]) == set(of_rank(on_table(now), 13 - RANKS[rank]))
    assert all(card in under(now, cover) for card, cover in zip(cards[::2], cards[1::2], strict=True))


@claim(
    rf"(@) could have gone with (@) (?:at once|after ({MOVES})|after \d+ removals, starting with ({MOVES}))\."
)
def missed(subject, card, partner, first, start):
    if start:
        assert can_go(played(subject.start, *moves_in(start)), card)
    else:
        assert played(subject.start, *(moves_in(first) if first else ()), f"{card}+{partner}")


@claim(r"Now it must wait until every card drawn onto it has gone\.")
def waits_in_waste(subject):
    assert subject.card in subject.now.position.waste


@claim(r"(@) must now wait for ([^.]+)\.")
def waits(subject, card, words):
    now = subject.now.position
    left = set(partners(now, card)) - set(pile_of(now, card))
    assert not left & uncovered(now)
    ways = [
        f"{other.label} (buried in the waste)"
        if other in now.waste
        else f"{other.label} (under {pile_of(now, other)[len(under(now, other)) + 1].label})"
        for other in left - set(now.stock)
    ]
    said = re.split(", | or ", words)
    if left & set(now.stock):
        assert RANKS[re.fullmatch(rf"an? {RANK} from the stock", said.pop(0))[1]] == 13 - card.rank
    assert sorted(said) == sorted(ways)


@claim(r"If (@) is drawn next, the game is lost:")
def fatal(subject, card):
    game = played(subject.start, *{subject.blamed} - {"draw"})
    assert card in game.position.stock
    subject.now = played(with_stock(game, sorted(game.position.stock, key=lambda c: c is not card)), "draw")
    assert is_lost(subject.now)


# Why a game is lost.


@claim(r"(?:This game can't be won|No move can win now):")
def lost(subject):
    assert is_lost(subject.start)


@claim(
    rf"(?:Now t|t|T)he (stock holds|waste holds|stock and waste hold) {SOME}, "
    rf"and the table has (?:only )?{SOME} to pair with (?:it|them)\."
)
def short(subject, place, number, rank, partners, partner_rank):
    position, rank = subject.now.position, RANKS[rank]
    in_stock, in_waste = number_of(position.stock, rank), number_of(position.waste, rank)
    assert ("stock" in place, "waste" in place) == (in_stock > 0, in_waste > 0)
    assert rank + RANKS[partner_rank] == 13
    assert (
        in_stock + in_waste == NUMBERS[number] > NUMBERS[partners] == number_of(on_table(position), 13 - rank)
    )


@claim(r"the stock is empty, and no order of removals clears every card\.")
def blocked(subject):
    assert not subject.start.position.stock


@claim(r"(@) must be kept for (@), which can meet no other partner\.")
def promised(subject, partner, card):
    now = subject.now.position
    assert set(partners(now, card)) - set(pile_of(now, card)) == {partner}
    subject.couple = card, partner


def partners_left(subject, card):
    couple = getattr(subject, "couple", ())
    return [other for other in partners(subject.now.position, card) if (other in couple) == (card in couple)]


@claim(r"(@) needs (@), which is under (@)\.")
def needs_one(subject, card, partner, cover):
    now = subject.now.position
    assert partners_left(subject, card) == [partner] and partner in under(now, cover)


@claim(
    rf"({CARDS}) needs? {SOME}"
    r"( from the table| from the (?:stock or )?waste \(each \w+ on the table must be kept for [^)]+\))?"
    r", but ([^.]+)\."
)
def needs(subject, cards, number, rank, source, places):
    now, cards = subject.now.position, cards_in(cards)
    card = cards[-1]
    assert len(cards) == NUMBERS[number] and {one.rank for one in cards} == {13 - RANKS[rank]}
    assert all(card in under(now, one) for one in cards[:-1])
    # A partner goes unmentioned only if the sentence says where one must come from.
    everywhere = of_rank([*on_table(now), *now.waste, *now.stock], RANKS[rank])
    assert bool(source) == (len(partners(now, card)) < len(everywhere))
    assert not source or (source == " from the table") == (card in now.waste)
    if source and "kept" in source:
        kept, needy, piles = re.search(rf"each {RANK} .* for an? {RANK} from the (.+)\)", source).groups()
        assert (kept, RANKS[needy]) == (rank, card.rank)
        counts = {pile: number_of(getattr(now, pile), card.rank) for pile in ("stock", "waste")}
        assert piles.split(" or ") == [pile for pile in counts if counts[pile]]
        assert sum(counts.values()) == number_of(on_table(now), RANKS[rank])
    named = []
    for place in places.split(", and "):
        these = cards_in(place)
        if "within reach" in place:
            assert len(these) < len(cards)
        elif "is uncovered" in place:
            assert these.pop() is card and all(card in under(now, one) for one in these)
        else:
            cover = these.pop()
            assert set(these) <= set(under(now, cover))
        named += these
    assert set(named) == {other for one in cards for other in partners_left(subject, one)}


@claim(r"(@) waits for the same cards as (@)\.")
def needs_the_same(subject, card, other):
    assert partners_left(subject, card) == partners_left(subject, other)


@claim(r"So (?:neither|none of them) can go first\.")
def knotted(subject):
    assert is_lost(subject.now)


@claim(r"No legal move is left\.")
def stuck(hint):
    assert hint.start.status == "stuck"


@claim(r"The game is won\.")
def won(hint):
    assert hint.start.status == "won"


@claim(
    r"(\d+) cards? in the stock and waste needs? a partner from the table\. "
    r"That leaves (\d+) pairs? to make table to table\."
)
def totals(hint, needy, pairs):
    position, ranks = hint.start.position, range(1, 13)
    assert int(needy) == number_of(position.stock + position.waste, *ranks)
    assert int(needy) + 2 * int(pairs) == number_of(on_table(position), *ranks)
