"""What a link holds: `shared/FRAGMENT`. It has no save of its own, so it takes the place of no other game."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from ...core.cards import first_copy, is_unknown
from ...core.deal import cards_in
from ...core.game import Game
from ...core.unknown import has_unknown
from ...core.words import counted
from ...course.puzzle_bank import entry_at, puzzle_of
from ...records.files import dumps
from ...records.link import read_link
from ...teaching.puzzles.puzzle import Puzzle
from ..session.panel import Button, Message, Panel
from ..session.screen import Context, Screen
from ..storage.games import Saved
from .companion.saves import route_of
from .play import Play
from .puzzles import Puzzles

_UNCHECKED = "A shared position. It is not one of this site's puzzles, so no move is marked right or wrong."
_UNKNOWN = (
    "A game that someone is playing elsewhere. Some of its cards are unknown, "
    "so only whoever has the real ones can name them as they turn over."
)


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
        self._cards = cards_in(game.deal)
        offers = [Button("replay", "Replay it", partial(self._cover, "replay"))] if game.moves else []
        if has_unknown(game.deal):
            words = _UNKNOWN
            offers.insert(0, Button("follow", "Follow it with hints", self._follow))
        elif game.moves:
            words = words or (
                f"A shared game, after {counted(len(game.moves), 'move')}. "
                "Play on, or choose **Restart** in the **Menu** to try the deal yourself."
            )
        self.note = self._greeting = Message(words or "A shared deal. Can you win it?", "info", offers=offers)

    @property
    def route(self) -> str:
        sent = (self.game.rules, self.game.deal) == (self._sent.rules, self._sent.deal)
        return f"shared/{self._fragment}" if sent else super().route

    def load(self) -> None:
        """After a reload, the visitor's moves are among the recent games."""
        super().load()
        begun = [one for one in self.autosave.recent.games() if self._goes_on(one)]
        if begun and self.note is self._greeting:
            offer = Button("resume", "Carry on where I was", partial(self.resume, begun[0]), main=True)
            self.note = replace(self.note, offers=[offer, *self.note.offers])

    def _goes_on(self, saved: Saved) -> bool:
        """Whether it is the game that was sent, with more moves or with more of its cards named."""
        if saved.outline.contents > self._as_sent:
            return True
        known = {at: first_copy(card) for at, card in enumerate(self._cards) if not is_unknown(card)}
        if not 0 < len(known) < len(self._cards) or saved.outline.rules != self._sent.rules:
            return False
        cards = cards_in(saved.game().deal)
        named = {at: first_copy(card) for at, card in enumerate(cards) if not is_unknown(card)}
        return named.items() > known.items()

    def _follow(self) -> None:
        self.context.replace(route_of(self.game.rules), saved=Saved(dumps(self.game), counts=False))
