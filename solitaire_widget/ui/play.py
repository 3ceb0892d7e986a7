"""Free play: the bar, new games, saving and the counter."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, replace
from functools import partial

from ..coach.solve import winnable_seed
from ..core.deal import is_fresh
from ..core.game import Game
from ..core.moves import Move
from ..core.rules import Rules, engine_of
from ..core.tree import NO_NOTES
from ..core.words import counted
from ..games import MENU
from ..records.files import RecordError, loads
from . import keys
from .coaching import Coaching, had_help
from .controller import Controller, Task
from .keeper import Keeper
from .panel import Button, Choice, Json, Note, Panel, Switch
from .replay import Replay


class Play(Controller):
    """`winnable` is None until someone chooses: then the browser's setting holds, or else `by_default`."""

    def __init__(
        self,
        game: Game,
        *,
        keeper: Keeper | None = None,
        pinned: bool = False,
        winnable: bool | None = None,
        by_default: bool = False,
    ) -> None:
        super().__init__(game)
        self._keeper, self._first = keeper, game
        self._pinned = pinned
        """Whether the first game's seed was asked for, so that no other deal may take its place unasked."""
        self._settings = {"winnable": by_default if winnable is None else winnable, "tally": False}
        self._chosen = set() if winnable is None else {"winnable"}
        self._menu = list(dict.fromkeys([*MENU, game.rules]))
        self._earlier: Game | None = None
        self._arrival = game._node
        self._counted: set[str] = set()
        self._coaching = Coaching(self, self._replay)
        self._lent: Replay | None = None

    @property
    def front(self) -> Controller:
        return self._lent or self

    def play(self, move: Move) -> None:
        self.game.play(move)
        if is_fresh(self.game.deal):
            events = ["played"]
            if self.game._engine.won(self.game.position):
                events += ["won", "helped"] if had_help(self.game) else ["won"]
            marks = [keys.count_key(self.game, event) for event in events]
            self.marks += [mark for mark in marks if mark not in self._counted]
            self._counted.update(marks)

    def wanted(self) -> list[str]:
        return [keys.SETTINGS, *([self._keeper.key] if self._keeper else [])]

    def greet(self, stored: Mapping[str, str]) -> None:
        for name in self._settings.keys() - self._chosen:
            if (value := stored.get(keys.SETTINGS + name)) in ("on", "off"):
                self._settings[name] = value == "on"
        if self._keeper is None:
            return
        fault = self._keeper.fault
        saved = self._keeper.read(stored)
        if self._keeper.fault != fault:
            self.marks.append(keys.aside_key(self._keeper.key))
            self.note = Note(f"{self._keeper.fault} It has been set aside, and this is a new game.", "bad")
        elif saved and not self._touched():
            same = (saved.rules, saved.deal) == (self.game.rules, self.game.deal)
            if self._pinned and not same:
                offer = Button("resume", "Carry on with that one", partial(self._replace, saved))
                self.note = Note("Last time you went on to another deal.", "info", offers=[offer])
            else:
                self._show(saved)
                self.note = Note("Picked up your last game where you left it.", "info")

    def open(self, data: bytes) -> None:
        try:
            game = loads(data)
        except RecordError as error:
            self.note = Note(f"That file could not be opened. {error}", "bad")
            return
        self._replace(game)
        annotated = any(node.notes != NO_NOTES for node in game._root.walk())
        offer = Button("replay", "Replay it", partial(self._replay, game), main=annotated)
        self.note = Note("Opened the game.", "info", offers=[offer] if game._root.children else [])

    def close(self) -> None:
        self._take_table_back()
        super().close()

    def panel(self) -> Panel:
        game, status = self.game, self.game.status
        ending = game._engine.finish(game.position, game.auto)
        deal = game.tags.get("Title", "")[:80] or ("" if game.seed is None else f"Deal {game.seed}")
        switches = [
            Switch("winnable", "Winnable deals only", self._settings["winnable"], self._setter("winnable"))
        ]
        extras: Json = {"counter": keys.counter_key(game.rules), "files": "open"}
        if tally := game._engine.tally(game.seen):
            switches.append(Switch("tally", "Show the count", self._settings["tally"], self._setter("tally")))
            extras["tally"] = asdict(tally) if self._settings["tally"] else None
        if self._keeper:
            extras["save"] = self._keeper.data(self._touched(), self.marks)
        return Panel(
            "play",
            game._engine.title,
            " · ".join(filter(None, [deal, counted(game._node.depth, "move")])),
            self._note(ending),
            self._bar(ending),
            tools=self._coaching.tools(),
            switches=switches,
            banner="You won!" if status == "won" else "",
            tick=self._coaching.tick(),
            extras=extras,
        )

    def _note(self, ending: list[Move] | None) -> Note:
        note, game = self.note, self.game
        if not note.text and game.status == "won":
            again = Button("again", "Deal again", self._new, main=True)
            note = Note(f"You won in {counted(game._node.depth, 'move')}.", "good", offers=[again])
        elif not note.text and game.status == "stuck":
            note = Note(
                "No move can make progress from here. **Undo** to try another way, or deal again.", "info"
            )
        elif not note.text and ending:
            note = Note("No choice is left that matters. Press **Finish**, or play it out.", "good")
        if self._may_go_back():
            note = replace(
                note, offers=[*note.offers, Button("earlier", "Back to the last game", self._go_back)]
            )
        return note

    def _bar(self, ending: list[Move] | None) -> list[Button | Choice]:
        game, node, menu = self.game, self.game._node, self._menu
        titles = [engine_of(rules).title for rules in menu]
        return [
            Choice("game", "Game", menu.index(game.rules), len(menu), lambda i: self._new(menu[i]), titles),
            Button("new", "New Game", self._new, key="n"),
            Button("restart", "Restart", self._restart, node.parent is not None),
            Button("undo", "Undo", self._undo, node.parent is not None or self._may_go_back(), "z"),
            Button("redo", "Redo", game.redo, bool(node.children), "y"),
            Button("finish", "Finish", partial(self._finish, ending), key="h", main=True)
            if ending
            else Button("hint", "Hint", self._coaching.hint, game.status != "won", "h"),
        ]

    def _setter(self, name: str) -> partial[None]:
        return partial(self._set, name)

    def _set(self, name: str, on: bool) -> None:
        self._settings[name] = on
        self._chosen.add(name)

    def _touched(self) -> bool:
        return self.game is not self._first or bool(self.game._root.children)

    def _new(self, rules: Rules | None = None) -> None:
        rules = rules or self.game.rules
        if self._settings["winnable"]:
            self.note, self.task = Note("Finding a deal that can be won…"), self._deal_winnable(rules)
        else:
            self._replace(Game(rules, auto=self.game.auto))
            self.note = Note("A new game. Not every deal can be won.", "info")

    def _deal_winnable(self, rules: Rules) -> Task:
        seed = yield from winnable_seed(rules, self.game.auto)
        self._replace(Game(rules, seed=seed, auto=self.game.auto))
        self.note = Note("A new game. This deal can be won.", "info")

    def _replace(self, game: Game) -> None:
        # A second accidental press must not push out the game that was being played.
        if self.game._root.children or self._earlier is None:
            self._earlier = self.game
        self._arrival = game._node
        self._show(game)

    def _show(self, game: Game) -> None:
        if game.rules not in self._menu:
            self._menu.append(game.rules)
        super()._show(game)

    def _may_go_back(self) -> bool:
        return self._earlier is not None and self.game._node in (self._arrival, self.game._root)

    def _go_back(self) -> None:
        assert self._earlier is not None
        earlier, self._earlier = self._earlier, None
        self._show(earlier)
        self.note = Note("Back in the last game.", "info")

    def _undo(self) -> None:
        if not self.game.undo():
            self._go_back()

    def _restart(self) -> None:
        back = Button("unrestart", "Back to where I was", partial(self.game._go, self.game._node))
        self.game.restart()
        self.note = Note("The same deal, from the start.", "info", offers=[back])

    def _replay(self, game: Game) -> None:
        self._lent = Replay(game, leave=self._take_table_back)
        self.note = Note()

    def _take_table_back(self) -> None:
        if self._lent:
            self._lent.close()
        self._lent = None

    def _moved(self) -> None:
        self._take_table_back()
        self._coaching.stop()
