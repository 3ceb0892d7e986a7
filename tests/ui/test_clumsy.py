"""Any button, in any mode, with reloads and restarts between: no game and no tick is ever lost."""

import contextlib
from functools import partial
from itertools import count

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, precondition, rule

import solitaire_widget as sw
from solitaire_widget.coach.hint import Suggestion
from solitaire_widget.coach.judge.analysis import comparing
from solitaire_widget.coach.judge.plans import plan_from
from solitaire_widget.core.advice import Reason
from solitaire_widget.ui.storage.games import MOST_GAMES
from tests.support import has_line, played
from tests.teaching.learner import finish_step
from tests.ui.kernel import Kernel
from tests.ui.view import View

CELLS = {
    "first-board": lambda: sw.play("links"),
    "second-board": lambda: sw.play("links"),
    "seeded-board": lambda: sw.play("links", seed=44608),
    "replay-board": lambda: sw.replay("links/one-greedy-pair"),
    "lesson-board": lambda: sw.lesson("links/kings"),
}
FILES = [sw.dumps(played(sw.Game(sw.Links(), seed=seed), "draw")).encode() for seed in (1, 2)]
cells, picks = st.sampled_from(list(CELLS)), st.integers(0, 999)


def a_tip_with_a_lesson(seen):
    """Quicker than the judge, and always the lesson whose ticks are followed here."""
    yield
    return Suggestion(plan_from(seen).moves, Reason("A tip.", "links/kings"))


class Learner(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.patch = pytest.MonkeyPatch()
        self.patch.setattr("solitaire_widget.coach.new_deals.random_seed", partial(next, count(100)))
        self.patch.setattr("solitaire_widget.core.game.random_seed", partial(next, count(10**6)))
        self.patch.setattr("solitaire_widget.coach.hint.suggesting", a_tip_with_a_lesson)
        self.patch.setattr("solitaire_widget.coach.judge.analysis.comparing", partial(comparing, layouts=2))
        self.patch.setattr("solitaire_widget.coach.review.decisions._GLANCE", 1)
        self.patch.setattr("solitaire_widget.games.links.strategy.LinksStrategy.nodes", 60)
        self.kernel, self.lines, self.ticks = Kernel(self.patch), set(), set()
        self.run_all()

    def teardown(self):
        try:
            self.a_new_kernel_finds_every_game_and_tick()
        finally:
            self.kernel.restart()
            self.patch.undo()

    def run_all(self):
        self.views = {cell: self.kernel.run(cell, make)[0] for cell, make in CELLS.items()}
        self.view = self.views["first-board"]

    @rule(cell=cells)
    def scroll_to(self, cell):
        self.view = self.views[cell]

    @rule(picks=st.lists(picks, min_size=1, max_size=6))
    def press(self, picks):
        for pick in picks:
            frame = self.view.frame
            sheet = frame["sheet"] and [frame["sheet"]["close"]]
            controls = (
                [*sheet, *(button for row in frame["sheet"]["rows"] for button in row["buttons"])]
                if sheet
                else [
                    control for part in ("bar", "offers", "tools", "keys") for control in frame.get(part, ())
                ]
                + self.view.menu()
                + list(frame["pickers"].values())
                + ([frame["comparison"]] if "comparison" in frame else [])
            )
            control = controls[pick % len(controls)]
            # Klondike's reviews are too slow for this test, so the menu stays on Links.
            if control["id"] != "games":
                value = pick % control["count"] if "count" in control else not control.get("on", True)
                self.view.choose(control["id"], value)
            if self.view.frame["tick"]:
                self.view.send("tick")
            self.note_ticks()

    @rule(picks=st.lists(picks, min_size=1, max_size=5))
    def move(self, picks):
        view = self.view
        for pick in picks:
            if view.frame["sheet"] or not (legal := view.game.legal_moves()):
                return
            before, mode = view.game.moves, view.frame["mode"]
            view.play([legal[pick % len(legal)]])
            annotated = view.frame["mode"] == "replay" and view.frame["text"] != "This is your own line."
            own = not annotated or view.frame["title"].startswith("Review")
            if mode != "lesson" and own and view.game.moves != before:
                self.lines.add((view.game.deal, tuple(view.game.moves)))
            self.note_ticks()

    @rule(times=st.integers(1, 12))
    def hold_undo(self, times):
        for _ in range(times):
            self.view.choose("undo", None)

    @precondition(lambda self: self.view.frame.get("files") == "open")
    @rule(data=st.sampled_from(FILES))
    def open_a_file(self, data):
        self.view.open(data)
        self.lines.add((self.view.game.deal, tuple(self.view.game.moves)))

    @rule()
    def do_a_step(self):
        view = self.views["lesson-board"]
        view.choose("retry", None)
        finish_step(view)
        self.note_ticks()

    @precondition(lambda self: self.view.frame["mode"] == "play" and not self.view.frame["sheet"])
    @rule()
    def do_a_step_of_a_hints_lesson(self):
        view = self.view
        view.choose("hint", None)
        view.choose("lesson", None)
        if view.frame["mode"] == "lesson":  # There is no hint once Finish has taken its place.
            view.choose("retry", None)
            finish_step(view)
            self.note_ticks()

    @rule()
    def reload(self):
        self.views = {cell: View(view.board, self.kernel.stored) for cell, view in self.views.items()}
        self.view = self.views["first-board"]

    @rule(cell=cells)
    def run_the_cell_again(self, cell):
        self.view = self.views[cell] = self.kernel.run(cell, CELLS[cell])[0]

    @rule(rename=st.booleans())
    def restart(self, rename):
        games = {cell: self.views[cell].board.game for cell in ("first-board", "second-board")}
        self.a_new_kernel_finds_every_game_and_tick()
        self.kernel.restart()
        if rename:
            self.kernel.rename(f"renamed-{len(self.lines)}.ipynb")
        self.run_all()
        for cell, game in games.items():
            if game.moves:
                assert sw.dumps(self.views[cell].game) == sw.dumps(game)

    def note_ticks(self):
        lesson = self.views["lesson-board"].frame
        for frame in (lesson, self.view.frame):
            if frame["title"] == lesson["title"]:
                self.ticks |= {index for index, done in enumerate(frame["pickers"]["steps"]["items"]) if done}

    def a_new_kernel_finds_every_game_and_tick(self):
        stored = dict(self.kernel.stored)
        with contextlib.closing(sw.play("links", seed=0, resume=False)) as board:
            view, games = View(board, stored), []
            for row in view.recent():
                view.recent()
                view.choose(row["buttons"][0]["id"], None)
                games.append(view.game)
        assert len({id(game) for game in games}) < MOST_GAMES, (
            "The test must stay under the limit, past which old games do go."
        )
        for deal, moves in self.lines:
            assert any(game.deal == deal and has_line(game, moves) for game in games), moves
        with contextlib.closing(CELLS["lesson-board"]()) as board:
            steps = View(board, stored).frame["pickers"]["steps"]["items"]
        assert all(steps[index] for index in self.ticks)


TestLearner = Learner.TestCase
TestLearner.settings = settings(
    max_examples=25,
    stateful_step_count=40,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
