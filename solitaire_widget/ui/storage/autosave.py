"""All that free play stores: the board's own save, the recent games, the counter, and ended games."""

from __future__ import annotations

import time
from contextlib import suppress
from dataclasses import replace
from weakref import WeakSet

from ...core.deal import is_fresh
from ...core.engine import referee_of
from ...core.game import Game
from ...core.moves import Move
from ...core.rules import Rules
from ...records.files import NewerVersion, RecordError, dumps
from . import Storage, location
from .counter import HELP_TAG, WINNER_TAG, count_key, help_key
from .games import ASIDE, RECENT, SAVES, OpenGame, RecentGames, Saved
from .keys import rules_key
from .summaries import note_ending

# A shorter id, such as cell-3, may be in many notebooks.
_UNIQUE_ID = 8

_open: WeakSet[BoardSave] = WeakSet()


class UnreadableSave(Exception):
    """The save has been set aside. The message says why."""


class BoardSave:
    """Where a board's game is saved, to be picked up when its cell makes the same call of `play` again.

    Nothing is written until the old save has been read.
    """

    def __init__(self, storage: Storage, rules: Rules, auto: bool, seed: int | None) -> None:
        call = rules_key(rules) + ("" if auto else ",auto=False") + f"/{'any' if seed is None else seed}"
        self._storage = storage
        self._call, self._notebook = call, location.notebook()
        self._board = location.board_name(call)
        self._first_key = self.key
        self._heard = False
        self._written: Saved | None = None
        _open.add(self)

    @property
    def key(self) -> str:
        return f"{SAVES}{self._notebook}/{self._call}/{self._board}"

    def read(self) -> Saved | None:
        """The saved game, the first time that a view offers it."""
        if self._heard:
            return None
        self._heard, storage = True, self._storage
        self._notebook = location.notebook_in_jupyterlite() or self._at_page(self._notebook)
        if self.key not in storage:
            return self._inherit()
        try:
            return _checked(storage[self.key]) if storage[self.key] else None
        except RecordError as error:
            storage.put(f"{ASIDE}{self.key}{time.strftime('%Y-%m-%dT%H:%M:%S')}", storage[self.key])
            storage.put(self.key, "")
            if isinstance(error, NewerVersion):
                raise UnreadableSave("Your saved game comes from a newer version of this package.") from None
            raise UnreadableSave(f"Your saved game could not be read. {error}") from None

    def write(self, saved: Saved) -> None:
        """Only a change of its own, since the same cell may be open in another tab."""
        if self._heard and saved is not self._written:
            self._written = saved
            self._storage.put(self.key, saved.text)

    def close(self) -> None:
        _open.discard(self)

    def _inherit(self) -> Saved | None:
        """The save that this board had under another name."""
        taken = {self._at_page(one.key) for one in _open}
        storage, found = self._storage, []
        for key, text in storage.items():
            if text and key not in taken and (likeness := self._likeness(key)):
                with suppress(RecordError):
                    saved = _checked(text)
                    found.append((likeness, saved.when, key, saved))
        if not found:
            # So that it never takes the game of a board that is made after it.
            storage.put(self.key, "")
            return None
        *_, key, saved = max(found)
        # Or the board in a notebook would follow the one in its copy.
        self.write(saved := replace(saved, taken_up=False))
        if key.endswith("/"):  # It names no board, and only one may have it.
            storage.remove(key)
        return saved

    def _at_page(self, name: str) -> str:
        return name.replace(location.THIS_PAGE, self._storage.page)

    def _likeness(self, key: str) -> int:
        """2 for this cell in a renamed notebook, 1 for another cell of this notebook, or else 0."""
        notebook, found, board = key.removeprefix(SAVES).rpartition(f"/{self._call}/")
        if not (found and key.startswith(SAVES)):
            return 0
        if key == self._first_key or (board == self._board and len(board) >= _UNIQUE_ID):
            return 2
        # Version 1 saved by the page's address wherever Jupyter gave no name.
        unnamed = (notebook, board) == (self._storage.page, "")
        return int(unnamed or location.steady(notebook) == self._notebook)


def _checked(text: str) -> Saved:
    saved = Saved.read(text)
    saved.game()
    return saved


class Autosave:
    """With no `board_save`, the game is a program's, and is kept only once the player uses it."""

    def __init__(self, game: Game, board_save: BoardSave | None, storage: Storage) -> None:
        self.recent = RecentGames(storage)
        self.current = OpenGame(game, counts=not game.root.children)
        self._board_save, self._storage = board_save, storage
        self._used = False
        self._record: str | None = None
        self._playing = False
        self._won = _has_win(game)
        self._counted = self.current.counts
        """Whether the game was the player's when it came to the table, whoever has won it since."""
        self._ended: Saved | None = None

    def read(self) -> OpenGame | None:
        """The game that this board was left on, if it is free to take it up. Raises UnreadableSave."""
        self.recent.load()
        saved = self._board_save.read() if self._board_save else None
        if saved is None:
            return None
        saved = self.recent.carried_on(saved)
        # Whatever happens next, the board's save is not its only copy.
        if RECENT + saved.digest not in self._storage:
            self.recent.bring_forward(saved)
        return None if self._touched() else OpenGame.resumed(saved)

    def opened(self, game: Game) -> OpenGame:
        """A game from a file is the player's own only if it has no moves, or none that they did not make."""
        if not game.root.children:
            return OpenGame(game)
        try:
            file = Saved(dumps(game))
        except ValueError:
            return OpenGame(game, counts=False)
        same = [saved for saved in self.recent.games() if saved.holds(file)]
        # An earlier copy of the player's game does not know of the help that they have had since.
        for name, value in (same[0].game().tags if same else {}).items():
            game.tags.setdefault(name, value)
        return OpenGame(game, counts=bool(same))

    def resumed(self, saved: Saved) -> OpenGame:
        present = self.current.saved
        if present and present.digest == saved.digest:
            return self.current
        return OpenGame.resumed(replace(saved, taken_up=True))

    def turn_to(self, current: OpenGame) -> None:
        """Turn to another game, having kept the one that is left."""
        self._used = True
        with suppress(ValueError):  # The board has been saying that it cannot be saved.
            self.recent.bring_forward(saved := self.recent.keep(self.current))
            self._end(saved)
        self.current, self._won, self._counted = current, _has_win(current.game), current.counts
        if current.saved:
            # The board's own save too, or an earlier one of the same cell would seem to be the later.
            current.saved = self.recent.bring_forward(current.saved)
        self.recent.load()

    def had_help(self) -> bool:
        """Whether the solver has answered about the deal on the table: in this game, or in any other."""
        game = self.current.game
        if HELP_TAG in game.tags or (key := help_key(game)) in self._storage:
            return True
        return any(saved.outline.help_key == key for saved in self.recent.games())

    def play(self, move: Move) -> None:
        """Make a move of the player's own, and count it."""
        game, won_before = self.current.game, self._won
        self._used = self._playing = True
        try:
            game.play(move)
        finally:
            self._playing = False
        if not (self.current.counts and is_fresh(game.deal)):
            return
        # Only the browser knows what is counted already, since any board can reset the counter.
        played = count_key(game, "played")
        self._storage.put(played, unless=played)
        if referee_of(game.rules).won(game.position):
            won = count_key(game, "won")
            if self.had_help():
                # Help that comes after an unaided win does not take that win away.
                self._storage.put(count_key(game, "helped"), unless=won)
                if not won_before:
                    game.tags[HELP_TAG] = "solver"
            self._storage.put(won)

    def play_for_solver(self, move: Move) -> None:
        """Make a move of the solver's. If it leaves the player no choice to make, the win is not theirs."""
        game, won_before = self.current.game, self._won
        self._used = True
        game.play(move)
        if not won_before and (self._won or referee_of(game.rules).finish(game.position, game.auto)):
            game.tags[WINNER_TAG] = "solver"
            self.current.counts = False

    def use(self) -> None:
        """The player has changed the game, though not by a move."""
        self._used = True

    def moved(self) -> None:
        """The position has changed. A game that a program wins is not the player's to win again."""
        game = self.current.game
        if not self._won and referee_of(game.rules).won(game.position):
            self._won = True
            self.current.counts &= self._playing

    def save(self) -> None:
        self._record = None
        if self._used or (self._board_save and self._touched()):
            saved = self.recent.keep(self.current)
            self._record = saved.record
            if self._board_save:
                self._board_save.write(saved)
            if self.current.game.status != "playing":
                self._end(saved)

    def record(self) -> str:
        """The game's text, as of the last `save`."""
        return self._record or dumps(self.current.game)

    def close(self) -> None:
        if self._board_save:
            self._board_save.close()

    def _end(self, saved: Saved) -> None:
        if self._counted and saved is not self._ended:
            self._ended = saved
            note_ending(self._storage, self.current.game, saved.when, may_win=self.current.counts)

    def _touched(self) -> bool:
        return self._used or bool(self.current.game.root.children)


def _has_win(game: Game) -> bool:
    return any(referee_of(game.rules).won(node.position) for node in game.root.walk() if not node.children)
