"""The solver's help, which sees every card: whether a game can still be won, and how."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ....coach.solve import PEEKED, solving
from ....core.engine import engine_of
from ....core.moves import Move, move_label
from ....core.words import counted
from ....table.base import table_of
from ...session.panel import Button, Message
from ...session.screen import Screen, Work
from ...storage.counter import note_help

_SECONDS, _PAUSE = 4, 250
_PATIENCE_IF_EXACT = 15
"""With no card hidden an answer is nearly always there, so it is worth so many times the wait."""


class SolverHelp:
    """`play` makes a move for the solver. `shown` is told of a move that the player is shown."""

    def __init__(
        self, screen: Screen, play: Callable[[Move], None], shown: Callable[[list[Move]], None]
    ) -> None:
        self._screen, self._play, self._shown = screen, play, shown
        self._playing: list[Move] = []

    def button(self) -> Button:
        ask = partial(self._start, "Looking for a win…", self._solve)
        game = self._screen.game
        return Button("solve", "Can I still win?", ask, game.status != "won" and not game.waiting, "c")

    def tick(self) -> tuple[int, Callable[[], None]] | None:
        return (_PAUSE, partial(self._play_on, self._playing)) if self._playing else None

    def stop(self) -> None:
        self._playing = []

    def _say(self, text: str, tone: str, move: Move | None = None, *offers: Button) -> None:
        self.stop()
        if engine_of(self._screen.game.rules).exact:
            text = text.removesuffix(PEEKED).rstrip()
        arrows = table_of(self._screen.game.rules).arrows(move) if move else ()
        self._screen.note, self._screen.context.job = Message(text, tone, arrows, offers=offers), None

    def _start(self, doing: str, work: Callable[[], Work]) -> None:
        self._say("", "")
        self._screen.context.run(work(), doing)

    def _solve(self) -> Work:
        game = self._screen.game
        engine = engine_of(game.rules)
        seconds = _SECONDS * (_PATIENCE_IF_EXACT if engine.exact else 1)
        solution = yield from solving(engine, game.position, game.auto, seconds, None)
        if solution.unknown_cards:  # There was nothing to peek at.
            self._say(str(solution), {"win": "good", "loss": "bad"}.get(solution.outcome, "info"))
            return
        if solution.outcome != "unknown":
            note_help(self._screen.storage, game)
        strategy = engine.strategy
        ending = f"{strategy.all_luck if strategy else ''} {PEEKED}".strip()
        if solution.outcome == "win":
            line = list(solution.line)
            show = Button("show", "Show the next move", partial(self._show_next, line))
            self._say(
                f"**Yes.** It can be won in {counted(len(line), 'move')}. {ending}",
                "good",
                None,
                show,
                self._line(line),
            )
        elif solution.outcome == "unknown":
            self._say(
                f"**Can't tell.** The search ran out of time, with no proof either way. {PEEKED}", "info"
            )
        else:
            self._say_no(ending)

    def _say_no(self, ending: str) -> None:
        game = self._screen.game
        words, offers = "This deal cannot be won, however it is played.", []
        if game.node.parent:
            words = "No play wins from here."
            rewind = partial(self._start, "Looking back through the game…", self._find_last_winnable)
            offers = [Button("rewind", "Go back to the last winnable position", rewind)]
        self._say(f"**No.** {words} {ending}", "bad", None, *offers)
        from ....coach.review.losing_move import why_lost

        # On request, since a proof may give hidden cards away.
        if proof := why_lost(game, game.node):
            why = Message(proof.text, "info", proof.arrows, proof.highlights, offers)
            button = Button("why", "Why not?", partial(setattr, self._screen, "note", why))
            self._screen.note = replace(self._screen.note, offers=[*offers, button])

    def _line(self, line: list[Move]) -> Button:
        return Button("line", "Play it for me", partial(self._play_on, line))

    def _show_next(self, line: list[Move]) -> None:
        self._shown(line[:1])
        self._say(f"A win starts with **{move_label(line[0])}**. {PEEKED}", "good", line[0], self._line(line))

    def _play_on(self, line: list[Move]) -> None:
        self._play(line[0])
        if rest := line[1:]:
            stop = Button("stop", "Stop", partial(self._say, "Stopped. It is your move.", "info"))
            self._say("Playing the solver's win.", "", None, stop)
            self._playing = rest

    def _find_last_winnable(self) -> Work:
        game = self._screen.game
        from ....coach.review.outlook import outlooks

        verdicts = yield from outlooks(game, game.node.path())
        depth = verdicts.count("win") - 1
        if verdicts[0] == "loss":
            self._say(f"This deal could never be won, however it was played. {PEEKED}", "info")
            return
        if depth < 0:
            self._say(f"No earlier position could be proved winnable. {PEEKED}", "info")
            return
        path = game.node.path()
        game.goto(path[depth])
        played = path[depth + 1].move if depth + 1 < len(path) else None
        last_time = f" Last time you played {move_label(played)}." if played else ""
        back = counted(len(path) - 1 - depth, "move")
        self._say(f"Went back {back}. The game can be won from here.{last_time} {PEEKED}", "good")
