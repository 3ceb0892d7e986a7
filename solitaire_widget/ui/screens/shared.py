"""What a link holds: `shared/FRAGMENT`. It has no save of its own, so it takes the place of no other game."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from ...core.game import Game
from ...core.words import counted
from ...course.puzzle_bank import entry_at, puzzle_of
from ...records.files import dumps
from ...records.link import read_link
from ...teaching.puzzles.puzzle import Puzzle
from ..session.panel import Button, Message, Panel
from ..session.screen import Context, Screen
from ..storage.games import Saved
from .play import Play
from .puzzles import Puzzles

_UNCHECKED = "A shared position. It is not one of this site's puzzles, so no move is marked right or wrong."


def open_screen(context: Context, path: str) -> Screen:
    """Raises ValueError, in words for a visitor. A link gives only cards: answers come from the bank."""
    game, is_puzzle = read_link(path)
    if is_puzzle and (entry := entry_at(game)):
        return _SharedPuzzle(context, path, puzzle_of(entry))
    return _SharedGame(context, path, game, _UNCHECKED if is_puzzle else "")


class _SharedPuzzle(Puzzles):
    def __init__(self, context: Context, fragment: str, puzzle: Puzzle) -> None:
        super().__init__(context, puzzles=[puzzle])
        self._fragment = fragment

    @property
    def route(self) -> str:
        return f"shared/{self._fragment}"

    def panel(self) -> Panel:
        panel = super().panel()
        subtitle = f"Shared puzzle · level {self.attempt.puzzle.level}"
        return replace(panel, subtitle=subtitle, bar=[one for one in panel.bar if one.id != "next"])


class _SharedGame(Play):
    def __init__(self, context: Context, fragment: str, game: Game, words: str) -> None:
        super().__init__(context, game, winnable_by_default=True)
        self._fragment, self._sent = fragment, game
        self._as_sent = Saved(dumps(game)).outline.contents
        if game.moves:
            words = words or (
                f"A shared game, after {counted(len(game.moves), 'move')}. "
                "Play on, or choose **Restart** in the **Menu** to try the deal yourself."
            )
        offers = [Button("replay", "Replay it", partial(self._cover, "replay"))] if game.moves else []
        self.note = self._greeting = Message(words or "A shared deal. Can you win it?", "info", offers=offers)

    @property
    def route(self) -> str:
        sent = (self.game.rules, self.game.deal) == (self._sent.rules, self._sent.deal)
        return f"shared/{self._fragment}" if sent else super().route

    def load(self) -> None:
        """After a reload, the visitor's moves are among the recent games."""
        super().load()
        begun = [one for one in self.autosave.recent.games() if one.outline.contents > self._as_sent]
        if begun and self.note is self._greeting:
            offer = Button("resume", "Carry on where I was", partial(self.resume, begun[0]), main=True)
            self.note = replace(self.note, offers=[offer, *self.note.offers])
