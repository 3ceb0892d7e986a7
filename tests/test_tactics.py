"""Tactics: the bank's are true and fair, no proof peeks, and the trainer, paper and homework take any way."""

import random
import zlib
from collections import Counter
from functools import cache
from itertools import pairwise
from pathlib import Path

import pytest

import solitaire_widget as sw
from scripts.mine_tactics import __main__ as mining
from scripts.mine_tactics.finding import first_move, is_trivial, solved_by, views_of
from scripts.mine_tactics.klondike import needs_taking_back
from solitaire_widget.core.engine import engine_of, referee_of
from solitaire_widget.core.game import game_at
from solitaire_widget.core.moves import is_routine
from solitaire_widget.core.work import run_to_end
from solitaire_widget.course.index import stored_puzzles
from solitaire_widget.course.puzzle_bank import entry_at, puzzle_of
from solitaire_widget.games.spider.position import joins
from solitaire_widget.records.link import Shared, read_link, write_link
from solitaire_widget.teaching.puzzles.attempt import PuzzleAttempt
from solitaire_widget.teaching.puzzles.puzzle import details_of, from_line, to_line
from tests.ui.test_homework import Student
from tests.ui.view import View

GOALS = ["keep", "empty", "clear", "joins", "way-on", "turn", "stock"]


@cache
def tactics():
    """The other games' have tests of their own."""
    lines = {entry: line for entry, line in stored_puzzles().items() if entry.game in ("klondike", "spider")}
    return [puzzle_of(entry) for entry, line in lines.items() if '["tactic",' in line]


def kind_of(puzzle):
    return details_of(puzzle).tactic.split()[0]


def one_of(goal):
    """With a trap at its start."""
    return next(one for one in tactics() if kind_of(one) == goal and one.tempting)


def joins_in(position):
    shown = (column[down:] for column, down in zip(position.columns, position.hidden, strict=True))
    inside = sum(joins(card, under) for cards in shown for under, card in pairwise(cards))
    return inside + len(position.cleared) // 13 * 12


def is_reached(name, start, end):
    """Read off the real cards, with no use of the views."""
    kind, _, fact = name.partition(" ")
    turned = sum(end.hidden) < sum(start.hidden)
    return {
        "keep": lambda: turned and () in end.columns,
        "empty": lambda: () in end.columns and () not in start.columns,
        "clear": lambda: len(end.cleared) > len(start.cleared),
        "joins": lambda: joins_in(end) - joins_in(start) >= int(fact),
        "way-on": lambda: turned,
        "turn": lambda: end.hidden[int(fact) - 1] < start.hidden[int(fact) - 1],
        "stock": lambda: fact in map(str, {*start.stock, *start.waste} - {*end.stock, *end.waste}),
    }[kind]()


def test_the_bank_has_enough_of_each_game_level_and_goal():
    entries = stored_puzzles()
    for game in "klondike", "spider":
        levels = Counter(entry.level for entry in entries if entry.game == game)
        assert levels.total() >= 400 and min(levels[level] for level in range(1, 6)) >= 20
    rules = Counter(one.game.rules for one in tactics())
    assert rules[sw.Spider(suits=2)] >= 200 and rules[sw.Spider(suits=4)] >= 80
    goals = Counter(map(kind_of, tactics()))
    assert set(goals) == set(GOALS) and min(goals.values()) >= 30
    files = Path(sw.__file__).parent.glob("course/*/tactics.jsonl")
    assert sum(len(zlib.compress(path.read_bytes())) for path in files) < 150_000


@pytest.mark.parametrize("rules", [sw.Klondike(), sw.Klondike(draw=3), sw.Spider()], ids=repr)
def test_every_tip_that_a_habit_can_name_has_puzzles(rules):
    themes = Counter(entry.theme for entry in stored_puzzles() if entry.game == rules.name)
    assert {tip.lesson for tip in engine_of(rules).strategy.tips.values() if themes[tip.lesson] < 15} == set()


def test_no_theme_of_tactics_can_be_guessed():
    themes = Counter(one.theme for one in tactics())
    first = Counter(one.theme for one in tactics() if one.game.legal_moves()[0] in one.answers)
    drawing = Counter(one.theme for one in tactics() if any(map(is_routine, one.answers)))
    assert all(max(first[theme], drawing[theme]) <= 0.6 * count for theme, count in themes.items())


def test_only_a_tactic_has_a_goal_and_a_line():
    puzzle = sw.puzzle_bank("links")[0]
    assert (puzzle.goal, puzzle.line) == (None, None)
    assert one_of("empty").goal.startswith("Win an empty column")
    assert all(from_line(to_line(one)) == one for one in map(one_of, GOALS))


@pytest.mark.proof
def test_every_line_reaches_its_goal_however_the_unseen_cards_lie_and_every_trap_is_proved():
    for puzzle in tactics():
        game, proof = puzzle.game, PuzzleAttempt(puzzle).proof
        referee, name = referee_of(game.rules), details_of(puzzle).tactic
        for start in game.position, referee.imagine(game.seen, random.Random(1)):
            position = start
            for move in puzzle.line:
                assert not is_reached(name, start, position) or kind_of(puzzle) == "joins", puzzle.id
                position = referee.apply(position, referee.legal(position, str(move)))
            assert is_reached(name, start, position), puzzle.id
        assert puzzle.line[0] in puzzle.answers and not is_trivial(
            proof.tactic, puzzle.line, bool(puzzle.tempting)
        )
        assert not solved_by(first_move, game, proof.tactic)
        if puzzle.tempting:
            assert run_to_end(proof.outcome(referee.apply(game.position, puzzle.tempting))) == "loss"
        if kind_of(puzzle) == "joins":
            views, whole = views_of(proof.tactic, game.position)
            assert whole and name == f"joins {max(map(proof.tactic.gained, views))}"


@pytest.mark.proof
def test_the_scarce_tips_are_truly_practised():
    for puzzle in tactics():
        trap, line, theme = puzzle.tempting, puzzle.line, puzzle.theme.partition("/")[2]
        if theme == "rescue":
            assert needs_taking_back(puzzle.game, details_of(puzzle).tactic)
        elif theme == "hold-back":
            assert trap.kind == "up" and trap.card in [move.other for move in line]
        elif theme == "choose-king":
            assert trap.column and any(move.column and move.card != trap.card for move in line)
        elif theme == "king-ready":
            columns = puzzle.game.position.columns
            empties = trap and (trap.card,) in [column[:1] for column in columns]
            assert empties or any(move.column and columns[move.column - 1] for move in line)
        elif theme == "high-first":
            ranks = [move.card.rank for move in line]
            assert (
                not joins(trap.card, trap.other) and trap.card.rank in ranks and max(ranks) > trap.card.rank
            )
        elif theme == "before-dealing":
            assert kind_of(puzzle) == "joins" and "deal" in puzzle.game.legal_moves()


@pytest.mark.parametrize("goal", GOALS)
def test_the_views_move_as_the_referee_does(goal):
    """Every proof of a loss rests on this."""
    chance = random.Random(0)
    for puzzle in chance.sample([one for one in tactics() if kind_of(one) == goal], 6):
        game, tactic = puzzle.game, PuzzleAttempt(puzzle).proof.tactic
        referee, position = referee_of(game.rules), game.position
        for _ in range(12):
            passing, ends = [position], {}
            for now in passing:
                for move in referee.legal_moves(now):
                    after = referee.apply(now, move)
                    needs_them = move.card and (now is position or move.card in now.waste)
                    if is_routine(move):
                        passing += [after] * (after not in passing)
                    elif needs_them and (view := tactic.view(after)):
                        ends[view] = after
            here = {tactic.view(position)}
            assert set(tactic.onward(*here)) | here == set(ends) | here
            if not ends:
                break
            position = ends[view := chance.choice(list(ends))]
            assert tactic.met(view) == is_reached(tactic.name, game.position, position) or goal == "joins"


@pytest.mark.parametrize("goal", GOALS)
def test_the_trainer_tells_a_wrong_try_and_its_help_leads_to_the_goal(goal):
    puzzle = one_of(goal)
    view = View(sw.puzzles([puzzle]))
    assert puzzle.goal[:17] in view.screen.panel().text
    view.play([puzzle.tempting])
    assert view.frame["tone"] == "bad" and details_of(puzzle).reason.text.split()[0] in view.note
    view.press("Try again", "Help", "Where?")
    while view.screen.state == "trying":
        view.press("Show me")
        assert view.frame["arrows"] or view.frame["highlights"]
        view.play([run_to_end(view.screen.attempt.answer_at(view.game.node))])
    assert "Goal reached." in view.note and "comes back tomorrow" in view.note
    assert is_reached(details_of(puzzle).tactic, puzzle.game.position, view.game.position)


def detour(puzzle):
    """A move and the move that takes it back."""
    referee, start = referee_of(puzzle.game.rules), puzzle.game.position
    for move in referee.legal_moves(start):
        after = referee.apply(start, move)
        for back in referee.legal_moves(after):
            if move.card and referee.apply(after, back) == start:
                return [move, back]
    return []


def with_unseen_card():
    """A tactic, and moves that keep its goal in reach until the last uses a card which they have turned."""
    for puzzle in tactics():
        game, tactic = puzzle.game, PuzzleAttempt(puzzle).proof.tactic
        for count, move in enumerate(puzzle.line[:-1], 1):
            game.play(move)
            for stray in game.legal_moves():
                if tactic.view(referee_of(game.rules).apply(game.position, stray)) is None:
                    return puzzle, [*puzzle.line[:count], stray]
    raise AssertionError("No line turns a card on its way.")


@pytest.mark.parametrize("goal", ["keep", "stock"])
def test_a_longer_way_is_right_too_and_survives_a_reload(goal):
    puzzle = next(one for one in tactics() if kind_of(one) == goal and detour(one))
    view = View(sw.puzzles([puzzle]))
    view.play([*detour(puzzle), *puzzle.line[:-1]])
    assert "still in reach" in view.note
    view = View(sw.puzzles([puzzle]), view.stored)
    view.play(puzzle.line[-1:])
    assert view.frame["tone"] == "good" and view.screen.practice.is_solved(puzzle.id)


def test_a_move_with_a_card_that_was_unseen_is_taken_back_and_costs_nothing():
    puzzle, moves = with_unseen_card()
    view = View(sw.puzzles([puzzle]))
    view.play(moves)
    assert "face down at the start" in view.note and list(view.game.moves) == moves[:-1]
    view.play(puzzle.line[len(moves) - 1 :])
    assert view.screen.practice.is_solved(puzzle.id)


def test_dealing_misses_the_goal_and_joins_are_counted():
    puzzle = one_of("joins")
    view = View(sw.puzzles([puzzle]))
    view.play(puzzle.line[:1])
    assert "Joins gained" in view.note
    view.press("Undo")
    view.play("deal")
    assert view.frame["tone"] == "bad" and "A deal covers every column" in view.note


def test_a_goal_says_when_its_card_is_in_the_waste():
    puzzles = [one for one in tactics() if kind_of(one) == "stock"]
    facts = {
        (one.goal.split()[1] in [c.label for c in one.game.position.waste], "waste" in one.goal)
        for one in puzzles
    }
    assert facts == {(True, True), (False, False)}


def test_a_handout_has_the_goal_the_stock_and_the_answer(tmp_path):
    puzzle = one_of("stock")
    sw.handout([puzzle, one_of("keep")], tmp_path / "sheet.html")
    tasks, answers = (tmp_path / "sheet.html").read_text("utf-8").rsplit("Answers", 1)
    assert "out of the stock" in tasks and "top card first" in tasks and "keep an empty column" in tasks
    assert "One way" not in tasks and answers.count("One way") == 2 and "at the start?" in answers


def test_homework_is_marked_by_replay_and_takes_any_way(tmp_path):
    first = next(one for one in tactics() if one.tempting and detour(one))
    second = one_of("keep")
    week = sw.Assignment("Tactics", [first, second])
    student = Student(week)
    assert "turn over a card and keep an empty column" in str(student.frame["overview"])
    student.go("continue")
    student.play([first.tempting])
    assert student.frame["tone"] == "bad" and "Now " in student.note
    student.press("Undo")
    student.play([*detour(first), *first.line])
    assert "Goal reached." in student.note
    student.go("lead-on")
    student.press("Help", "Where?", "Show me")
    assert student.frame["arrows"]
    student.play([second.tempting])
    student.go("leave")
    (tmp_path / "ana.json").write_bytes(student.hand_in())
    rows = sw.class_report(week, tmp_path).rows[0]["tasks"]
    assert [(row["result"], row["tries"]) for row in rows] == [("done", 2), ("stuck", 1)]


def test_mining_adds_true_tactics_and_none_twice(tmp_path, monkeypatch):
    monkeypatch.setattr(mining, "COURSE", tmp_path)
    (tmp_path / "klondike").mkdir()
    rules = sw.Klondike(draw=3)
    pool = [one for seed in range(2) for one in mining.candidates(rules, seed)]
    assert mining.add(rules, pool, 2, None) == 2
    mining.add(rules, pool, 50, None)
    found = list(map(from_line, (tmp_path / "klondike" / "tactics.jsonl").read_text("utf-8").splitlines()))
    assert len({one.id for one in found}) == len(found)
    for puzzle in found:
        game = game_at(rules, puzzle.game.position, False)
        for move in puzzle.line:
            game.play(move)
        assert is_reached(details_of(puzzle).tactic, puzzle.game.position, game.position)


@pytest.mark.parametrize("goal", ["keep", "stock"])
def test_a_shared_link_finds_the_same_tactic(goal):
    puzzle = one_of(goal)
    shared = read_link(write_link(Shared(puzzle.game, is_puzzle=True)))
    assert entry_at(shared.game).id == puzzle.id
