"""From games played on boards, through their summaries, to the screen of habits."""

import asyncio
import json
import subprocess
import sys
from dataclasses import replace
from functools import cache
from pathlib import Path

import solitaire_widget as sw
from solitaire_widget.coach.habits.summary import WITH_POSITIONS, from_line, to_line
from solitaire_widget.core.work import run_to_end
from solitaire_widget.ui.screens.summing_up import standings_in, summing_up
from solitaire_widget.ui.session import pacing
from solitaire_widget.ui.storage import Storage, progress_file
from solitaire_widget.ui.storage.games import Saved
from solitaire_widget.ui.storage.summaries import MOST_SUMMARIES, entries_of, note_ending
from tests.support import ROOT
from tests.ui.test_progress_file import merge
from tests.ui.view import View

HABIT = "pyramid/pyramid/last-partner"


def summaries():
    """As stored after 14 games of Pyramid by `sw.bots.greedy`."""
    return json.loads(Path(__file__).with_name("summaries_version1.json").read_text("utf-8"))


@cache
def line(seed):
    """Thirteens: seeds 0 and 1 are won in 28 moves, and 4 is stuck after 15."""
    return sw.simulate(sw.Thirteens(), sw.bots.coach, seeds=[seed]).game(0).moves


def on_deal(seed, stored=None):
    view = View(sw.home(), stored)
    view.send("go", value=[f"play/thirteens/{seed}"])
    return view


def habits(stored):
    view = View(sw.home(), stored)
    view.send("go", value=["habits"])
    return view


def findings(view, section=0):
    return view.frame["overview"]["sections"][section][1]


def figures(stored):
    return [value for _, value in findings(habits(stored), 1)[0]["figures"]]


def test_a_game_counts_once_when_it_ends_and_playing_on_replaces_it():
    view = on_deal(0)
    view.play(line(0)[:9])
    view.press("New Game")
    assert not entries_of(view.stored), "It was only looked at."
    view.press("Back to the last game")
    view.play(line(0)[9:12])
    assert not entries_of(view.stored) and findings(habits(view.stored))[0]["title"] == "Too soon to tell"
    view.press("New Game")
    assert figures(view.stored) == ["1", "0", "0", "0"]
    assert "1 game you stopped" in findings(habits(view.stored), 1)[0]["text"][0]
    view.press("Back to the last game")
    view.play(line(0)[12:])
    assert figures(view.stored) == ["1", "1", "1", "1"]
    view.press("Restart")
    view.play(view.game.legal_moves()[-1:])
    view.press("New Game", "Reset counter", "Yes, reset it")
    on_deal(4, view.stored).play(line(4))
    assert figures(view.stored) == ["2", "1", "0", "1"]
    assert sum(key.startswith("summary/") for key in view.stored) == 2


def test_a_win_after_a_review_is_one_with_help_as_on_the_counter():
    first = on_deal(0)
    first.play(line(0)[:12])
    first.press("Review")
    # On another board, whose record has no word of it.
    view = View(sw.play("thirteens", seed=0, resume=False), first.stored)
    view.play(line(0))
    assert figures(view.stored)[:2] == ["1", "0"] and sw.insights(view.game).won == 0
    assert "leaves out 1 win with help" in findings(habits(view.stored), 1)[0]["text"][0]


def test_a_programs_win_is_played_and_not_won_and_homework_is_neither():
    view = on_deal(0)
    view.play(line(0)[:12])
    for move in line(0)[12:]:
        view.board.game.play(move)
    view.follow()
    assert figures(view.stored)[:2] == ["1", "0"]

    program = on_deal(1)
    for move in line(1):
        program.board.game.play(move)
    student = View(sw.play(sw.Assignment("Week 1", [sw.Game(sw.Thirteens(), seed=1)])))
    student.choose("task/0", None)
    student.play(line(1))
    for other in (program, student):
        assert other.game.status == "won"
        other.follow()
        assert habits(other.stored).frame["subtitle"] == "No games yet."


def test_two_browsers_merge_with_nothing_lost_or_doubled():
    home, school = on_deal(0), on_deal(0)
    home.play(line(0))
    school.play(line(0)[:12])
    school.press("New Game")
    on_deal(4, school.stored).play(line(4))
    waiting = progress_file.travelling(school.stored)
    habits(school.stored)
    ours, theirs = progress_file.travelling(home.stored), progress_file.travelling(school.stored)
    for both in (merge(ours, theirs, waiting), merge(waiting, theirs, ours, ours), {**theirs, **ours}):
        assert [entry.waiting for entry in entries_of(both)] == [True, False]
        assert figures(dict(both))[:2] == ["2", "1"]


def test_an_earlier_releases_recent_games_are_used():
    stored = {}
    for when, (seed, moves, counts) in enumerate(
        [(0, 28, True), (1, 28, False), (4, 12, True), (2, 12, True)]
    ):
        game = sw.Game(sw.Thirteens(), seed=seed)
        for move in line(seed)[:moves]:
            game.play(move)
        saved = Saved(sw.dumps(game), when + 1, counts)
        stored[f"recent/{saved.digest}"] = saved.text
    assert figures(stored)[:2] == ["2", "1"], "One came from a file, and the latest is still in play."


def test_summaries_are_made_in_a_pause_with_no_new_frame(monkeypatch):
    monkeypatch.setattr(pacing, "_IDLE", 0)

    async def play():
        view = on_deal(0)
        view.play(line(0))
        frame = view.frame
        assert entries_of(view.stored)[0].waiting
        while pacing.Background._timer:
            await asyncio.sleep(0.001)
        view.follow()
        assert not entries_of(view.stored)[0].waiting and view.frame == frame

    asyncio.run(play())


def test_stopping_guesses_nothing_and_the_work_carries_on():
    played = on_deal(4)
    played.play(line(4))

    async def stop():
        view = habits(played.stored)
        view.screen.context.job.shows_at = 0
        view.hello()
        assert view.frame["progress"] == 0
        view.press("Stop")
        return view

    view = asyncio.run(stop())
    assert view.frame["overview"]["sections"] == []
    view.board._session._slices._scheduled = False
    view.press("Carry on")
    assert findings(view, 1)[0]["figures"][0] == ["Played", "1"]


def test_only_the_latest_are_kept_and_only_the_newest_keep_positions():
    entry = next(one for one in entries_of(summaries()) if from_line(one.body).misses)
    storage = Storage()
    old = [entry._replace(when=n, key=f"summary/pyramid/{n:012}/{0:012}") for n in range(MOST_SUMMARIES)]
    storage.load({one.key: one.text for one in old} | {"summary/later": "2 ?"}, {})
    note_ending(storage, sw.simulate(sw.Thirteens(), sw.bots.coach, seeds=[4]).game(0), 999)
    run_to_end(summing_up(storage))
    kept = [from_line(one.body) for one in entries_of(storage)]
    assert len(storage) - 1 == len(kept) == MOST_SUMMARIES and old[0].key not in storage
    assert sum(bool(one.misses) for one in kept) == WITH_POSITIONS - 1
    assert [one.played for one in standings_in(storage)] == [MOST_SUMMARIES - 1, 1]


def test_a_habit_leads_to_its_examples_its_puzzles_and_its_lesson():
    view = habits(summaries())
    assert findings(view)[0]["id"] == f"habits/habit/{HABIT}"
    assert len(findings(view, 1)[0]["trend"]["points"]) == 2
    view.choose(f"habits/positions/{HABIT}", None)
    first = view.game.position
    assert view.frame["strokes"] and view.frame["highlights"] and "**Instead:**" in view.note
    view.play(view.game.legal_moves()[:1])
    assert view.game.position == first
    view.press("Next")
    assert view.game.position != first
    view.press("Practise this")
    assert view.game.position == first and "one of your own games" in view.frame["text"]
    reloaded = View(sw.home(), view.stored)
    reloaded.send("go", value=view.frame["routes"])
    assert reloaded.frame["routes"] == view.frame["routes"] and reloaded.game.position == first
    while "one of your own games" in view.frame["text"]:
        view.press("Skip")
    assert view.screen.attempt.puzzle.id in {one.id for one in sw.puzzle_bank("pyramid")}
    view.press("Back to the examples", "Back to your habits")
    view.choose(f"habits/lesson/{HABIT}", None)
    assert view.frame["routes"] == ["habits", "lesson/pyramid/last-partner"]

    stranger = View(sw.home())
    stranger.send("go", value=reloaded.frame["routes"])
    assert "do not show that habit" in stranger.note


def test_too_few_games_name_no_habit_and_a_mended_one_is_said_to_be():
    entries = entries_of(summaries())
    (few,) = findings(habits({one.key: one.text for one in entries[:7]}))
    assert few["id"] == "none" and "3 more games" in few["text"][0]

    bad = max((from_line(one.body) for one in entries), key=lambda one: len(one.misses))
    good = replace(bad, counts=tuple(count._replace(missed=0) for count in bad.counts), misses=())
    later = [
        entries[0]._replace(when=n, key=f"summary/pyramid/{n:012}/{0:012}", body=to_line(summary))
        for n, summary in enumerate([bad] * 15 + [good] * 15)
    ]
    none, *mended = findings(habits({one.key: one.text for one in later}))
    assert none["title"] == "Nothing to mend" and {one["tone"] for one in mended} == {"good"}


def test_the_habit_to_work_on_needs_no_judge():
    code = f"""
import sys
from solitaire_widget.ui.screens.summing_up import habit_to_work_on
from solitaire_widget.ui.storage import Storage
(storage := Storage()).load({summaries()!r}, {{}})
print(habit_to_work_on(storage).tip, *sys.modules)
"""
    tip, *loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert tip == "pyramid/last-partner" and not [name for name in loaded if ".judge." in name]
