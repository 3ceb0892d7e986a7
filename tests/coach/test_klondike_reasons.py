"""Every sentence of a Klondike hint is true of its position."""

import random
from types import SimpleNamespace

import pytest

import solitaire_widget as sw
from solitaire_widget.coach.judge.plans import openings, plan_from
from solitaire_widget.core.advice import Common
from solitaire_widget.core.cards import DECK, parse_card
from solitaire_widget.core.engine import engine_of
from solitaire_widget.games.klondike.strategy.sentences import Say
from tests.coach.claims import Checks, as_moves, by_hand, cards_in
from tests.solver.positions import brute_force, late_klondike
from tests.support import KLONDIKES, played, table

check = Checks()
LESSONS = set(sw.lessons())
RARE = {Say.NO_WAY, Say.SEE_STOCK, Say.ACE_CAN_WAIT}
RARE |= {Say.FREE_LOOK, Say.WOULD_SPEND_PASS, Say.WOULD_SEAL, Say.THEN_DRAW_LATER, Say.COMES_AGAIN}


def height(game, card):
    return game.position.foundations["CDHS".index(card.suit)]


def children(card):
    return [other for other in DECK if other.rank == card.rank - 1 and other.red != card.red]


def alike(card):
    """The two cards that "a red 8" stands for."""
    return {other for other in DECK if (other.rank, other.red) == (card.rank, card.red)}


def unseen(game):
    seen = game.seen
    known = {card for pile in (*seen.columns, seen.stock, seen.waste) for card in pile}
    return {card for card in DECK if card not in known and height(game, card) < card.rank}


def covered_by(game, card):
    """How many face-down cards lie right under a face-up one."""
    columns = zip(game.position.columns, game.position.hidden, strict=True)
    return next((down for column, down in columns if column and column[down] is card), 0)


def could_go(game, move):
    ends = [column[-1] if column else None for column in game.position.columns]
    return move.other in ends and (move.card in children(move.other) if move.other else move.card.rank == 13)


def moves_of(game, card):
    return [move for move in game.legal_moves() if move.card is card]


def draw_to(game, card):
    """The draws and redeals that bring a card to the top of the waste, played. None if none do."""
    made = []
    while game.position.waste[-1:] != (card,):
        turns = [move for move in game.legal_moves() if move.card is None]
        if not turns or made.count("redeal") > 1:
            return None
        game.play(turns[0])
        made += turns
    return made


def play(hint, move):
    assert move in hint.game.legal_moves() and (hint.game.moves or move == hint.move)
    hint.before, hint.card = hint.game.position, move.card
    hint.game.play(move)
    hint.made += [move] if move.card else []


def attempt(game, moves):
    """Make each move that can be made, drawing as needed. Give the game, and whether the last was made."""
    game, made = by_hand(game), False
    for move in moves:
        tried = game.copy()
        if move.card in game.position.stock + game.position.waste:
            draw_to(tried, move.card)
        same = [one for one in moves_of(tried, move.card) if (one.kind, one.other) == (move.kind, move.other)]
        if made := bool(same):
            game = played(tried, same[:1])
    return game, made


def possible(game, *moves):
    return attempt(game, moves)[1]


def in_reach(game):
    """The cards that drawing alone brings to the top of the waste."""
    game, found = by_hand(game), set()
    for _ in range(50):
        found.update(game.position.waste[-1:])
        played(game, [move for move in game.legal_moves() if move.card is None])
    return found


def can_move(game, card):
    """Whether a card has a place or can go to its foundation."""
    return bool(moves_of(by_hand(game), card))


def take(hint, step):
    """Play a step, whose words are read off its position."""
    real, known = hint.game.position, step.before
    assert (real.foundations, real.hidden) == (
        known.foundations,
        known.hidden,
    ) and step.card is step.move.card
    play(hint, step.move)


def turned_over(hint, step):
    hidden, index = hint.start.position.hidden, step.column - 1
    assert hint.before.hidden == step.before.hidden == hidden
    assert hint.game.position.hidden[index] == hidden[index] - 1


def source(hint):
    return next(index for index, column in enumerate(hint.before.columns) if hint.card in column)


def turns_nothing_over(game, moves, further):
    """Whether none of these moves turns a card over, nor lets one of the `further` next moves do so."""
    for move in moves:
        after = game.copy()
        after.play(move)
        if after.position.hidden != game.position.hidden:
            return False
        following = [move for move in after.legal_moves() if move.card not in (None, *after.position.waste)]
        if further and not turns_nothing_over(after, following, further - 1):
            return False
    return True


@check(Say.ACE, Say.UNNEEDED, Say.SAFE)
def safe(hint, code, card):
    assert hint.move == f"{card}>F" and (code is Say.ACE) == (card.rank == 1)
    if card.rank > 1:
        lowest = min(height(hint.game, low) for low in children(card))
        assert lowest == card.rank - 2 if code is Say.SAFE else lowest >= card.rank - 1


@check(Say.REVEALS, Say.REVEALS_DEEPEST)
def reveals(hint, code, step, down):
    take(hint, step)
    turned_over(hint, step)
    assert code is Say.REVEALS or sorted(hint.before.hidden)[-2] < down == hint.before.hidden[source(hint)]


@check(Say.UNCOVERS)
def uncovers(hint, step, card):
    take(hint, step)
    assert hint.game.position.columns[source(hint)][-1] is card


@check(Say.EMPTIES)
def empties(hint, step, column):
    take(hint, step)
    assert source(hint) == column - 1 and not hint.game.position.columns[column - 1]


@check(Say.LEAVES_WASTE, Say.GOES)
def from_waste(hint, step):
    take(hint, step)
    assert hint.card is hint.before.waste[-1]


@check(Say.COMES_BACK)
def comes_back(hint, step):
    assert height(hint.game, step.card) == step.card.rank
    take(hint, step)


@check(Say.FOLLOWERS)
def followers(hint, cards):
    under = hint.card
    assert cards and (under,) in hint.game.position.columns
    for card in cards:
        assert (
            card in children(under)
            and card not in unseen(hint.start)
            and height(hint.start, card) < card.rank
        )
        under = card


@check(Say.THEN, Say.THEN_REVEAL, Say.THEN_DRAW, Say.THEN_DRAW_REVEAL)
@check(Say.THEN_DRAW_LATER, Say.THEN_DRAW_LATER_REVEAL, Say.UNCOVERS_IN_WASTE)
@check(Say.LETS, Say.LETS_REVEAL, Say.LETS_ON_THE_WAY, Say.SHIFTS, Say.SHIFTS_REVEAL)
def sequel(hint, code, steps, last, drawn, card, move, taken):
    needed, top = [], hint.game.position.waste[-1:]
    for step in steps:
        if step.card in hint.game.position.stock + hint.game.position.waste and draw_to(hint.game, step.card):
            needed.append(step.card)
        take(hint, step)
    start, line = hint.start, hint.made
    assert last is steps[-1] and len(line) == len(steps) + 1
    # No step, the first least of all, could be left out.
    assert not any(possible(start, *line[:n], *line[n + 1 :]) for n in range(len(steps)))
    if "REVEAL" in code.name or code is Say.LETS_ON_THE_WAY:
        turned_over(hint, last)
    if "THEN" in code.name:
        assert not any(possible(start, *line[:n], line[n + 1]) for n in range(len(steps)))
        assert needed == drawn and ("DRAW" in code.name) == bool(drawn)
        assert not drawn or ("LATER" in code.name) == (drawn[0] is not steps[0].card)
        return
    between = line[1 : line.index(move, 1)]
    assert move.card is card and not possible(start, *between, move)
    assert code is not Say.LETS_REVEAL or move == last.move
    assert code is not Say.UNCOVERS_IN_WASTE or (top == (card,) and not between)
    if "SHIFTS" in code.name:
        loose = start.position.stock + start.position.waste
        assert {line[0].card, card} <= set(loose) and card not in in_reach(attempt(start, between)[0])
        assert taken == [other.card for other in between if other.card in loose]


@check(Say.THEN_CAN)
def makes_a_place(hint, card, move, last):
    assert move == last.move and move.card is card and not can_move(hint.start, card)
    take(hint, last)
    turned_over(hint, last)


@check(Say.DRAW_FIRST, Say.DRAW_TOWARDS)
def draw_first(hint, move, card, use):
    assert move.card is None
    play(hint, move)
    if card:
        assert card in hint.start.position.stock + hint.start.position.waste[:-1]
        assert use.card is card and card in in_reach(hint.start) | {step.card for step in hint.plan}


@check(Say.WAITS, Say.REVEAL_WAITS, Say.COMES_AGAIN)
def needs_no_first_step(hint, code, card, move):
    first = attempt(hint.start, hint.made[:1])[0] if hint.made else hint.game
    assert move.card is card and possible(hint.start, move) and possible(first, move)
    assert (code is Say.COMES_AGAIN) == (card in hint.start.position.stock + hint.start.position.waste)
    assert code is not Say.REVEAL_WAITS or covered_by(hint.start, card)


@check(Say.SEEK_PLACE, Say.REMEMBER, Say.SEEK_LINK)
def look_for_a_place(hint, code, sought, parent, move, card, down):
    assert hint.move == "draw" and move.card is (sought or parent) and could_go(hint.start, move)
    assert parent in hint.start.position.waste if code is Say.REMEMBER else sought in unseen(hint.start)
    assert not can_move(hint.start, card)
    if code is Say.REMEMBER:
        assert hint.start.position.redeals + 1 != hint.start.rules.passes
    if code is Say.SEEK_LINK:
        assert not any(
            column[-1:] == (one,) for one in alike(sought) for column in hint.start.position.columns
        )
        assert parent in children(sought) and card in children(parent) and covered_by(hint.start, card)
    else:
        assert card in children(move.card) and covered_by(hint.start, card) == down


@check(Say.SEEK_NEXT, Say.SEEK_NEXT_REVEAL, Say.SEEK_ACE)
def look_for_the_next(hint, code, sought, card):
    assert (
        hint.move == "draw" and sought in unseen(hint.start) and sought.rank == height(hint.start, sought) + 1
    )
    assert code is not Say.SEEK_ACE or sought.rank == 1
    if code is Say.SEEK_NEXT_REVEAL:
        assert (card.suit, card.rank) == (sought.suit, sought.rank + 1) and covered_by(hint.start, card)
        assert any(column[-1:] == (card,) for column in hint.start.position.columns)
        assert not can_move(hint.start, card)


@check(Say.SEEK_PARENT)
def look_for_a_parent(hint, sought, card, down):
    assert hint.move == "draw" and sought in unseen(hint.start) and card in children(sought)
    assert covered_by(hint.start, card) == down and not can_move(hint.start, card)


@check(Say.SEE_STOCK)
def look(hint):
    assert hint.move == "draw" and None in hint.start.seen.stock


@check(Say.RIVAL_HIDES_FEWER, Say.RIVAL_HIDES_AS_MANY)
def other_reveal(hint, code, card, down):
    mine, theirs = covered_by(hint.start, hint.card), covered_by(hint.start, card)
    assert card is not hint.card and moves_of(hint.start, card)
    assert 0 < down == theirs < mine if code is Say.RIVAL_HIDES_FEWER else theirs == mine


@check(Say.RIVAL_IDLE)
def other_move(hint, card, move):
    assert move in moves_of(hint.start, card) and turns_nothing_over(by_hand(hint.start), [move], 0)


@check(Say.NO_KING)
def no_king(hint, card, column):
    hint.game.play(moves_of(hint.game, card)[-1])
    assert not hint.game.position.columns[column - 1]
    kings = [move.card for move in hint.game.legal_moves() if move.kind == "gap"]
    assert not any(covered_by(hint.game, king) or king in hint.game.position.waste for king in kings)


@check(Say.PASSES_LIMITED, Say.ALL_FACE_UP, Say.MAY_SHIFT)
def why_a_stock_card(hint, code):
    rules, all_up = hint.start.rules, not any(hint.start.position.hidden)
    true = {Say.PASSES_LIMITED: rules.passes, Say.ALL_FACE_UP: all_up, Say.MAY_SHIFT: rules.draw == 3}
    assert true[code] and hint.card is hint.before.waste[-1]
    assert code is not Say.MAY_SHIFT or in_reach(hint.game) - in_reach(hint.start)


@check(Say.NONE_TURNS)
def nothing_to_turn_over(hint):
    moves = [move for move in hint.start.legal_moves() if move.card]
    assert turns_nothing_over(by_hand(hint.start), moves, 0) and hint.card is hint.before.waste[-1]


def free_look(hint):
    game, start = by_hand(hint.start), hint.start.position
    assert hint.move == "draw" and hint.start.rules.passes is None
    for _ in range(30):
        game.play("draw" if game.position.stock else "redeal")
        if (game.position.stock, game.position.waste) == (start.stock, start.waste):
            return
    raise AssertionError


@check(Say.DRAW_FIRST_FREE, Say.FREE_LOOK, Say.STILL_THERE)
def still_there(hint, code, card, move):
    if code is not Say.STILL_THERE:
        free_look(hint)
    assert move == hint.overruled[0] and move in hint.start.legal_moves()
    assert move in moves_of(played(by_hand(hint.start), [hint.move]), card)


@check(Say.DRAW_FIRST_ROUND, Say.COMES_ROUND)
def comes_round(hint, card):
    free_look(hint)
    assert card is next(move.card for move in hint.overruled if move.card)
    assert draw_to(played(by_hand(hint.start), [hint.move]), card)


@check(*(code for code in Say if code.name.startswith("WOULD")))
def overruled(hint, code, move, card, cards):
    """A warning goes with a cause, and those have tests of their own."""
    after, made = attempt(hint.start, [move])
    assert made and move != hint.move
    assert (card in unseen(hint.start)) == (code is Say.WOULD_STRAND_UNSEEN)
    if code is Say.WOULD_SKIP:
        kept = in_reach(hint.game) | {step.card for step in (*hint.made, *hint.plan)}
        assert set(cards) <= in_reach(hint.start) & kept - in_reach(after)


@check(Say.DRAW_TO, Say.REDEAL_TO, Say.GO_ROUND_TO)
def draws(hint, code, card, move):
    assert hint.move == ("redeal" if code is Say.REDEAL_TO else "draw") and move.card is card
    assert card not in hint.start.position.waste[-1:]
    hint.game.play(hint.move)
    assert ("redeal" in [hint.move, *draw_to(hint.game, card)]) == (code is not Say.DRAW_TO)
    play(hint, move)


@check(Say.LEAVE, Say.CAN_WAIT, Say.ACE_CAN_WAIT)
def leave(hint, code, card):
    moves = moves_of(hint.game, card)
    assert card is hint.game.position.waste[-1] and moves and turns_nothing_over(hint.game, moves, 1)
    assert code is Say.LEAVE or draw_to(played(hint.game, "draw"), card)
    if code is Say.ACE_CAN_WAIT:
        assert card.rank == 1 and hint.start.rules.draw == 3 and None in hint.start.seen.stock


@check(Say.HOLD_BACK)
def held_back(hint, card, child):
    assert not hint.game.why_not(f"{card}>F")
    assert child in children(card) and height(hint.game, child) < child.rank - 1


@check(Say.NO_HURRY)
def no_hurry(hint, card):
    assert turns_nothing_over(hint.game, [f"{card}>F"], 1)


@check(Say.LOST)
def lost(hint):
    assert hint.move is None and sw.solve(hint.start, nodes=2000).outcome != "win"
    assert brute_force(hint.game, 60) != "win"


@check(Say.NO_WAY)
def no_way(hint):
    moves = [move for move in hint.game.legal_moves() if move.card]
    assert hint.move is None and turns_nothing_over(hint.game, moves, 0)
    assert not any(move.card in hint.game.position.waste for move in moves)


@check(Common.WON)
def won(hint):
    assert hint.start.status == "won"


def checked(game, plan=None, overruled=()):
    """The move and the reason for a plan, or else the tips' own, and the reason's codes."""
    advisor, seen, moves = engine_of(game.rules).strategy, game.seen, game.legal_moves()
    if plan:
        move, reason = plan[0], advisor.why_best(seen, moves, plan, overruled)
    else:
        move, reason = advisor.advise(seen, moves)
        assert move == advisor.move_for(seen, moves)
    assert len(reason.parts) <= 2 + (reason.parts[-1].code is Say.REVEAL_WAITS)
    assert move is None or reason.tip in LESSONS
    assert reason.tip != "klondike/hold-back" or move.kind != "up"
    if sought := reason.facts.get("sought"):
        assert reason.tip not in ("klondike/reveal", "klondike/dig-deep")
        assert (set(DECK[:4]) if sought.rank == 1 else alike(sought)).isdisjoint(seen.waste[-1:])
    assert not unseen(game).intersection(cards_in(reason.text))
    subject = SimpleNamespace(start=game, game=by_hand(game), move=move, overruled=overruled)
    subject.plan, subject.made = plan or (), []
    return move, reason, check.verify(reason, subject)


def follow_hints(seed):
    """Check the hints of one game, which strays from them now and then. Give the checks used."""
    chance, used = random.Random(seed), set()
    rules = KLONDIKES[seed % len(KLONDIKES)]
    start = {"seed": seed} if chance.random() < 0.6 else {"deal": late_klondike(chance, rules, 35)}
    game = sw.Game(rules, auto=chance.random() < 0.5, **start)
    for _ in range(90):
        move, _, checks = checked(game)
        used.update(checks)
        if move is None:
            break
        if chance.random() < 0.3:
            usual = plan_from(game.seen).moves
            used.update(checked(game, usual)[2])
            other = plan_from(game.seen, chance.choice(list(openings(game.seen)))).moves
            if other != usual:
                used.update(checked(game, other, usual)[2])
        game.play(move if chance.random() < 0.9 else chance.choice(game.legal_moves()))
    return used


@pytest.mark.proof
def test_every_sentence_is_true():
    used = set().union(*map(follow_hints, range(36)))
    assert used >= set(check.of) - RARE


@pytest.mark.proof
@pytest.mark.parametrize("draw", [1, 3])
def test_the_card_to_draw_to_is_the_one_that_the_plan_plays(draw):
    promises = 0
    for seed in range(5):
        game = sw.Game(sw.Klondike(draw=draw), seed=seed, auto=False)
        while len(game.moves) < 100 and (plan := plan_from(game.seen).moves):
            reason = checked(game, plan)[1]
            if reason.code in (Say.DRAW_TO, Say.REDEAL_TO, Say.GO_ROUND_TO):
                assert reason.facts["card"] is next(move.card for move in plan if move.card)
                promises += 1
            game.play(plan[0])
    assert promises > 20


def test_a_draw_says_what_to_look_for_and_what_it_would_free():
    game = table("JH", "? ? 9H", "? 5C", "? 5S", "? 3C", "? 3S", "? 7C", stock="TS 4D")
    assert checked(game, plan_from(game.seen).moves)[1].text == (
        "Draw, and look for a black 10: it could go onto J♥ and make a place for 9♥, "
        "which covers 2 face-down cards."
    )


@pytest.mark.parametrize(
    ("draw", "seed", "moves", "card", "codes"),
    [
        (3, 12, "5H>6C", "QD", [Say.DRAW_FIRST_ROUND, Say.WOULD_STRAND_UNSEEN]),
        (1, 3, "", "JC", [Say.DRAW_FIRST_FREE, Say.WOULD_STRAND_UNSEEN]),
        (1, 7, "2H>3S draw draw", "3D", [Say.SEEK_PLACE, Say.FREE_LOOK]),
    ],
)
def test_a_look_before_a_move_is_explained_as_free(draw, seed, moves, card, codes):
    game = played(sw.Game(sw.Klondike(draw=draw), seed=seed), moves)
    look, usual = plan_from(game.seen, game.legal_moves()[-1:]), plan_from(game.seen)
    _, reason, used = checked(game, look.moves, usual.moves)
    assert used == codes and str(reason.rest[0].facts["move"].card) == card


def test_a_card_that_goes_to_its_foundation_gets_the_lesson_on_foundations():
    game = table("2D", "? 9S", "? 9C", "? JS", "? JC", "? 5S", "? 5C", cleared="AD")
    advice = engine_of(game.rules).strategy.advise(game.seen, game.legal_moves())
    assert (advice.move, advice.reason.tip) == ("2D>F", "klondike/foundations")


def test_an_ace_left_in_the_waste_gets_its_own_reason():
    game = sw.Game(sw.Klondike(draw=3), seed=52)
    for _ in range(6):
        game.play(sw.bots.coach(game.seen, game.legal_moves()))
    assert Say.ACE_CAN_WAIT in checked(game)[2]


def test_a_card_is_not_held_back_for_cards_that_are_on_the_foundations():
    game = sw.Game(sw.Klondike(), seed=168)
    for _ in range(18):
        game.play(sw.bots.coach(game.seen, game.legal_moves()))
    assert checked(game)[1].rest == (Say.NO_HURRY(card=parse_card("3C")),)


def test_no_queen_is_offered_to_a_king_that_has_one():
    move, _, codes = checked(table("", "? KS QH", "? QD", "? ? 5S", "? ? 5C", "? ? 9S", "? ? 9C"))
    assert move == "KS>1" and Say.FOLLOWERS not in codes


TO_THE_SEVENS = (
    "5H>6C draw draw draw draw draw draw draw redeal QD>KS JS>QD 3C>4H 8D>9C KS>1 draw draw draw 2D>F "
    "draw draw draw draw redeal draw 8C>9H draw draw draw draw draw draw redeal draw draw draw 7D>8C "
)


@pytest.mark.parametrize(
    ("moves", "plan", "usual"),
    [
        ("", "draw draw draw 7C>8D 6C>7D", "6C>7D"),
        ("draw 6C>7D 3D>F", "draw draw redeal draw AH>F 4D>F", "4D>F"),
    ],
)
def test_a_draw_is_not_said_to_be_for_a_move_that_can_be_made_now(moves, plan, usual):
    game = played(sw.Game(sw.Klondike(draw=3), seed=12), TO_THE_SEVENS + moves)
    plan, usual = as_moves(game, plan), as_moves(game, usual)
    _, reason, codes = checked(game, plan, usual)
    assert codes[-1] is Say.REVEAL_WAITS and reason.parts[-1].facts["move"] == usual[0]


def test_a_draw_before_a_move_on_the_table_is_not_said_to_make_it_possible():
    game = table("JH", "? TS", "? 5C", "? 5S", "? 3C", "? 3S", "? 7C", stock="9C 4D", redeals=1)
    game = by_hand(game)
    assert checked(game, as_moves(game, "draw TS>JH"))[2] == [Say.DRAW_FIRST, Say.WAITS]
