"""A review: `review` for the game below, or a `review_route` for a recent one."""

from __future__ import annotations

from collections.abc import Generator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile

from ...coach.review.annotate import reviewing
from ...coach.review.decisions import MarkedMove
from ...core.engine import engine_of
from ...core.game import Game, game_at, history_of
from ...core.moves import Move, is_routine
from ...core.tree import Node
from ...core.work import as_share, relayed
from ...teaching.puzzles.puzzle import posing, to_line
from ..session.panel import Button, Message, Panel
from ..session.screen import NOT_HERE, Context, Screen, Work
from ..storage.counter import note_help
from ..storage.games import RecentGames, Saved
from ..storage.practice import SavedPuzzle, add_fact
from .play import Play
from .recent_games import CarryOn, review_route
from .replay import Replay


def open_screen(context: Context, path: str, game: Game | None = None) -> Screen:
    saved = None
    if path:
        saved, game = _recent_game(context, f"review/{path}")
    # Homework gives its game itself, as it may have help turned off.
    elif game is None and isinstance(below := context.below, Play) and below.shareable:
        game = below.game
    if not (game and context.below and engine_of(game.rules).solver):
        raise ValueError(NOT_HERE)
    if not game.root.children:
        raise ValueError("This game has no moves to review yet.")
    return Review(context, game, saved, path)


def _recent_game(context: Context, route: str) -> tuple[Saved, Game]:
    for saved in RecentGames(context.storage).games():
        for line in ((), *(other.moves for other in saved.outline.other_lines)):
            if review_route(saved, line) == route:
                game = saved.game()
                if line:
                    game.restart()
                for move in line:
                    game.play(move)
                return saved, game
    raise ValueError("That game has been played on, or is not among this browser's recent games.")


class Review(Replay):
    """In the review of the game below, a move is a move in that game.

    A `saved` game is reviewed as a copy: a move is only tried, until the player asks to play on from it.
    """

    back = "Review", "Back to the review"

    def __init__(self, context: Context, game: Game, saved: Saved | None, path: str) -> None:
        super().__init__(context, game)
        self._played, self._saved, self._path, self._ready = game, saved, path, False
        for move in game.moves:
            self._follow(move)
        context.run(self._review(), "Reviewing the game…", stopped=context.pop)

    @property
    def route(self) -> str:
        return f"review/{self._path}".rstrip("/")

    def play(self, move: Move) -> None:
        if self._ready:
            super().play(move)

    def play_own(self, move: Move) -> None:
        if self._saved or self._draws_to_a_question(move):
            super().play_own(move)
        else:
            self._carry_on([*self.game.moves, move])

    def play_answer(self, move: Move) -> None:
        super().play_answer(move)
        moves, node = self.game.moves, self._played.root
        if self._saved:
            return
        if self.game.status == "won":
            self._carry_on(moves)
            return
        for one in moves:
            node = history_of(self._played).add(node, one)

    def panel(self) -> Panel:
        panel = super().panel()
        if not self._ready:
            # As the review will be laid out, so that the board does not jump.
            bar = [replace(one, enabled=False) for one in panel.bar if isinstance(one, Button)]
            return Panel("replay", panel.title, panel.subtitle, self.note, bar)
        if self.game.node not in self._main and self.game.status != "won":
            panel.note = replace(panel.note, offers=[*panel.note.offers, self._play_on_button()])
        # The solver's line ends in a win, but not in the player's.
        return replace(panel, banner="")

    def _draws_to_a_question(self, move: Move) -> bool:
        """Whether a move is one of the draws with which the way forward begins."""
        node = self.game.node
        if node in self._main or (after := node.child(move)) is None:
            return False
        draws = takewhile(lambda one: one.move is not None and is_routine(one.move), after.line())
        return any(one.annotation.question for one in draws)

    def _play_on_button(self) -> Button:
        return Button("onward", "Play on from here", partial(self._carry_on, self.game.moves))

    def _carry_on(self, moves: Sequence[Move]) -> None:
        self.context.pop(CarryOn(self._saved, moves))

    def _review(self) -> Work:
        mistakes: dict[Node, MarkedMove] = {}
        reviewed = yield from relayed(reviewing(self._played, mistakes), self._noting_help)
        yield from as_share(self._queue(reviewed, mistakes), 0.99)
        note_help(self.storage, self._played)
        reviewed.goto(reviewed.root)
        self._show(reviewed)
        self._begin()
        self._ready = True

    def _noting_help(self, news: object) -> object:
        """An early finding, which comes as words, is the solver's help even if the review is then stopped."""
        if isinstance(news, str):
            note_help(self.storage, self._played)
            self.note = Message()
        return news

    def _queue(self, reviewed: Game, mistakes: Mapping[Node, MarkedMove]) -> Generator[None, None, None]:
        """Keep the mistakes as puzzles, each only once, and say so in the summary."""
        count = len(mistakes)
        for node, fault in mistakes.items():
            assert node.parent is not None
            before = game_at(reviewed.rules, node.parent.position, reviewed.auto)
            puzzle = yield from posing(before, fault)
            add_fact(self.storage, SavedPuzzle.of(puzzle, to_line(puzzle), mine=True))
        if count:
            which = "One mistake is" if count == 1 else f"{count} mistakes are"
            words = f"{which} now among your puzzles, to try again."
            history_of(reviewed).append(reviewed.root, comment=words)
