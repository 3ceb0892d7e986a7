"""A screen, the context that it is given, and the stack on which it lies.

A route, such as `lesson/klondike/table`, opens one. Its first part names a module of `ui/screens`, whose
`open_screen(context, path, **given)` gets the rest. `given` is for what text cannot hold, such as a teacher's
own lesson. A site's addresses hold routes, so one that has been released must go on opening.
"""

from __future__ import annotations

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, tzinfo
from importlib import import_module
from importlib.util import find_spec
from typing import Any, NamedTuple

from ...core.cards import Card
from ...core.game import Game, history_of
from ...core.moves import Move, Refusal
from ...core.words import counted, shown
from ...games import MENU
from ...table.base import table_of
from ...table.scene import Pointer
from .. import screens
from ..storage import Storage
from .panel import Button, Message, Panel, Sheet

Work = Iterator[object]
"""It yields about every millisecond: a float for the share done, or new words for what it is doing."""

NOT_HERE = "That screen cannot be opened from here."
_QUIET = 0.6
"""Seconds before a quiet job shows, so that a quick answer comes with no flicker."""


@dataclass
class Job:
    """Slow work. It runs while its screen is on top, and ends when the cards there move."""

    work: Work
    doing: str
    stopped: Callable[[], object] | None
    shows_at: float
    progress: float = 0.0

    @property
    def showing(self) -> bool:
        return time.monotonic() >= self.shows_at


class Link(NamedTuple):
    """One thing that a site's Share offers."""

    label: str
    about: str
    to: Game | str
    """Cards, which go in the link itself; or a route; or "" for the board on its own page."""
    is_puzzle: bool = False


class Stack:
    """One board's screens, the lowest first, and what they share. `changed` asks for a new frame."""

    def __init__(self, changed: Callable[[], None]) -> None:
        self.screens: list[Screen] = []
        self.storage, self.changed = Storage(), changed
        self.zone: tzinfo | None = None
        """The browser's. Python may be running on the other side of the world."""
        self.pointer = Pointer()
        self.download: tuple[str, str] | None = None

    def open(self, depth: int, route: str, **given: Any) -> None:
        """Put a route's screen in place of all from this depth up. Only that screen is imported.

        If it cannot be made, nothing changes, and a ValueError says why in words for a player.
        """
        name, _, path = route.partition("/")
        module = f"{screens.__name__}.{name}"
        if not (name.isalpha() and find_spec(module) and hasattr(import_module(module), "open_screen")):
            raise ValueError(f"There is no screen called {shown(name)}.")
        screen = import_module(module).open_screen(Context(self, depth), path, **given)
        self.close(depth)
        if self.screens:
            self.screens[-1].sheet = None
        self.screens.append(screen)
        if self.storage.loaded:
            screen.load()

    def close(self, depth: int) -> None:
        while len(self.screens) > depth:
            screen = self.screens.pop()
            screen.close()
            if self.screens and isinstance(menu := self.screens[-1], Menu):
                menu.game, menu.note = screen.game, Message()

    def go_back(self, depth: int, result: object = None) -> None:
        """Close all from this depth up, and tell the screen that is then on top."""
        if 0 < depth < len(self.screens):
            self.close(depth)
            self.screens[-1].load()
            self.screens[-1].returned(result)


class Context:
    """What a screen has of the world: the storage, the date, the other screens, and slow work."""

    def __init__(self, stack: Stack, depth: int) -> None:
        self._stack, self._depth = stack, depth
        self.storage, self.changed = stack.storage, stack.changed
        self.job: Job | None = None

    def today(self) -> date:
        """The player's. Until a browser has spoken, it is the date where Python runs."""
        return datetime.now(self._stack.zone).date()

    @property
    def pointer(self) -> Pointer:
        return self._stack.pointer

    @property
    def below(self) -> Screen | None:
        return self._stack.screens[self._depth - 1] if self._depth else None

    def push(self, route: str, **given: Any) -> None:
        """Open a screen over this one, in place of any that is there."""
        self._stack.open(self._depth + 1, route, **given)

    def replace(self, route: str, **given: Any) -> None:
        self._stack.open(self._depth, route, **given)

    def pop(self, result: object = None) -> None:
        """Close this screen. The one below is given the result."""
        self._stack.go_back(self._depth, result)

    def pop_above(self) -> bool:
        """Close the screens over this one, and say whether there were any."""
        # One that is still being made is not on the stack, and what is there is not its own.
        mine = [screen for screen in self._stack.screens[self._depth : -1] if screen.context is self]
        if mine:
            self._stack.close(self._depth + 1)
        return bool(mine)

    def run(
        self, work: Work, doing: str, *, quiet: bool = False, stopped: Callable[[], object] | None = None
    ) -> Job:
        """Start a job in place of any other. The board shows `doing`, its progress, and Stop."""
        self.job = Job(work, doing, stopped, time.monotonic() + quiet * _QUIET)
        return self.job

    def download(self, name: str, text: str) -> None:
        """Have the view whose press this answers save a file."""
        self._stack.download = name, text


class Screen(ABC):
    """Takes gestures and gives a panel. It needs no browser."""

    back = "Back", "Back"
    """The way back to it from a screen above: the label, and the whole of it in words."""
    shareable = False
    """Whether a site offers its `links`."""
    watched = ""
    """The beginning of the keys whose change elsewhere is loaded at once, not just at the next gesture."""

    def __init__(self, context: Context, game: Game) -> None:
        self.context, self.storage = context, context.storage
        self.note = Message()
        self.sheet: Callable[[], Sheet] | None = None
        """What covers the board. It is built afresh for each frame."""
        self.jumped = False
        """Whether the last change should skip the moves in between."""
        self.game_was_read = False
        """Whether a program has asked the board for its game."""
        self.game, self._at = game, game.node
        history_of(game).listeners.append(self._heard)

    @property
    def route(self) -> str:
        """What opens it again, as it is now: the name of its module, if it needs no path."""
        return type(self).__module__.rpartition(".")[2]

    @property
    def finished(self) -> bool:
        """Whether the player has come to its end."""
        return False

    @property
    def card_by_card(self) -> bool:
        """Whether a move that is short for several is shown as those."""
        return False

    @abstractmethod
    def panel(self) -> Panel: ...

    def play(self, move: Move) -> None:
        """Answer a gesture that makes a legal move."""
        return

    def tap(self, pile: str, card: Card | None) -> None:
        if (meaning := table_of(self.game.rules).tap(self.game.position, pile, card)) is not None:
            self._attempt(meaning)

    def drop(self, card: Card, pile: str | None) -> None:
        self._attempt(table_of(self.game.rules).drop(self.game.position, card, pile))

    def show_sheet(self, sheet: Callable[[], Sheet] | None) -> None:
        self.sheet = sheet

    def onward(self, above: Screen) -> Sequence[Button]:
        """Where to go next from the screen above, which shows these among its offers."""
        return ()

    def returned(self, result: object) -> None:
        """The screen above has closed, with this result or with None."""
        return

    def load(self) -> None:
        """Take up what is stored. Called when that is first known, and whenever it may have changed."""
        return

    def save(self) -> None:
        """Called before each frame, to store what has changed. A ValueError says why not."""
        return

    def background(self) -> Work:
        """Work for a pause in play. It shows nothing, and may be left unfinished."""
        return iter(())

    def open(self, data: bytes) -> None:
        """Take a file that the player chose. Only a panel that offers to open one is sent any."""
        return

    def write(self, typed: object) -> None:
        """Take what was typed in a box of the panel's `form`."""
        return

    def record(self) -> str:
        """The game as text to copy or download, if the panel offers that."""
        return ""

    def to_annotate(self) -> Game | None:
        """What an editing board that is opened over this screen begins with, if one may be."""
        return None

    def links(self) -> list[Link]:
        game, start = self.game, self.game.copy()
        start.restart()
        links = [Link("This deal", "The same cards, from the start.", start)]
        if game.moves:
            links.append(Link("This game", f"The deal and {counted(len(game.moves), 'move')}.", game))
        return links

    def close(self) -> None:
        self.context.job = None
        if self._heard in history_of(self.game).listeners:
            history_of(self.game).listeners.remove(self._heard)

    def _attempt(self, meaning: Move | Refusal) -> None:
        if refusal := meaning if isinstance(meaning, Refusal) else self.game.why_not(meaning):
            self.note = Message(refusal.sentence, "bad", highlights=[str(card) for card in refusal.cards])
        elif isinstance(meaning, Move):
            self.play(meaning)

    def _finish(self, moves: Sequence[Move]) -> None:
        for move in moves:
            self.play(move)

    def _show(self, game: Game) -> None:
        """Put another game on the table."""
        history_of(self.game).listeners.remove(self._heard)
        self.game = game
        history_of(game).listeners.append(self._heard)
        self._heard()

    def _heard(self) -> None:
        if self.game.node is not self._at:
            self._at = self.game.node
            self.note, self.context.job = Message(), None
            self._moved()
        self.context.changed()

    def _moved(self) -> None:
        """The position has changed, by a gesture or from Python."""
        return


class Menu(Screen):
    """A screen with a list in place of the table. Its `game` is that of whatever was last opened from it."""

    def __init__(self, context: Context) -> None:
        super().__init__(context, Game(MENU[0], seed=1))
