"""What is stored of puzzles, and what follows from it."""

import json
import random
from datetime import date, timedelta
from pathlib import Path

import pytest

from solitaire_widget.ui.screens.puzzles.shelf import PuzzleEntry, next_of
from solitaire_widget.ui.storage import Storage, progress_file
from solitaire_widget.ui.storage.practice import (
    FIRST_RATING,
    MOST_SAVED,
    RESULTS,
    Practice,
    PuzzleTry,
    SavedPuzzle,
    add_fact,
    practice_in,
)

DAY = date(2027, 1, 1)
VERSION_1 = json.loads((Path(__file__).parent / "practice_version1.json").read_text())


def tried(id, day, result, level=2, when=0):
    one = PuzzleTry(id, DAY + timedelta(day), result, when, "theme", level, True)
    return {one.key: one.text}


def summary(stored):
    practice = Practice(stored)
    return practice.rating, practice.themes, {id: practice.comes_back(id) for id in practice.history}


def random_tries(chance, count):
    made = [
        tried(str(chance.randrange(12)), chance.randrange(200), chance.choices(RESULTS, (1, 1, 9))[0], when=n)
        for n in range(count)
    ]
    return {key: text for one in made for key, text in one.items()}


def test_version_1_opens_whole():
    practice = Practice(VERSION_1)
    assert practice.rating == 812
    assert (practice.themes["one"], practice.themes["two"]) == ((1, 1, 1), (2, 1, 0))
    assert practice.due(date(2027, 1, 5))[:2] == ["cccc", "bbbb"]
    assert all(one.text == VERSION_1[one.key] for days in practice.history.values() for one in days)


def test_a_miss_comes_back_at_growing_intervals_and_then_no_more():
    stored, day, waits = tried("a", 0, "missed"), 0, []
    while due := Practice(stored).comes_back("a"):
        waits.append((due - DAY).days - day)
        day += waits[-1]
        assert Practice(stored).due(due) == ["a"] and not Practice(stored).due(due - timedelta(1))
        stored |= tried("a", day, "solved")
    assert waits == [1, 3, 10, 30]
    assert Practice(stored | tried("a", 99, "missed")).comes_back("a") == DAY + timedelta(100)


def test_solving_before_it_is_due_moves_nothing():
    stored = tried("a", 0, "missed") | tried("a", 0, "solved") | tried("a", 1, "solved")
    assert summary(stored | tried("a", 2, "solved")) == summary(stored)
    assert Practice(stored).comes_back("a") == DAY + timedelta(4)


def test_only_a_first_try_moves_the_rating_and_help_counts_against_it():
    missed, helped, solved = (Practice(tried("a", 0, result)).rating for result in RESULTS)
    assert missed < helped < FIRST_RATING < solved < Practice(tried("a", 0, "solved", level=5)).rating
    assert Practice(tried("a", 0, "missed") | tried("a", 1, "solved")).rating == missed
    assert Practice(tried("a", 0, "missed", level=0)).rating == FIRST_RATING


@pytest.mark.parametrize("seed", range(10))
def test_merging_and_tidying_neither_lose_nor_double(seed):
    chance = random.Random(seed)
    ours, theirs = random_tries(chance, 150), random_tries(chance, 150)
    both = progress_file.merged(ours, theirs).stored
    assert both == progress_file.merged(theirs, ours).stored == progress_file.merged(both, theirs).stored
    tidy = progress_file.tidied(ours).stored
    assert len(tidy) < len(ours) and summary(tidy) == summary(ours)


@pytest.mark.parametrize(
    "text", ["", "{", "7", '[2,0,"t",1,true]', '[1,0,"t",99999,true]', "[1,0,[],1,true]"]
)
def test_a_damaged_or_later_value_is_passed_over_and_left(text):
    stored = {"practice/try/a/2027-01-01/missed": text, "practice/kept/a": text, "practice/try/a": text}
    assert summary(stored) == summary({}) and progress_file.tidied(stored).stored == stored


def test_only_the_latest_puzzles_of_ones_own_are_kept():
    storage = Storage()
    for number in range(MOST_SAVED + 3):
        add_fact(storage, SavedPuzzle(str(number), number, "game", "theme", 1, True, "line"))
    assert practice_in(storage).due(DAY) == [str(number) for number in range(3, MOST_SAVED + 3)]
    assert sum(change.text is not None for change in storage.changes) == MOST_SAVED


@pytest.mark.parametrize(("solves_up_to", "levels"), [(0, {1}), (3, {3, 4}), (5, {4, 5})])
def test_puzzles_settle_at_the_learners_level_with_no_repeat(solves_up_to, levels):
    entries, stored, picked = [PuzzleEntry(str(n), "game", "theme", 1 + n % 5) for n in range(300)], {}, []
    for turn in range(50):
        picked.append(entry := next_of(entries, Practice(stored), DAY, [], in_order=False))
        stored |= tried(entry.id, 0, "solved" if entry.level <= solves_up_to else "missed", entry.level, turn)
    assert len(set(picked)) == 50 and {entry.level for entry in picked[-10:]} == levels


@pytest.mark.parametrize("other", ["missed", "helped"])
def test_no_other_try_on_the_same_day_takes_a_solve_away(other):
    solved = tried("a", 0, "solved", when=5)
    rating, themes, back = summary(progress_file.merged(solved, tried("a", 0, other, when=6)).stored)
    assert (rating, themes) == summary(solved)[:2] and back["a"]
    both = Practice(progress_file.merged(solved, earlier := tried("a", 0, other, when=4)).stored)
    assert both.is_solved("a") and both.rating == Practice(earlier).rating and both.comes_back("a")
