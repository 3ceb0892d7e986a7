"""The one widget. It carries a session's frames to the browser, and gestures back."""

from __future__ import annotations

import json
from asyncio import TimerHandle
from contextlib import suppress
from importlib.resources import files
from pathlib import Path
from typing import Any

import anywidget
import traitlets
from ipywidgets import Layout

from ..core.history import LOCK
from ..table.art import PALETTES, PARTS
from .boards import BaseBoard, model_texts, session_of
from .session.pacing import after_a_pause
from .session.session import Update
from .snapshots import snapshot_path, write_snapshot


def board_module() -> str:
    """The browser's half, with the card art."""
    art = json.dumps({"parts": PARTS, "palettes": PALETTES}, separators=(",", ":"))
    return f"const SOLITAIRE_ART={art};\n" + files(__package__).joinpath("bundle.js").read_text("utf-8")


class Board(BaseBoard, anywidget.AnyWidget):
    """A live table for a game. Change `game`, or move in it, and the board follows.

    `status` is the game's, as a trait to observe.
    """

    # Text, not a path: a file-backed module keeps closed widgets alive.
    _esm = board_module()

    status = traitlets.Unicode(read_only=True).tag(sync=True)
    _frame = traitlets.Unicode(read_only=True).tag(sync=True)
    _record = traitlets.Unicode(read_only=True).tag(sync=True)
    _changes = traitlets.Unicode(read_only=True).tag(sync=True)
    # marimo runs dependent cells again only when the browser sets a trait. Python never reads this one.
    _seen = traitlets.Int().tag(sync=True)

    _own_layout: Layout | None = None
    _snapshot: Path | None = None
    _drawing: TimerHandle | None = None

    def _begin(self, route: str, given: dict[str, Any], **widget_options: Any) -> None:
        # First, so that the message which opens the widget already holds a frame.
        super()._begin(route, given)
        anywidget.AnyWidget.__init__(self, **widget_options)
        # ipywidgets keeps a closed widget's layout alive. One passed in may be shared, so it is left.
        self._own_layout = None if isinstance(widget_options.get("layout"), Layout) else self.layout
        self.on_msg(self._hear)

    def close(self) -> None:
        super().close()
        if self._own_layout is not None:
            self._own_layout.close()
        anywidget.AnyWidget.close(self)

    def set_state(self, sync_data: dict[str, Any]) -> None:
        # The browser could otherwise overwrite even a read-only trait.
        if type(seen := sync_data.get("_seen")) is int:
            super().set_state({"_seen": seen})

    def _repr_mimebundle_(self, **options: Any) -> Any:
        session = session_of(self)
        session.flush()
        self._snapshot = snapshot_path(self.model_id) if self.comm else None
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        return {**data, **session.picture()}, metadata

    def _hear(self, _: object, message: object, __: object) -> None:
        if self._session is not None and self.comm is not None:
            self._session.receive(message)

    def _show(self, update: Update) -> None:
        texts = model_texts(update)
        with self.hold_sync():
            for name, text in texts.items():
                self.set_trait(name, text)
        if self._snapshot:
            # Drawing it now would keep the kernel's other thread from sending the frame.
            self._drawing = after_a_pause(self._write_snapshot, self._drawing)
        # Last, and apart: an observer may well make a move.
        self.set_trait("status", update.status)

    def _write_snapshot(self) -> None:
        # Play goes on without it, as when the disk is full.
        with LOCK, suppress(Exception):
            if self._snapshot:
                write_snapshot(self._snapshot, session_of(self).picture())
