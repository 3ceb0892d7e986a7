"""The bank opens whole, its choices are fair, and more can be found."""

import random
import re
from collections import Counter
from pathlib import Path
from typing import Any

import pytest

import solitaire_widget as sw
from solitaire_widget.coach.judge.plans import plan_from
from solitaire_widget.coach.judge.rating import Rating, rate, won_by
from solitaire_widget.coach.judge.trial import Trial
from solitaire_widget.coach.review.decisions import MarkedMove, fault_in
from solitaire_widget.core.advice import Reason
from solitaire_widget.core.engine import engine_of, referee_of
from solitaire_widget.core.moves import is_routine
from solitaire_widget.core.rules import Rules
from solitaire_widget.core.work import run_to_end
from solitaire_widget.course.index import RETIRED, THEMES, stored_puzzles, stored_themes
from solitaire_widget.teaching.puzzles.criteria import FAIR
from solitaire_widget.teaching.puzzles.puzzle import details_of, from_line, posing, to_line

MINED = [sw.Links(), sw.Pyramid(), sw.Klondike(), sw.Klondike(draw=3)]


def sample(rules: Rules, size: int) -> list[sw.Puzzle]:
    bank = [one for one in sw.puzzle_bank(rules) if details_of(one).kind == "choice"]
    chance = random.Random(1).random
    chosen = sorted((one for one in bank if one.game.rules == rules), key=lambda _: chance())[:size]
    assert len(chosen) == size
    return chosen


def test_every_puzzle_opens_and_no_two_look_alike() -> None:
    bank = sw.puzzle_bank()
    assert bank and [puzzle.id for puzzle in bank] == [entry.id for entry in stored_puzzles()]
    assert len({puzzle.game.seen for puzzle in bank}) == len(bank)
    for puzzle in bank:
        moves = [*puzzle.answers, *details_of(puzzle).put_off, puzzle.tempting]
        assert len(set(moves)) == len(moves) and puzzle.explanation


def test_the_bank_is_large_varied_and_small_on_disk() -> None:
    entries = stored_puzzles()
    assert len(entries) >= 900
    assert sum(size >= 15 for size in Counter(entry.theme for entry in entries).values()) >= 13
    assert {entry.level for entry in entries} == {1, 2, 3, 4, 5}
    games = Counter(entry.game for entry in entries)
    assert set(games) == {"klondike", "links", "pyramid", "king-tut", "spider", "freecell", "tripeaks"}
    assert min(games.values()) >= 30
    assert (
        sum(path.stat().st_size for path in Path(sw.__file__).parent.glob("course/*/puzzles.jsonl")) < 10**6
    )


@pytest.mark.parametrize("rules", [sw.Links(), sw.Pyramid(), sw.KingTut()], ids=repr)
def test_every_tip_of_the_pairing_games_has_enough_to_practise(rules: Rules) -> None:
    counts = Counter(entry.theme for entry in stored_puzzles() if entry.game == rules.name)
    strategy = engine_of(rules).strategy
    assert strategy and min(counts[tip.lesson] for tip in strategy.tips.values()) >= 15


def test_no_theme_can_be_guessed() -> None:
    guesses: dict[tuple[str, str], list[tuple[bool, bool]]] = {}
    for puzzle in sw.puzzle_bank():
        if details_of(puzzle).kind == "choice":
            game = puzzle.game
            moves = game.legal_moves()
            assert len(moves) > 2, puzzle.id
            right = any(map(is_routine, puzzle.answers)), moves[0] in puzzle.answers
            guesses.setdefault((game.rules.name, puzzle.theme), []).append(right)
    for theme, rights in guesses.items():
        assert 10 * max(map(sum, zip(*rights, strict=True))) <= 6 * len(rights), theme


def test_building_in_suit_is_asked_only_with_several_suits() -> None:
    assert sw.Spider(suits=1) not in {one.game.rules for one in sw.puzzle_bank("spider", "spider/in-suit")}
    with pytest.warns(UserWarning, match="needs more than one suit"):
        assert sw.find_puzzles(sw.Spider(suits=1), "spider/in-suit") == []


def test_the_retired_are_those_listed_and_the_finder_passes_over_a_choice_of_two() -> None:
    bank = {puzzle.id for puzzle in sw.puzzle_bank()}
    retired = [puzzle for puzzle in sw.puzzle_bank(retired=True) if puzzle.id not in bank]
    assert sorted(one.id for one in retired) == sorted(re.findall(r"^\w+", RETIRED.read_text("utf-8"), re.M))
    game = next(
        one.game
        for one in retired
        if one.theme == "pyramid/last-partner" and len(one.game.legal_moves()) == 2
    )
    with pytest.warns(UserWarning, match="Found 0 puzzles"):
        sw.find_puzzles(game, count=1)


def test_a_theme_has_its_lessons_title() -> None:
    assert {name: sw.load_lesson(name).title for name in THEMES}.items() >= stored_themes().items()


@pytest.mark.proof
@pytest.mark.parametrize("rules", MINED, ids=repr)
def test_the_answers_beat_the_tempting_move_on_yet_other_layouts(rules: Rules) -> None:
    for puzzle in sample(rules, 3):
        seen = puzzle.game.seen
        trial = Trial(seen, 100, 2)
        assert puzzle.tempting
        tempting = run_to_end(rate(seen, puzzle.tempting))
        plans = [tempting.better, *(run_to_end(rate(seen, move)).plan for move in puzzle.answers[1:])]
        assert [plan.moves[0] for plan in plans] == list(puzzle.answers)
        least = min(len(run_to_end(won_by(plan, trial))) for plan in plans)
        assert least - len(run_to_end(won_by(tempting.plan, trial))) >= FAIR * trial.size, puzzle.id


@pytest.mark.proof
def test_the_stored_cards_bear_the_answer_out() -> None:
    for puzzle in sample(sw.Links(), 20):
        assert puzzle.tempting
        for move, outcome in (puzzle.answers[0], "win"), (puzzle.tempting, "loss"):
            game = puzzle.game
            game.play(move)
            assert sw.solve(game, nodes=20_000).outcome == outcome


@pytest.mark.parametrize("rules", MINED[:3], ids=repr)
def test_a_mistake_becomes_a_puzzle_with_or_without_a_cause(rules: Rules) -> None:
    (banked,) = sample(rules, 1)
    assert banked.tempting
    fault = run_to_end(fault_in(banked.game.seen, banked.tempting))
    assert fault
    for one in fault, fault._replace(cause=None):
        puzzle = run_to_end(posing(banked.game, one))
        assert (puzzle.answers[0], puzzle.tempting) == (banked.answers[0], banked.tempting)
        assert puzzle.explanation and from_line(to_line(puzzle)) == puzzle


@pytest.mark.parametrize("rules", [sw.Spider(suits=1), sw.KingTut()], ids=repr)
def test_a_mistake_in_other_games_is_stored_whole(rules: Rules) -> None:
    """Spider's equal cards are numbered afresh, and the stored answers must still mean the same moves."""
    game = sw.Game(rules, seed=3)
    while len(game.moves) < 15 or len(game.legal_moves()) < 2:
        move = sw.bots.coach(game.seen, game.legal_moves())
        assert move
        game.play(move)
    worse, better = (plan_from(game.seen, (move,)) for move in game.legal_moves()[:2])
    rating = Rating(worse.moves[0], "mistake", worse, 0, 40, better, 20, 20)
    puzzle = run_to_end(
        posing(game, MarkedMove("?", rating, Reason("Why.", highlights=(str(rating.move.card),))))
    )
    stored = from_line(to_line(puzzle))
    assert stored == puzzle and stored.tempting
    assert details_of(stored).reason.highlights == (str(stored.tempting.card),)
    referee = referee_of(rules)
    for was, now in (rating.move, stored.tempting), (better.moves[0], stored.answers[0]):
        ends = referee.apply(game.position, was), referee.apply(stored.game.position, now)
        assert referee.deal_of(ends[0]) == referee.deal_of(ends[1])


def test_a_search_is_repeatable_and_keeps_to_its_theme() -> None:
    first, again, other = (sw.find_puzzles("pyramid", "pyramid/last-partner", 2, seed) for seed in (0, 0, 1))
    assert first == again != other
    assert [puzzle.theme for puzzle in first] == ["pyramid/last-partner"] * 2


def test_a_game_gives_its_own_positions_and_says_when_it_has_no_more() -> None:
    game = sample(sw.Links(), 1)[0].game
    start = game.seen
    game.play(game.legal_moves()[0])
    moves = game.moves
    with pytest.warns(UserWarning, match="of the 9 asked for. The moves played"):
        found = sw.find_puzzles(game, count=9)
    assert start in [puzzle.game.seen for puzzle in found] and game.moves == moves


def test_a_search_ends_when_there_is_nothing_to_find(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr("solitaire_widget.teaching.puzzles.finder._POSITIONS_A_PUZZLE", 50)
    with pytest.warns(UserWarning, match="Found 0 puzzles of the 1 asked for. The search reached its limit"):
        assert sw.find_puzzles(sw.Klondike(), "klondike/passes", 1) == []


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("chess",), "no game called"),
        (("thirteens",), "has no puzzles"),
        (("links", "spider/in-suit"), "no theme called .*links/count"),
        (("links", None, 0), "count must be"),
        (("links", None, True), "count must be"),
        (("links", None, 1, -1), "seed must be"),
    ],
)
def test_a_bad_search_is_refused(arguments: Any, words: str) -> None:
    with pytest.raises(ValueError, match=words):
        sw.find_puzzles(*arguments)


def test_a_line_is_read_back_unless_it_is_of_a_later_version() -> None:
    puzzle = sw.puzzle_bank()[0]
    assert from_line(to_line(puzzle)) == puzzle
    with pytest.raises(ValueError, match="version is 2"):
        from_line("[2" + to_line(puzzle)[2:])


def test_a_line_of_the_first_version_still_opens_whole() -> None:
    line = Path(__file__).with_name("puzzle_v1.jsonl").read_text("utf-8").strip()
    puzzle = from_line(line)
    assert (puzzle.id, puzzle.theme, puzzle.level) == ("64d0765c905f", "links/choose-equal", 1)
    assert (puzzle.answers, puzzle.tempting) == (("4H+9H",), "4H+9S")
    reason = details_of(puzzle).reason
    assert (reason.arrows, reason.highlights) == ((("9H", "4S"),), ("9H", "4S"))
    assert from_line(to_line(puzzle)) == puzzle
