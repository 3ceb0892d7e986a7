"""Spider's middle-game lessons are exact on the face-up cards, by a search that uses only the referee."""

import re

import pytest

import solitaire_widget as sw
from solitaire_widget.course.lesson import built_in
from solitaire_widget.course.writing import positions_of
from solitaire_widget.teaching.attempt import Attempt
from solitaire_widget.teaching.step import spec_of
from tests.teaching.spider_aims import Gains, gains, reachable

STEPS = {step.id: step for lesson in built_in("middle_game", "spider") for step in lesson.steps()}
TASKS = [id for id in STEPS if not id.endswith("-question")]


def wanted(id):
    return Gains(**{gain: int(n) for gain, n in re.findall(r"(\w+)=(\d)", spec_of(STEPS[id]).objective.name)})


def after(id, moves=""):
    game = STEPS[id].game
    for move in moves.split():
        game.play(move)
    return game


def most(id, gain, moves=""):
    game = after(id, moves)
    return max(getattr(gains(game.root.position, now), gain) for now in reachable(game))


def attempt(id, moves):
    tried = Attempt(STEPS[id])
    for move in moves.split():
        tried.game.play(move)
        tried.follow()
    return tried


@pytest.mark.parametrize("id", TASKS)
def test_a_step_is_from_a_real_deal_and_help_reaches_its_goal_with_no_hidden_card(id):
    played, end = sw.load(positions_of("spider") / f"{id}.sol"), spec_of(STEPS[id]).end()
    start = end.root.position
    assert played.root.position == sw.Game(played.rules, seed=played.seed).position
    assert played.position == start and start.stock and played.rules.suits > 1
    in_view = {card for column in played.seen.columns for card in column}
    assert all({node.move.card, node.move.other} <= in_view for node in end.node.path()[1:])
    assert gains(start, end.position).reach(wanted(id))


@pytest.mark.proof
@pytest.mark.parametrize("id", TASKS)
def test_a_move_with_a_reply_spoils_the_goal_and_does_what_the_reply_says(id):
    start = STEPS[id].game.position
    for move, reply in STEPS[id].replies.items():
        game = after(id, move)
        gained = gains(start, game.position)
        assert "turns a card over" not in reply or gained.turned == 1, move
        assert not re.search("That (fills|spends)", reply) or gained.empty == 0, move
        assert "no card turn" not in reply or gained.turned == 0, move
        if move == "deal":
            continue
        if spoilt := re.match(r"Column (\d+) was clean", reply):
            assert gained.clean == -1 and move.endswith(f">{spoilt[1]}")
        elif "a king fits on no card" in reply:
            assert (game.node.move.card.rank, game.node.move.kind) == (13, "gap")
        else:
            assert not any(gains(start, now).reach(wanted(id)) for now in reachable(game)), move
        if certain := re.search(r"(three|four) cards are certain", reply):
            assert most(id, "turned", move) == {"three": 3, "four": 4}[certain[1]]


@pytest.mark.parametrize(
    ("id", "gain", "number"),
    [
        ("count-turns-1-question", "turned", 4),
        ("count-turns-2-question", "turned", 4),
        ("count-turns-3", "turned", 5),
        ("reversible-1", "turned", 2),
        ("ready-1", "turned", 0),
        ("ready-1", "joins", 2),
        ("ready-2", "turned", 0),
        ("ready-2", "joins", 2),
    ],
)
def test_the_most_that_the_cards_in_view_give(id, gain, number):
    assert most(id, gain) == number
    assert not id.endswith("-question") or spec_of(STEPS[id]).objective.is_right(str(number))


@pytest.mark.parametrize(
    ("id", "moves", "gained"),
    [
        ("reversible-1", "1>3 3>1", {"turned": 0, "joins": 0}),
        ("reversible-1", "2>1 8>1", {"turned": 2, "joins": 0}),
        ("reversible-2", "4>8 5D>6D", {"turned": 1, "joins": 2}),
        ("reversible-3", "2>3 5S>6S 6>2 3>2", {"turned": 0, "joins": 0}),
        ("junk-1", "1>7", {"turned": 1, "clean": 0}),
        ("junk-2", "1>10", {"turned": 1, "clean": 0}),
        ("junk-3", "2>8", {"turned": 1, "clean": 0}),
        ("ready-2", "QH>KC 9C>TC", {"joins": 1}),
        ("ready-3", "3>6 5D>2 6>3 5>6", {"joins": 3, "empty": 0}),
        ("mixed-run-2", "3>5 3D>4S 4H>5D 5>1", {"turned": 1, "empty": 1}),
        ("swap-2", "QD>6 9>1 QD>KD", {"joins": 2, "empty": 1}),
        ("swap-3", "6>5 9D>TD 9C>TS", {"joins": 1, "empty": 1}),
        ("spend-1", "1>10 2>1 10>2 6>10", {"turned": 1, "joins": 1}),
        ("spend-2", "9>1 7>9", {"turned": 2, "cleared": 1}),
        ("whole-suit-1", "1>5 1>2 7>2 10>2", {"turned": 3, "cleared": 1, "empty": 0}),
        ("whole-suit-3", "1>4", {"turned": 1, "cleared": 1, "empty": 0}),
        ("whole-suit-3", "4>3 1>3 4>3", {"turned": 1, "cleared": 1}),
    ],
)
def test_a_line_that_a_step_describes(id, moves, gained):
    game = after(id, moves)
    assert gained.items() <= gains(game.root.position, game.position)._asdict().items()


def test_the_counts_of_moves_and_the_ranks_in_view():
    for id, moves in {"count-turns-1": 5, "count-turns-2-question": 7, "junk-3": 3}.items():
        builds = [move for move in STEPS[id].game.legal_moves() if move.card]
        assert len([move for move in builds if id != "junk-3" or move.card.label == "8♦"]) == moves
    in_view = [card for column in STEPS["whole-suit-1"].game.seen.columns for card in column if card]
    missing = {suit: {*range(1, 14)} - {c.rank for c in in_view if c.suit == suit} for suit in "SH"}
    assert missing == {"S": set(), "H": {10, 1}}


@pytest.mark.parametrize("id", ["count-turns-3", "reversible-2", "ready-1", "ready-2"])
def test_a_first_move_is_a_miss_only_if_it_spoils_the_goal(id):
    start = STEPS[id].game
    for move in start.legal_moves():
        ways = move != "deal" and any(
            gains(start.position, now).reach(wanted(id)) for now in reachable(after(id, move))
        )
        assert (attempt(id, move).state != "missed") == ways, move


@pytest.mark.parametrize(
    ("id", "moves"),
    [
        ("swap-1", "5>8 2>5 8>2"),
        ("swap-1", "2>8 8>2 6>8 8>6 2>8 5>2 8>5"),
        ("mixed-run-3", "1>8 1>2 1>5 2>5 8>5"),
    ],
)
def test_another_way_or_a_detour_is_never_a_miss(id, moves):
    line = moves.split()
    states = [attempt(id, " ".join(line[:count])).state for count in range(1, len(line) + 1)]
    assert states == ["trying"] * (len(line) - 1) + ["done"]


def test_a_later_slip_gets_advice_and_help_says_to_go_back():
    tried = attempt("ready-2", "1>8")
    assert tried.state == "trying"
    for moves in ("deal", "1>8 deal"):
        assert "The new row covers" in attempt("ready-2", moves).message
    tried = attempt("count-turns-3", "2>3 1>9")
    assert tried.state == "missed" and "no sure way" in tried.message
    tried.help()
    assert "The cards in view give no way" in tried.message
