"""Every sentence of a Klondike hint is true of its position."""

import random
import re
from types import SimpleNamespace
from unittest.mock import patch

import solitaire_widget as sw
from solitaire_widget.core.cards import DECK
from solitaire_widget.games.klondike import strategy
from tests.coach.claims import CARD, Claims, by_hand, cards_in
from tests.solver.positions import brute_force, late_klondike
from tests.support import KLONDIKES, table

claim = Claims()
PLACE = "(?:to its foundation|to an empty column|onto @)"
STEP = f"@ (?:goes|comes back) {PLACE}"
WHERE = r"(?:the last face-down card|a card) in column \d(?:, which hides the most \(\d\))?"


def height(game, card):
    return game.position.foundations["CDHS".index(card.suit)]


def children(card):
    return [other for other in DECK if other.rank == card.rank - 1 and other.red != card.red]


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


def play(hint, words):
    """Play a move that is given in words."""
    game = hint.game
    card, *under = cards_in(words)
    if "drawn" in words:
        assert draw_to(game, card)
    if "can go" not in words:
        assert ("comes back" in words) == (height(game, card) >= card.rank)
    kind = "build" if under else "up" if "to its foundation" in words else "gap"
    moves = [move for move in moves_of(game, card) if move.kind == kind and move.other in (None, *under)]
    assert moves
    if not game.moves:
        assert moves[0] == hint.move
    hint.before, hint.card = game.position, card
    game.play(moves[0])


def turned_over(hint, where):
    index = int(re.search(r"column (\d)", where)[1]) - 1
    hidden = hint.start.position.hidden
    assert hint.before.hidden == hidden and hint.game.position.hidden[index] == hidden[index] - 1
    assert ("last" in where) == (hidden[index] == 1)
    if "most" in where:
        assert where.endswith(f"({hidden[index]})") and sorted(hidden)[-2] < hidden[index]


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


@claim(r"(@) starts a foundation\. An ace is no use anywhere else\.")
def ace(hint, card):
    assert card.rank == 1 and hint.move == f"{card}>F"


@claim(
    r"(@) can safely go to its foundation: both cards that could go on it are on their foundations already\."
)
def unneeded(hint, card):
    assert hint.move == f"{card}>F" and all(height(hint.game, low) >= low.rank for low in children(card))


@claim(
    r"(@) can safely go to its foundation: "
    r"any card that could go on it can go to its own foundation instead\."
)
def safe(hint, card):
    assert hint.move == f"{card}>F"
    assert min(height(hint.game, low) for low in children(card)) == card.rank - 2


@claim(rf"({STEP}) and turns over ({WHERE})\.")
def reveals(hint, step, where):
    play(hint, step)
    turned_over(hint, where)


@claim(rf"({STEP}) and uncovers (@)\.")
def uncovers(hint, step, card):
    play(hint, step)
    assert hint.game.position.columns[source(hint)][-1] is card


@claim(rf"({STEP}) and empties column (\d)\.")
def empties(hint, step, number):
    play(hint, step)
    assert source(hint) == int(number) - 1 and not hint.game.position.columns[source(hint)]


@claim(rf"({STEP}), which gets a card out of the waste\.")
def from_waste(hint, step):
    play(hint, step)
    assert hint.card is hint.before.waste[-1]


@claim(rf"({STEP})( from its foundation)?\.")
def plain(hint, step, back):
    assert bool(back) == ("comes back" in step)
    play(hint, step)


@claim(r"You have seen (@(?: and @)?), which could follow it\.")
def followers(hint, cards):
    seen, under = hint.start.seen, hint.card
    assert (under,) in hint.game.position.columns
    for card in cards_in(cards):
        assert card in children(under) and any(
            card in pile for pile in (*seen.columns, seen.waste, seen.stock)
        )
        under = card


@claim(rf"Then ((?:{STEP}(?: once drawn)?(?:, | and )?)+?)(?:, which turns over ({WHERE}))?\.")
def then(hint, steps, where):
    for step in re.findall(f"{STEP}(?: once drawn)?".replace("@", CARD), steps):
        play(hint, step)
    if where:
        turned_over(hint, where)


@claim(
    r"That starts a line of (\d+) more moves, not counting draws, that "
    rf"(?:turns over ({WHERE})|plays (@) from the waste|gets (@) to its foundation)\."
)
def long_line(hint, length, where, played, raised):
    game = hint.game
    assert len(hint.plan) - 1 == int(length)
    for move in hint.plan[1:]:
        if move.card in game.position.stock + game.position.waste:
            draw_to(game, move.card)
        hint.before = game.position
        game.play(move)
    if where:
        turned_over(hint, where)
    elif played:
        assert hint.before.waste[-1] is played is hint.plan[-1].card
    else:
        assert height(game, raised) == raised.rank


@claim(r"Draw: the stock holds (\d+) cards? that you have not seen\.")
def unseen(hint, number):
    assert hint.move == "draw" and hint.start.seen.stock == (None,) * int(number)


@claim(
    r"(Draw|Redeal and draw|Draw, redeal and draw again) until (@) is the waste's top card: "
    rf"(it can go {PLACE})\."
)
def draws(hint, verb, card, place):
    made = draw_to(hint.game, card)
    assert made and made[0] == hint.move and verb.lower().startswith(made[0])
    assert ("redeal" in made) == ("redeal" in verb.lower())
    play(hint, f"{card.label} {place}")


@claim(r"Drawing alone does not reach (@)\.")
def out_of_reach(hint, card):
    assert card in hint.start.position.stock + hint.start.position.waste
    assert draw_to(by_hand(hint.start), card) is None


@claim(r"Leave (@): playing it turns nothing over yet\.")
def leave(hint, card):
    moves = moves_of(hint.game, card)
    assert card is hint.game.position.waste[-1] and moves and turns_nothing_over(hint.game, moves, 1)


@claim(r"(@) can wait: playing it turns nothing over yet, and the stock comes round again\.")
def can_wait(hint, card):
    leave(hint, card)
    hint.game.play("draw")
    assert draw_to(hint.game, card)


@claim(r"(@) need not go to its foundation yet: a (red|black) (\w+) may need to go on it\.")
def held_back(hint, card, colour, rank):
    assert not hint.game.why_not(f"{card}>F")
    needy = [low for low in children(card) if height(hint.game, low) < low.rank - 1]
    assert needy and needy[0].red == (colour == "red")
    assert rank in (str(needy[0].rank), needy[0].name.split()[0])


@claim(r"(@) could go to its foundation, but that turns nothing over yet\.")
def no_hurry(hint, card):
    assert turns_nothing_over(hint.game, [f"{card}>F"], 1)


@claim(r"Nothing useful is left: no line of play .* so the game can't be won from here\.")
def lost(hint):
    assert hint.move is None and sw.solve(hint.start, nodes=2000).outcome != "win"
    assert brute_force(hint.game, 60) != "win"


@claim(r"The coach finds no way to turn over a card or to play one from the stock\.")
def no_way(hint):
    moves = [move for move in hint.game.legal_moves() if move.card]
    assert hint.move is None and turns_nothing_over(hint.game, moves, 0)
    assert not any(move.card in hint.game.position.waste for move in moves)


@claim(r"The game is won\.")
def won(hint):
    assert hint.start.status == "won"


def checked_hint(game):
    with patch.object(strategy, "reason", wraps=strategy.reason) as spy:
        hint = sw.hint(game)
    plan = spy.call_args.args[2].moves if spy.called else ()
    subject = SimpleNamespace(start=game, game=by_hand(game), move=hint.move, plan=plan)
    return hint, claim.verify(hint.reason, subject)


def follow_hints(seed):
    """Check the hints of one game, which strays from them now and then. Give the checks used."""
    chance, used = random.Random(seed), set()
    rules = KLONDIKES[seed % len(KLONDIKES)]
    start = {"seed": seed} if chance.random() < 0.6 else {"deal": late_klondike(chance, rules, 35)}
    game = sw.Game(rules, auto=chance.random() < 0.5, **start)
    for _ in range(120):
        hint, checks = checked_hint(game)
        used.update(checks)
        if hint.move is None:
            break
        game.play(hint.move if chance.random() < 0.9 else chance.choice(game.legal_moves()))
    return used


def test_every_sentence_is_true():
    used = set().union(*map(follow_hints, range(48)))
    assert used >= set(claim.checks.values()) - {no_way}


def test_a_card_is_not_held_back_for_cards_that_are_on_the_foundations():
    game = sw.Game(sw.Klondike(), seed=168)
    for _ in range(18):
        game.play(sw.hint(game).move)
    hint, _ = checked_hint(game)
    assert hint.reason.endswith("3♣ could go to its foundation, but that turns nothing over yet.")


def test_no_queen_is_offered_to_a_king_that_has_one():
    hint, _ = checked_hint(table("", "? KS QH", "? QD", "? ? 5S", "? ? 5C", "? ? 9S", "? ? 9C"))
    assert hint.move == "KS>1" and "Q♦" not in hint.reason
