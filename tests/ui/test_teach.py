"""A guided game is the learner's own: nothing that they press, and no reload, takes it away."""

import asyncio
import json
import random
from itertools import islice
from pathlib import Path

import pytest

import solitaire_widget as sw
from solitaire_widget.teaching.step import spec_of
from tests.teaching.learner import finish_step, follow_help
from tests.ui.view import View

KLONDIKE, LINKS = "klondike/first-win", "links/first-win"
both = pytest.mark.parametrize("name", [KLONDIKE, LINKS])


def opened(name, stored=None):
    """As after a restart: a new board, with only what the browser holds."""
    return View(sw.lesson(name), stored)


def step_of(view):
    return view.frame["pickers"]["steps"]["index"]


def ticks(view):
    return view.frame["pickers"]["steps"]["items"]


def winning_line(name):
    return [move for step in sw.load_lesson(name).steps for move in spec_of(step).end().moves]


def roaming(name):
    """In free play, and off the lesson's own line."""
    view = opened(name)
    view.play([*winning_line(name)[:7], "draw"])
    return view


def press(view, id):
    """False if there is no such button to press."""
    labels = [label for label, its in view.buttons().items() if its == id]
    view.press(*labels[:1])
    return bool(labels)


def games_in_reach(name, stored):
    view, games = opened(name, dict(stored)), []
    for _ in range(len(stored) + 1):
        press(view, "return")
        while press(view, "redo"):
            pass
        if view.game.moves in games[:1] and len(games) >= sum("/game/" in key for key in stored):
            break
        games.append(view.game.moves)
        if not press(view, "swap"):
            break
    return games


@both
def test_a_restart_brings_back_the_game_with_its_history(name):
    view = roaming(name)
    moves = view.game.moves
    view.press("Undo")
    again = opened(name, view.stored)
    assert again.game.position == view.game.position and again.note.startswith("Carrying on with your game")
    assert (step_of(again), ticks(again)) == (step_of(view), ticks(view))
    again.press("Redo")
    assert again.game.moves == moves
    again.press(*["Undo"] * len(moves))
    assert (again.game.moves, step_of(again)) == ([], 0)


@both
def test_back_and_the_dots_look_along_the_game_and_return_to_it(name):
    view = roaming(name)
    moves, step = view.game.moves, step_of(view)
    view.press("Back", "Next")
    assert view.game.moves == moves
    for index in range(step):
        view.choose("steps", index)
        assert view.game.moves == moves[: len(view.game.moves)] and step_of(view) == index
    view = opened(name, view.stored)
    view.press("Back to my game")
    assert (view.game.moves, step_of(view)) == (moves, step)


@both
def test_skipping_free_play_moves_no_card_and_ticks_nothing(name):
    view = roaming(name)
    moves, before = view.game.moves, ticks(view)
    view.choose("steps", len(before) - 1)
    assert (view.game.moves, ticks(view)) == (moves, before)
    finish_step(view)
    assert view.game.status == "won"


@both
def test_a_skipped_set_move_is_played_and_is_not_ticked(name):
    view = opened(name)
    view.press("Skip")
    assert view.game.moves == winning_line(name)[:1] and "played for you" in view.note
    view.press("Back")
    assert not view.game.moves and not any(ticks(view))


@both
def test_a_win_without_next_ticks_every_step(name):
    view = opened(name)
    view.play(winning_line(name))
    assert all(ticks(view)) and "You have won" in view.note and "That completes the lesson" in view.note
    assert all(ticks(opened(name, view.stored)))


def test_a_win_that_ignores_the_set_moves_ticks_every_step():
    view = opened(KLONDIKE)
    view.play("QS>KH")
    view.play(sw.solve(view.game).line)
    assert all(ticks(view)) and "You have won" in view.note


@pytest.mark.parametrize("opening", ["3D+TS 4D+9S AH+QH KS", "draw draw"])
def test_a_losing_move_is_warned_of_without_next_and_after_a_restart(opening):
    view = opened(LINKS)
    view.play(opening)
    while sw.solve(view.game).outcome != "loss":
        assert "cannot be won" not in view.note
        view.play("draw")
    assert "cannot be won" in view.note and view.frame["tone"] == "bad"
    assert "cannot be won" in opened(LINKS, view.stored).note


@pytest.mark.parametrize("way_back", [["Retry"], ["Back", "Back", "Undo"]])
def test_playing_differently_from_an_earlier_point_keeps_both_games(way_back):
    view = roaming(KLONDIKE)
    view.play("draw draw")
    first = view.game.moves
    view.press(*way_back)
    view.play([next(m for m in view.game.legal_moves() if m != first[len(view.game.moves)])])
    second = view.game.moves
    view = opened(KLONDIKE, view.stored)
    assert view.game.moves == second
    view.press("My other game")
    assert view.game.moves == first
    assert opened(KLONDIKE, view.stored).game.moves == first


def test_retry_after_one_wrong_move_keeps_the_board_calm():
    view = opened(KLONDIKE)
    view.play("draw")
    view.press("Retry")
    assert not view.frame["offers"]
    view.play("9H>TS")
    assert not view.frame["tools"]


def test_starting_again_keeps_the_ticks_and_the_won_game():
    view = opened(LINKS)
    view.play(winning_line(LINKS))
    view.press("Start the lesson again")
    view = opened(LINKS, view.stored)
    assert not view.game.moves and all(ticks(view))
    view.press("My other game")
    assert view.game.status == "won"


def test_two_boards_keep_a_game_each_and_old_saves_are_tidied():
    stored = roaming(KLONDIKE).stored
    one, other = opened(KLONDIKE, stored), opened(KLONDIKE, stored)
    one.play("draw draw")
    other.press("Undo")
    other.play("6C>7D")
    assert games_in_reach(KLONDIKE, stored)[:2] == [other.game.moves, one.game.moves]
    opened(KLONDIKE, stored)
    assert sum("/game/" in key for key in stored) == 2


def test_a_second_view_changes_nothing_and_a_new_browser_gets_the_game():
    view = roaming(KLONDIKE)
    moves = view.game.moves
    assert View(view.board, view.stored).game.moves == moves and not view.frame["tools"]
    assert opened(KLONDIKE, View(view.board, {}).stored).game.moves == moves


def test_moves_made_from_python_are_followed_and_saved():
    view = opened(LINKS)
    for move in winning_line(LINKS)[:6]:
        view.board.game.play(move)
    view.board.game.undo()
    view.press("Help")
    assert opened(LINKS, view.stored).game.moves == winning_line(LINKS)[:5] and ticks(view)[:3] == [True] * 3


def test_ticks_with_no_saved_game_set_out_the_next_step_and_say_so():
    stored = {key: text for key, text in roaming(KLONDIKE).stored.items() if "/game/" not in key}
    view = opened(KLONDIKE, stored)
    assert view.note == "Carrying on from step 5. The cards have been set out for it."
    assert view.game.position == sw.load_lesson(KLONDIKE).steps[4].game.position


@pytest.mark.parametrize(
    "damage", [{"version": 2}, {"moves": "KS>F"}, {"at": 99}, {"step": "1"}, {"stretches": []}, None]
)
def test_a_save_that_cannot_be_read_is_left_alone(damage):
    stored = roaming(KLONDIKE).stored
    key = next(key for key in stored if "/game/" in key)
    stored[key] = text = json.dumps(json.loads(stored[key]) | damage) if damage else "{"
    view = opened(KLONDIKE, stored)
    assert "could not be read" in view.note
    view.play("draw")
    assert stored[key] == text


def test_a_saved_game_outlasts_a_change_of_steps():
    view, lesson = roaming(KLONDIKE), sw.load_lesson(KLONDIKE)
    edited = sw.Lesson("Shorter", lesson.steps[:6], id=lesson.id)
    assert opened(edited, view.stored).game.moves == view.game.moves


def test_free_play_in_a_mixed_lesson_waits_for_the_learner():
    free = sw.Step("Win.", sw.goals.win(), position=sw.Game(sw.Klondike(), seed=21727), explore=True)
    view = opened(sw.Lesson("Mixed", [sw.Step("Draw.", sw.goals.move("draw")), free]))
    view.press("Skip")
    view.play("9H>TS")
    view.press("Back", "Skip")
    assert view.game.moves == ["9H>TS"]


@both
@pytest.mark.parametrize("seed", range(3))
def test_a_clumsy_learner_loses_no_game_and_no_tick(name, seed):
    chance, view = random.Random(seed), opened(name)
    games = []  # Each as it stood after a move. Only Undo, or Retry after one move, gives a move away.
    for _ in range(70):
        before, ticked, roll = view.game.moves, ticks(view), chance.random()
        if roll < 0.5:
            if roll < 0.3 and "help" in view.buttons().values():
                follow_help(view)
            elif moves := view.game.legal_moves():
                view.play([chance.choice(moves)])
            if len(view.game.moves) > len(before):
                games.append(view.game.moves)
        elif roll < 0.8:
            view.press(chance.choice(list(view.buttons())))
        elif roll < 0.9:
            view.choose("steps", chance.randrange(len(ticked)))
        else:
            step, view = step_of(view), opened(name, view.stored)
            assert not games or (view.game.moves, step_of(view)) == (before, step)
        if view.game.moves == before[:-1] and roll < 0.8 and "return" not in view.buttons().values():
            games = [game for game in games if game != before]
        assert all(now >= was for now, was in zip(ticks(view), ticked, strict=True))
    kept = games_in_reach(name, view.stored)
    assert games and all(any(moves[: len(game)] == game for moves in kept) for game in games)


def test_games_saved_in_version_1_open_whole():
    view = opened(KLONDIKE, json.loads((Path(__file__).parent / "guided_saves_version1.json").read_text()))
    opening = ["9H>TS", "TS>JH", "8S>9H", "QS>KH"]
    assert view.game.moves == [*opening, "4S>5D"] and ticks(view)[:5] == [True] * 4 + [False]
    assert view.note.startswith("Carrying on with your game, at step 5.")
    view.press("My other game")
    assert view.game.moves == [*opening, "draw"] and step_of(view) == 4


def test_skipping_on_in_a_lost_game_keeps_the_warning_and_retry_finds_a_way_back():
    view = opened(LINKS)
    view.play([*winning_line(LINKS)[:4], *["draw"] * 19])
    lost = view.game.moves
    while "Skip" in view.buttons():
        view.press("Skip")
        assert "cannot be won" in view.note and view.game.moves == lost
    view.press("Retry")
    assert sw.solve(view.game, nodes=5000).outcome == "win" and "Back to my game" in view.buttons()


def test_a_move_on_an_earlier_step_keeps_the_won_game():
    view = opened(LINKS)
    view.play(winning_line(LINKS))
    view.choose("steps", 3)
    view.press("Retry")
    view.tap("stock")
    view.press("My other game")
    assert view.board.status == "won"


def searching(monkeypatch, quiet=0):
    """Help pressed in free play, where no way is known. Call it on an event loop: the search then waits."""
    monkeypatch.setattr("solitaire_widget.ui.session.screen._QUIET", quiet)
    step = sw.Step("Win.", sw.goals.win(), position=sw.Game(sw.Klondike(), seed=21727), explore=True)
    view = View(sw.lesson(sw.Lesson("Long", [step, step])))
    view.press("Help")
    return view


async def search_ends(view):
    while view.screen.context.job:
        await asyncio.sleep(0)


def test_help_searches_with_progress_and_counts_for_nothing_if_stopped(monkeypatch):
    async def learner():
        view = searching(monkeypatch)
        assert view.note == "Looking for a way on…" and view.frame["progress"] == 0
        shares = list(islice(view.screen.context.job.work, 40))
        assert len(shares) == 40 and shares == sorted(shares) and 0 < shares[-1] < 1
        view.press("Stop")
        assert (view.note, view.frame["progress"], view.screen.logged.events) == ("Stopped.", None, [])
        view.press("Help", "Help")
        await search_ends(view)
        assert view.screen.logged.events == [("help", "")] and "Where?" in view.buttons()
        assert view.frame["progress"] is None and "Stop" not in view.buttons()

    asyncio.run(learner())


def test_quick_presses_of_help_each_count(monkeypatch):
    async def learner():
        view = searching(monkeypatch, quiet=3600)
        view.press("Help")
        await search_ends(view)
        assert view.note.startswith("Look at") and "Show me" in view.buttons()

    asyncio.run(learner())


@pytest.mark.parametrize("act", [lambda view: view.play("draw"), lambda view: view.press("Skip")])
def test_the_board_answers_while_help_searches_and_that_ends_the_search(monkeypatch, act):
    async def learner():
        view = searching(monkeypatch)
        helping = view.screen.context.job
        act(view)
        assert view.screen.context.job is not helping
        await search_ends(view)
        assert [kind for kind, _ in view.screen.logged.events] in (["move"], ["step"])

    asyncio.run(learner())


@pytest.mark.parametrize("interrupted", [False, True])
def test_a_free_move_is_made_at_once_and_its_verdict_follows(interrupted):
    game = sw.Game(sw.Links(), seed=2)
    for _ in range(13):  # One more loses.
        game.play("draw")
    step = sw.Step("Win.", sw.goals.win(), position=game, explore=True)

    async def learner():
        view = View(sw.lesson(sw.Lesson("Free", [step])))
        view.play("draw")
        assert view.game.moves == ["draw"] and view.screen.context.job and not view.note
        if interrupted:
            view.press("Help")
        await search_ends(view)
        assert view.screen.logged.run.attempt.state == "missed"
        assert ("cannot be finished" if interrupted else "cannot be won") in view.note

    asyncio.run(learner())


def test_skip_looks_for_its_moves_as_a_job_and_can_be_stopped(monkeypatch):
    monkeypatch.setattr("solitaire_widget.ui.session.screen._QUIET", 0)
    first = sw.Step("Turn.", sw.goals.turn_over(3), position=sw.Game(sw.Klondike(), seed=21727), explore=True)
    lesson = sw.Lesson("Guided", [first, sw.Step("Win.", sw.goals.win(), position=first, explore=True)])

    async def learner():
        view = View(sw.lesson(lesson))
        view.press("Skip", "Stop")
        assert (step_of(view), view.game.moves, view.screen.logged.events) == (0, [], [])
        view.press("Skip")
        await search_ends(view)
        assert step_of(view) == 1 and view.game.position == lesson.steps[1].game.position

    asyncio.run(learner())


@pytest.mark.parametrize("help", [True, False])
def test_homework_offers_help_only_if_it_has_any(help):
    step = next(one for one in sw.load_lesson(KLONDIKE).steps if one.id == "three-more")
    view = View(sw.play(sw.Assignment("Week", [sw.Lesson("One", [step])], help=help)))
    view.send("go", value=["task/1"])
    offer = " If you cannot see a move, press **Help**."
    assert view.frame["text"].endswith("more hidden cards." + offer * help)
