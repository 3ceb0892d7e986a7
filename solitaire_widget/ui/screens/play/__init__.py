"""Free play: `play/RULES` for a new deal, or `play/RULES/DEAL` for that one, where it was left."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from ....coach.new_deals import winnable_seed
from ....core.cards import Card
from ....core.engine import engine_of, referee_of
from ....core.game import Game, bare_copy
from ....core.moves import Move
from ....core.tree import PLAIN
from ....core.words import counted
from ....core.work import with_progress
from ....records.files import RecordError, opened
from ....table.base import table_of
from ....table.scene import worded
from ...session.panel import Button, MenuGroup, Message, Panel, Sheet, Switch
from ...session.screen import Context, Screen, Work
from ...storage import keys
from ...storage.autosave import Autosave, BoardSave, UnreadableSave
from ...storage.counter import HELP_TAG, counter_key, counter_text, has_played, reset_counter, won_by_solver
from ...storage.games import OpenGame, Saved, deal_name
from ...storage.settings import SETTING
from ..recent_games import CarryOn, deal_path, find_recent, recent_sheet, review_route
from .dealing import NONE_FOUND, Dealing, seed_in
from .ending import Ending, parting_words
from .hints import Hints, Runs
from .naming import Naming
from .own_moves import OwnMoves
from .solver_help import SolverHelp


def open_screen(
    context: Context,
    path: str,
    game: Game | None = None,
    call: tuple[bool, bool | None, bool] | None = None,
    resume: CarryOn | None = None,
) -> Screen:
    """A `game` is a program's, unless `call` gives the rest of a call of `play`: see `_for_call`."""
    if game:
        return _for_call(context, game, *call) if call else Play(context, game)
    name, _, deal = path.partition("/")
    rules = keys.rules_from_key(name)
    saved = resume.saved if resume else deal and find_recent(context.storage, path)
    if deal and not saved:
        return Play(context, Game(rules, seed=seed_in(deal)), winnable_by_default=True)
    screen = Play(context, Game(rules), winnable_by_default=True, stand_in=True)
    screen.load()
    if saved:
        screen.resume(saved, resume.moves if resume else ())
    else:
        screen.dealing.new()
    return screen


def _for_call(context: Context, game: Game, pinned: bool, winnable: bool | None, saves: bool) -> Play:
    rules, auto, note = game.rules, game.auto, Message()
    if not pinned and winnable is not False and engine_of(rules).solver:
        found = with_progress(winnable_seed(rules, auto), "Finding a deal that can be won")
        game = Game(rules, seed=found, auto=auto)
        note = Message(NONE_FOUND, "info") if found is None else note
    board_save = BoardSave(context.storage, rules, auto, game.seed if pinned else None) if saves else None
    screen = Play(context, game, board_save=board_save, pinned=pinned, winnable_by_default=not pinned)
    screen.note = note
    if winnable is not None:
        screen.switched["winnable"] = winnable
    return screen


class Play(Screen):
    """If the first game is `pinned`, its seed was asked for, and no other deal may take its place unasked.

    If it is a `stand_in`, it only fills the table until another is found, and no way leads back to it.
    """

    back = "Game", "Back to my game"
    shareable = True
    counted = True
    """Whether its games go on the counter."""

    def __init__(
        self,
        context: Context,
        game: Game,
        *,
        board_save: BoardSave | None = None,
        pinned: bool = False,
        winnable_by_default: bool = False,
        stand_in: bool = False,
    ) -> None:
        super().__init__(context, game)
        self.autosave = Autosave(game, board_save, self.storage)
        self.switched: dict[str, bool] = {}
        """The switches that have been set here. The rest are as the browser remembers them."""
        self._defaults = {"winnable": winnable_by_default, "tally": False}
        self._pinned, self._stand_in = pinned, game if stand_in else None
        self._earlier: OpenGame | None = None
        self._arrival = game.node
        self.dealing = Dealing(self, self._begin, partial(self._is_on, "winnable"))
        self._ending = Ending(self, self.new_game, self._restart, coached=self.counted)
        self._own = OwnMoves(game)
        self._solver = SolverHelp(self, self.autosave.play_for_solver, self._own.show)
        self._hints = Hints(self, self._play_run, self._solver.stop, self.new_game, self._own.show)
        self._runs = Runs()
        self.naming = Naming(self, self._named)
        self.watched = counter_key(game.rules)

    @property
    def route(self) -> str:
        waiting = self.game is self._stand_in and not self.game.root.children
        return f"play/{keys.rules_key(self.game.rules) if waiting else deal_path(self.game)}"

    def play(self, move: Move) -> None:
        interrupted = self.dealing.if_interrupted()
        self._own.play(move, self.autosave.play)
        self._runs.played(self.game.node)
        if interrupted and self.game.status == "playing":
            self.note = interrupted

    def tap(self, pile: str, card: Card | None) -> None:
        if not self.naming.tap(card):
            super().tap(pile, card)

    def new_game(self) -> None:
        self.dealing.new()

    def load(self) -> None:
        try:
            last = self.autosave.read()
        except UnreadableSave as error:
            self.note = Message(f"{error} It has been set aside, and this is a new game.", "bad")
            return
        if last is None:
            return
        if self._pinned and (last.game.rules, last.game.deal) != (self.game.rules, self.game.deal):
            offer = Button("resume", "Carry on with that one", partial(self.turn_to, last))
            self.note = Message("Last time you went on to another deal.", "info", offers=[offer])
        else:
            self._put_on_table(last)
            self.note = Message("Picked up your last game where you left it.", "info")

    def save(self) -> None:
        self.autosave.save()

    def background(self) -> Work:
        from ..summing_up import summing_up

        return summing_up(self.storage)

    def record(self) -> str:
        return self.autosave.record()

    def open(self, data: bytes) -> None:
        try:
            game = opened(data, self.game.rules)
        except RecordError as error:
            self.note = Message(f"That file could not be opened. {error}", "bad")
            return
        current = self.autosave.opened(game)
        self.turn_to(current)
        annotated = any(node.annotation != PLAIN for node in game.root.walk())
        offer = Button("replay", "Replay it", partial(self._cover, "replay"), main=annotated)
        left_out = self.counted and game.root.children and not current.counts
        uncounted = " Its moves came from the file, so the counter leaves it out." if left_out else ""
        self.note = Message(
            f"Opened the game.{uncounted}", "info", offers=[offer] if game.root.children else []
        )

    def close(self) -> None:
        self._own.turn_to(None)
        self.autosave.close()
        super().close()

    def show_sheet(self, sheet: Callable[[], Sheet] | None) -> None:
        if sheet:
            self._solver.stop()
        super().show_sheet(sheet)

    def returned(self, result: object) -> None:
        if isinstance(result, CarryOn) and result.saved:
            self.resume(result.saved, result.moves)
        elif isinstance(result, CarryOn):
            back = self._back_to_here()
            self.game.restart()
            for move in result.moves:
                self._finish([referee_of(self.game.rules).parse(self.game.position, move)])
            if self.game.status != "won":
                self.note = Message("You are playing your own game again, from here.", "info", offers=[back])

    def turn_to(self, current: OpenGame) -> None:
        """Put another game on the table, and keep a way back."""
        game = self.game
        # A second accidental press must not push out the game that was being played.
        if game.root.children or (self._earlier is None and game is not self._stand_in):
            self._earlier = self.autosave.current
        self._arrival = current.game.node
        self._put_on_table(current)

    def resume(self, saved: Saved, line: Sequence[str] = ()) -> None:
        """Take up a recent game: at the end of `line`, or else where it was left."""
        self.show_sheet(None)
        if (current := self.autosave.resumed(saved)) is not self.autosave.current:
            self.turn_to(current)
        if line:
            self.game.restart()
            for move in line:
                self.game.play(move)
            self._arrival, self.jumped = self.game.node, True
        self.note = Message("Picked up that game where you left it.", "info")

    def panel(self) -> Panel:
        game, engine = self.game, engine_of(self.game.rules)
        ending = None if game.waiting else engine.referee.finish(game.position, game.auto)
        tally = engine.strategy.tally(game.seen) if engine.strategy and not game.waiting else None
        panel = Panel(
            "play",
            engine.title,
            " · ".join(filter(None, [deal_name(game), counted(game.node.depth, "move")])),
            self._note(ending),
            self._bar(ending),
            text=self._first_words(),
            menu=self._menu(has_count=tally is not None),
            banner="You won!" if game.status == "won" and not won_by_solver(game) else "",
            lost=game.status == "stuck",
            tick=self._solver.tick(),
            counter=counter_text(self.storage, game.rules) if self.storage.loaded else "",
            files="open",
            tally=tally if self._is_on("tally") else None,
        )
        return self.naming.over(panel)

    def _first_words(self) -> str:
        """How to move, for someone who has yet to in this kind of game."""
        rules = self.game.rules
        if self.game.root.children or not self.storage.loaded or has_played(self.storage, rules):
            return ""
        return f"{worded(table_of(rules).first_words, self.context.pointer)} **Hint** shows a good move."

    def _menu(self, has_count: bool) -> dict[MenuGroup, list[Button | Switch]]:
        solves = engine_of(self.game.rules).solver is not None
        advice = [self._solver.button(), *self._hints.compare_button(), self._review_button()] * solves
        return {
            "game": [
                Button("restart", "Restart", self._restart, self.game.node.parent is not None),
                *self._unless_dealing(advice),
                *self.naming.button(),
                *[self._switch("tally", "Show the count")] * has_count,
            ],
            "another": [
                Button("games", "Games", self.dealing.list_games),
                Button("deals", "Choose a deal", self.dealing.list_deals),
                Button("recent", "Recent games", self._list_recent),
                *[self._switch("winnable", "Winnable deals only")] * solves,
            ],
            "board": [Button("reset", "Reset counter", self._ask_to_reset)],
        }

    def _review_button(self) -> Button:
        review = partial(self._cover, "review", game=self.game)
        return Button("review", "Review", review, bool(self.game.root.children), "r")

    def _begin(self, game: Game) -> str:
        """Put a new game on the table, and give any words about the one that is left."""
        # After the solver's answer, the player knows more than the table shows.
        words = "" if self.autosave.had_help() else parting_words(self.game)
        self.turn_to(OpenGame(game))
        return words

    def _is_on(self, name: str) -> bool:
        stored = {"on": True, "off": False}.get(self.storage.get(SETTING + name, ""))
        return self.switched.get(name, self._defaults[name] if stored is None else stored)

    def _switch(self, name: str, label: str) -> Switch:
        return Switch(name, label, self._is_on(name), partial(self.switched.__setitem__, name))

    def _ask_to_reset(self) -> None:
        self._solver.stop()
        keep = Button("no-reset", "Keep the counter", partial(setattr, self, "note", Message()), key="escape")
        title = engine_of(self.game.rules).title
        words = f"Forget how many games you have won and played at {title}? This cannot be undone."
        self.note = Message(words, "bad", offers=[keep, Button("do-reset", "Yes, reset it", self._reset)])

    def _reset(self) -> None:
        reset_counter(self.storage, self.game.rules)
        self.note = Message("The counter starts again from 0.", "info")

    def _list_recent(self) -> None:
        self.load()
        self.show_sheet(self._recent_sheet)

    def _recent_sheet(self) -> Sheet:
        return recent_sheet(
            self.autosave.recent.games(), self.autosave.current.saved, self.resume, self._review
        )

    def _review(self, saved: Saved, line: Sequence[str]) -> None:
        present = self.autosave.current.saved
        if present and present.digest == saved.digest and not line:
            self._cover("review", game=self.game)
        else:
            self._cover(review_route(saved, line))

    def _cover(self, route: str, **given: object) -> None:
        """Open a screen over this one, which stops whatever it is doing."""
        self._solver.stop()
        self.note, self.context.job = Message(), None
        self.context.push(route, **given)

    def _note(self, ending: list[Move] | None) -> Message:
        note, game = self.note, self.game
        if not note.text and self.context.job in (None, self._ending.job):
            if game.status != "playing":
                note = self._ending.message(self._review_button())
            elif ending:
                note = Message("No choice is left that matters. Press **Finish**, or play it out.", "good")
        if self._may_go_back():
            earlier = Button("earlier", "Back to the last game", self._go_back)
            note = replace(note, offers=[*note.offers, earlier])
        return note

    def _bar(self, ending: list[Move] | None) -> list[Button]:
        game, node = self.game, self.game.node
        # Undo takes a New Game back, but never leaves a game that has moves.
        undealt = self._may_go_back() and not game.root.children
        bar = [
            Button("new", "New Game", self.dealing.new, key="n"),
            Button("undo", "Undo", self._undo, node.parent is not None or undealt, "z", repeats=True),
            Button("redo", "Redo", partial(self._runs.redo, game), bool(node.children), "y", repeats=True),
        ]
        if ending:
            advice = [Button("finish", "Finish", partial(self._finish, ending), key="h", main=True)]
        else:
            advice = self._hints.hint_button()
        return [*bar, *self._unless_dealing(advice)]

    def _unless_dealing(self, buttons: list[Button]) -> list[Button]:
        """Greyed out during the search for a deal, which they would otherwise end unnoticed."""
        return [replace(button, enabled=False) for button in buttons] if self.dealing.searching else buttons

    def _finish(self, moves: Sequence[Move]) -> None:
        """Moves that one press makes. They go on the counter, but the player did not choose them."""
        for move in moves:
            if self.game.waiting:
                break
            self._own.show([move])
            self.play(move)

    def _named(self) -> None:
        """A card has a new name, so what was being worked out is out of date."""
        self.context.job = None
        self._solver.stop()
        self.autosave.use()
        self._ending.moved()

    def _play_run(self, moves: Sequence[Move]) -> None:
        start = self.game.node
        self._finish(moves)
        self._runs.add(start, self.game.node)

    def _undo(self) -> None:
        if not self._runs.undo(self.game):
            self._go_back()

    def _restart(self) -> None:
        if self.counted and won_by_solver(game := self.game):
            # A game apart, so that it can count, and Redo cannot win it.
            self.turn_to(OpenGame(bare_copy(game)))
            self.game.tags.update(
                {name: game.tags[name] for name in ("Title", HELP_TAG) if name in game.tags}
            )
            self.note = Message("The same deal, from the start. Now it is yours to win.", "info")
            return
        back = self._back_to_here()
        self.game.restart()
        self.note = Message("The same deal, from the start.", "info", offers=[back])

    def _back_to_here(self) -> Button:
        return Button("unrestart", "Back to where I was", partial(self.game.goto, self.game.node))

    def _put_on_table(self, current: OpenGame) -> None:
        self.dealing.offer(current.game.rules)
        self.watched = counter_key(current.game.rules)
        self.autosave.turn_to(current)
        self._own.turn_to(current.game)
        self._show(current.game)

    def _may_go_back(self) -> bool:
        return self._earlier is not None and self.game.node is self._arrival

    def _go_back(self) -> None:
        current, self._earlier = self._earlier, None
        if current and current is not self.autosave.current:
            self._put_on_table(current)
        self.note = Message("Back in the last game.", "info")

    def _moved(self) -> None:
        self.sheet = None
        self.autosave.moved()
        self._solver.stop()
        self._ending.moved()
        # What lies above is about the position that was.
        self.context.pop_above()
