"""The conversation with the browser: numbered gestures in, whole frames out."""

from __future__ import annotations

import base64
import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import timedelta, timezone
from typing import Any, NamedTuple

from ...core.cards import Card, find_card
from ...core.deal import cards_in, told_apart
from ...core.engine import referee_of
from ...core.game import Game
from ...core.history import LOCK
from ...core.tree import Node
from ...table.base import table_of
from ...table.scene import Pointer
from ..render.markup import without_emphasis
from ..render.story import Story, opening, story
from ..storage import Change, location
from ..storage.migrations import migrated
from .frame import Frame, panel_data
from .pacing import Background, Slices, Throttle
from .panel import Button, Findings, Message, Panel
from .screen import Menu, Screen, Stack
from .table_data import table_data

_MOST_CLIENTS, _DEEPEST = 16, 8
_STALE = Message("The table had changed by the time that arrived, so nothing was done.", "info")


class Update(NamedTuple):
    """All that goes to the browser at one time."""

    frame: Frame
    record: str
    changes: list[Change]
    status: str


class Session:
    """Joins a stack of screens to any number of views. Each is a client, and numbers its gestures from 1.

    A gesture carries the serial number of the position that its view was showing, and counts only if every
    later change was that view's own doing.
    """

    def __init__(
        self, send: Callable[[Update], None], dress: Callable[[Screen, Panel], Panel] = lambda _, panel: panel
    ) -> None:
        """`dress` adds a host's own buttons to each panel."""
        self.stack = Stack(self._changed)
        self._send, self._dress = send, dress
        self._answered: dict[str, int] = {}
        self._revision = self._position_serial = self._deal_serial = self._say_serial = 0
        self._shown: tuple[Game, Node, object] | None = None
        self._story = Story([], "")
        self._spoken: tuple[object, ...] = ()
        self._say = self._status = ""
        # Who made the latest run of changes; the position serials before that run and at the latest deal.
        self._mover: str | None = None
        self._run_start = self._dealt = 0
        self._handling = False
        self._frame: Frame | None = None
        self._throttle = Throttle(self.publish)
        self._slices = Slices(lambda: self.top.context, self.publish, self._failed)
        self._background = Background(lambda: self.top.background(), self._is_busy, self._send_changes)
        self._sent: Update | None = None

    @property
    def top(self) -> Screen:
        return self.stack.screens[-1]

    @property
    def main(self) -> Screen:
        """The screen whose game is the board's: the lowest that has a table."""
        return next((screen for screen in self.stack.screens if not isinstance(screen, Menu)), self.top)

    def begin(self, route: str, **given: Any) -> None:
        """Make a route's screen the only one."""
        with LOCK:
            handling, self._handling = self._handling, True
            try:
                self.stack.open(0, route, **given)
            finally:
                self._handling = handling
            self.publish()

    def close(self) -> None:
        with LOCK:
            self._throttle.cancel()
            self._background.cancel()
            # They stay on the stack, since a closed board still has its game.
            for screen in self.stack.screens:
                screen.close()

    def flush(self) -> None:
        """Send the frame that the throttle is holding back, if any."""
        with LOCK:
            if self._throttle.waiting:
                self.publish()

    def picture(self) -> dict[str, str]:
        """A still of the board, by MIME type."""
        panel = self._panel
        if isinstance(panel.overview, Findings):  # It is about the player, so it is not left in a notebook.
            return {"text/plain": panel.title}
        from ..render.picture import Picture, overview_picture, with_words

        if panel.overview:
            return overview_picture(panel.title, panel.overview)
        note = panel.note
        drawn = Picture(self.top.game, note.arrows, note.highlights, show_hidden=panel.show_hidden)
        table, words = drawn._repr_mimebundle_(), f"{panel.words}\n\n{note.text}"
        return table if panel.mode == "play" else with_words(table, panel.title, panel.subtitle, words)

    def receive(self, message: object) -> None:
        """Act on a gesture and answer it. Anything malformed or repeated is ignored."""
        if not isinstance(message, Mapping):
            return
        if type(stored := message.get("stored")) is int:
            # It needs no answer, which would cost a frame for every move.
            with LOCK:
                self.stack.storage.confirm(stored)
            return
        client, number, serial = message.get("client"), message.get("n"), message.get("position_serial")
        if not (isinstance(client, str) and len(client) <= 20 and type(number) is type(serial) is int):
            return
        assert isinstance(number, int) and isinstance(serial, int)
        with LOCK:
            if number <= self._answered.get(client, 0):
                return
            self.flush()
            self._answered.pop(client, None)
            self._answered[client] = number
            if len(self._answered) > _MOST_CLIENTS:
                del self._answered[next(iter(self._answered))]
            self._handling = True
            try:
                self._act(client, serial, message)
            except Exception as error:  # In a message handler it would show nowhere.
                self._failed(error)
            finally:
                self._handling = False
            self.publish(client)
            self._slices.start()
            # A hello comes as a page starts, when there is enough to do.
            if message.get("do") != "hello":
                self._background.after_idling()

    def publish(self, mover: str | None = None) -> None:
        with LOCK:
            self._throttle.cancel()
            record, unsaved = self._save()
            self._revision += 1
            try:
                frame = self._frame = self._build_frame(mover, unsaved)
                self._status = self.main.game.status
            except Exception as error:
                if not self._frame:
                    raise  # No board shows yet, so the cell can show it.
                frame = self._fault_frame(self._frame, _fault(error), unsaved)
            self._sent = Update(frame, record, self.stack.storage.changes, self._status)
            self._send(self._sent)

    def _is_busy(self) -> bool:
        return bool(self.top.context.job or self._panel.tick)

    def _send_changes(self) -> None:
        """With the frame as it was, so that nothing on the board stirs."""
        if self._sent and (changes := self.stack.storage.changes) and changes[-1] not in self._sent.changes:
            self._sent = self._sent._replace(changes=changes)
            self._send(self._sent)

    def _save(self) -> tuple[str, str]:
        """The record, and why the game is not being saved, if it is not. Play goes on either way."""
        record = ""
        try:
            try:
                for screen in self.stack.screens:
                    screen.save()
            finally:
                record = self.top.record()
        except Exception as error:
            return record, f"This game is not being saved. {error}"[:300]
        return record, ""

    def _build_frame(self, mover: str | None, unsaved: str) -> Frame:
        top, screens = self.top, self.stack.screens
        moved = self._follow(top, mover)
        self._panel = panel = self._dress(top, self._whole_panel(top))
        table = table_data(top.game, panel, self._story.trail, self.stack.pointer)
        job, download, self.stack.download = top.context.job, self.stack.download, None
        self._speak(panel, table["pointed"], moved)
        return {
            **table,
            **panel_data(panel),
            "revision": self._revision,
            "position_serial": self._position_serial,
            "deal_serial": self._deal_serial,
            "deal_number": "" if top.game.seed is None else str(top.game.seed),
            "answered": dict(self._answered),
            "log": self._story.words,
            "slow": self._story.slow,
            "say": self._say,
            "say_serial": self._say_serial,
            "progress": job.progress if job and job.showing else None,
            "user": location.user(),
            "routes": [screen.route for screen in screens[1:]],
            "watched": next((screen.watched for screen in screens if screen.watched), ""),
            "unsaved": unsaved,
            "delivery": (mover, *download) if mover and download else None,
        }

    def _whole_panel(self, top: Screen) -> Panel:
        """A screen's own, with its sheet, its job, and the ways back and on."""
        panel, context = top.panel(), top.context
        note = panel.note
        if top.sheet:
            panel.sheet = top.sheet()
        if below := context.below:
            label, words = below.back
            panel.way_back = Button("leave", label, context.pop, key="escape", spoken=words)
            panel.keys = [*panel.keys, panel.way_back]
            note = replace(note, offers=[*below.onward(top), *note.offers])
        if (job := context.job) and job.showing:
            stop = Button("stop", "Stop", self._stop, key="escape")
            note = replace(note, text=note.text or job.doing, offers=[*note.offers, stop])
        return replace(panel, note=note)

    def _stop(self) -> None:
        top = self.top
        job, top.context.job, top.note = top.context.job, None, Message("Stopped.")
        if job and job.stopped:
            job.stopped()

    def _fault_frame(self, last: Frame, words: str, unsaved: str) -> Frame:
        """The last table that could be drawn, so that the board still answers."""
        self._say_serial += 1
        return {
            **last,
            "revision": self._revision,
            "answered": dict(self._answered),
            "unsaved": unsaved,
            "delivery": None,
            "note": words,
            "emphasis": {**last["emphasis"], "note": []},
            "tone": "bad",
            "say": words,
            "say_serial": self._say_serial,
            "tick": None,
            "progress": None,
            "waypoints": [],
        }

    def _changed(self) -> None:
        if self._handling:
            return
        # A new status is never held back, since the running cell may read or observe it.
        if self.main.game.status == self._status:
            self._throttle.ask()
        else:
            self.publish()

    def _failed(self, error: Exception) -> None:
        self.top.context.job, self.top.note = None, Message(_fault(error), "bad")

    def _act(self, client: str, serial: int, message: Mapping[Any, Any]) -> None:
        top, kind, value = self.top, message.get("do"), message.get("value")
        since = self._run_start if client == self._mover else self._position_serial
        if kind == "hello" and isinstance(value, Mapping):
            self._hello(value, message)
        elif kind == "go" and isinstance(value, list) and all(isinstance(route, str) for route in value):
            self._go(value[:_DEEPEST])
        elif kind in ("download-progress", "open", "tidy"):
            self._with_progress(kind, value)
        elif kind == "write":
            # It names its own position, so it is never stale.
            top.write(value)
        elif kind == "tick":
            # Every view sends one; the first moves the game on.
            if serial == self._position_serial and self._panel.tick:
                self._panel.tick[1]()
        elif kind == "press" and top.sheet and message.get("id") == "close":
            top.show_sheet(None)
        elif kind == "press" and (control := self._panel.control(message.get("id"))):
            if since <= serial <= self._position_serial or self._panel.tick:
                control.use(value)
            else:
                top.note = replace(_STALE)
        elif kind in ("tap", "drop"):
            if max(since, self._dealt) <= serial <= self._position_serial:
                self._touch(top, kind, message.get("pile"), message.get("card"))
            else:
                top.note = replace(_STALE)

    def _hello(self, stored: Mapping[Any, Any], message: Mapping[Any, Any]) -> None:
        """A view says all that it stores, and where it is."""
        stack = self.stack
        if type(minutes := message.get("zone")) is int and abs(minutes) < 24 * 60:
            stack.zone = timezone(timedelta(minutes=minutes))
        if isinstance(page := message.get("page"), str):
            stack.storage.page = page
        stack.pointer = Pointer(message.get("touch") is True, message.get("one_tap") is True)
        location.tell_path(message.get("path"))
        if type(applied := message.get("applied")) is int:
            stack.storage.confirm(applied)
        texts = {key: text for key, text in stored.items() if type(key) is type(text) is str}
        stack.storage.load(*migrated(texts))
        self._load()

    def _load(self) -> None:
        # One that is loading may close or replace those above it.
        for screen in list(self.stack.screens):
            if screen in self.stack.screens:
                screen.load()

    def _go(self, routes: list[str]) -> None:
        """Have just these screens over the first. Those that are open already stay as they are."""
        screens, depth = self.stack.screens, 1
        while routes and depth < len(screens) and screens[depth].route == routes[0]:
            routes, depth = routes[1:], depth + 1
        self.stack.go_back(depth)
        try:
            for at, route in enumerate(routes, depth):
                # The one before may have opened it already.
                if [screen.route for screen in screens[at:]] != [route]:
                    screens[min(at, len(screens)) - 1].context.push(route)
        except ValueError as error:
            self.top.note = Message(f"That address could not be opened. {error}", "bad")

    def _with_progress(self, kind: str, file: object) -> None:
        from . import progress

        if kind == "download-progress":
            progress.download(self.top)
        elif kind == "tidy":
            progress.tidy(self.top)
        elif isinstance(file, str):
            data = base64.b64decode(file)
            if progress.open_file(self.top, data, expected=self._panel.files == "progress"):
                self._load()
            else:
                self.top.open(data)

    def _touch(self, top: Screen, kind: str, pile: Any, code: object) -> None:
        game = top.game
        card: Card | None = find_card(code) if isinstance(code, str) else None
        if (code and card not in (*referee_of(game.rules).deck, *cards_in(told_apart(game.deal)))) or (
            pile is not None and pile not in table_of(game.rules).areas["table"]
        ):
            return
        if kind == "drop" and card:
            top.drop(card, pile)
        elif kind == "tap" and pile:
            top.tap(pile, card)

    def _follow(self, top: Screen, mover: str | None) -> bool:
        """Note how the position has changed since the last frame, if it has."""
        game, shown = top.game, self._shown
        if shown and shown[0] is game and shown[1] is game.node and shown[2] is game.position:
            return False
        if mover is None or mover != self._mover:
            self._mover, self._run_start = mover, self._position_serial
        self._position_serial += 1
        if shown and shown[0] is game and shown[2] is not shown[1].position:
            self._story = Story([], "")  # A card has been named.
        elif shown and shown[0] is game:
            self._story = story(game, shown[1], top.jumped, top.card_by_card)
        else:
            self._story, self._deal_serial, self._dealt = (
                opening(game),
                self._deal_serial + 1,
                self._position_serial,
            )
        self._shown, top.jumped = (game, game.node, game.position), False
        return True

    def _speak(self, panel: Panel, pointed: str, moved: bool) -> None:
        """Choose what a screen reader says: only what is new, but a repeated refusal counts as new."""
        note = panel.note
        text, said, arrows, reply = self._spoken or ("", "", "", None)
        mine = self.top.note
        parts = [
            self._story.words if moved else "",
            _as_sentences(panel) if panel.words != text else "",
            note.text if note.text != said or (mine is not reply and mine.text) else "",
            pointed if pointed != arrows else "",
        ]
        self._spoken = panel.words, note.text, pointed, mine
        if any(parts):
            self._say = " ".join(without_emphasis(part) for part in parts if part)
            self._say_serial += 1


def _as_sentences(panel: Panel) -> str:
    """Large lines have no full stops, so a voice would run each move into the next."""
    return re.sub(r"(?m)(?<=[^\s.?…])$", ".", without_emphasis(panel.words)) if panel.beside else panel.words


def _fault(error: Exception) -> str:
    return f"Something went wrong in Python. {type(error).__name__}: {error}"[:600]
