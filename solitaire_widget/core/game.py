"""A game in progress: a tree of moves and a cursor."""

from __future__ import annotations

import copy
import operator
import random
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any, Literal

from .cards import shuffled
from .deal import Deal, check_flag, is_count
from .engine import engine_of
from .history import LOCK, History
from .moves import IllegalMove, Move, Refusal
from .rules import Rules
from .tree import DEFAULT_PROMPT, MARKS, Node, Question
from .words import check_text, counted

Status = Literal["playing", "won", "stuck"]


_picked: deque[int] = deque(maxlen=1000)


def random_seed() -> int:
    # Not the shared generator: a notebook that seeds it would get one deal for ever.
    _picked.append(seed := random.SystemRandom().randrange(1, 10_000_000))
    return seed


def was_picked(seed: int | None) -> bool:
    """Whether this seed was lately picked at random, rather than chosen by the user."""
    return seed in tuple(_picked)


def check_seed(seed: Any) -> int:
    if isinstance(seed, bool) or not hasattr(seed, "__index__") or seed < 0:
        raise ValueError(f"seed must be a whole number, 0 or more, not {seed!r}.")
    return operator.index(seed)


class Game:
    """A game of solitaire, with unlimited undo and redo.

    The cards come from `seed` or `deal`; with neither, a seed is picked. With `auto`, the game makes its
    automatic moves after the deal and after each move.
    """

    def __init__(
        self, rules: Rules, *, seed: int | None = None, deal: Deal | None = None, auto: bool = True
    ) -> None:
        if not isinstance(rules, Rules):
            raise TypeError(f"rules must be a game's rules, such as Klondike() or Links(), not {rules!r}.")
        auto = check_flag(auto, "auto")
        referee = engine_of(rules).referee
        if deal is None:
            seed = random_seed() if seed is None else check_seed(seed)
            deal = referee.lay_out(shuffled(seed, referee.deck))
        elif seed is not None:
            raise ValueError("Give a seed or a deal, not both.")
        elif not isinstance(deal, Deal):
            raise TypeError(f"deal must be a Deal(tableau=..., stock=...), not {type(deal).__name__}.")
        self._rules, self._seed, self._deal, self._auto = rules, seed, deal, auto
        position = referee.start(deal)
        if auto and (steps := referee.settle(position)):
            position = steps[-1][1]
        self.tags: dict[str, str] = {}
        """Free text kept in the game's record, such as `tags["Title"]`."""
        self._begin(position)

    def _begin(self, position: Any) -> None:
        """Set what belongs to this object alone, and is left out of copies."""
        self._engine = engine_of(self._rules)
        self._referee = self._engine.referee
        self._history = History(position, partial(self._referee.after, auto=self._auto))
        self._variations = 0
        self._status: tuple[Node, Status] | None = None

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def seed(self) -> int | None:
        """None for a given deal."""
        return self._seed

    @property
    def deal(self) -> Deal:
        return self._deal

    @property
    def auto(self) -> bool:
        return self._auto

    @property
    def root(self) -> Node:
        """The start of the history."""
        return self._history.root

    @property
    def node(self) -> Node:
        """The place in the history that the game has reached."""
        return self._history.node

    @property
    def position(self) -> Any:
        """Every card's place, hidden ones too. Immutable and hashable."""
        return self._history.node.position

    @property
    def seen(self) -> Any:
        """The position with None for each card that a player could not know by now."""
        return self._referee.seen(self.position, self._auto)

    @property
    def moves(self) -> list[Move]:
        """The player's moves from the deal to the present position."""
        return [node.move for node in self.node.path() if node.move]

    @property
    def status(self) -> Status:
        node, known = self.node, self._status
        if known is None or known[0] is not node:
            won = self._referee.won(node.position)
            status: Status = "won" if won else "stuck" if self._referee.stuck(node.position) else "playing"
            known = self._status = node, status
        return known[1]

    def legal_moves(self) -> list[Move]:
        return self._referee.legal_moves(self._history.node.position)

    def why_not(self, move: Move | str) -> Refusal | None:
        """Why `move` cannot be played now, or None if it can."""
        try:
            self._legal(move)
        except IllegalMove as error:
            return error.refusal
        return None

    def play(self, move: Move | str) -> None:
        """Play a move, or raise IllegalMove and change nothing.

        After an undo, the new move becomes the main line and the undone moves stay as a variation.
        """
        with LOCK:
            self._history.play(self._legal(move), main=not self._variations)

    def undo(self) -> bool:
        """Go back over one move and its automatic moves. False if there is none."""
        with LOCK:
            if (parent := self.node.parent) is None:
                return False
            self._history.back(parent)
            return True

    def redo(self) -> bool:
        """Go forward over one move. False if there is none."""
        with LOCK:
            if not self.node.children:
                return False
            self._history.forward()
            return True

    def restart(self) -> None:
        """Go back to the deal. The moves stay, for `redo`."""
        self._history.back(self.root)

    def goto(self, node: Node | int) -> None:
        """Go to a node, or to the position after so many moves on the present line."""
        with LOCK:
            if not isinstance(node, Node):
                line = self._history.line()
                if not (is_count(node) and node < len(line)):
                    raise ValueError(f"goto takes a node, or a move from 0 to {len(line) - 1}, not {node!r}.")
                if node <= self.node.depth:
                    # So that the line stays the present one, even in a variation.
                    self._history.back(line[node])
                    return
                node = line[node]
            self._history.goto(self._own(node))

    def promote(self, node: Node) -> None:
        """Make the line through a node the main line."""
        with LOCK:
            self._history.promote(self._own(node))

    def remove(self, node: Node) -> None:
        """Delete a move and all that follows it. If the game is there, it goes back to before that move."""
        with LOCK:
            if self._own(node) is self.root:
                raise ValueError("The root is the deal, not a move, so it cannot be removed.")
            self._history.remove(node)

    def copy(self) -> Game:
        """An independent game with the same history, notes and cursor."""
        return copy.copy(self)

    def annotate(
        self,
        comment: str | None = None,
        *,
        mark: str | None = None,
        arrows: str | Iterable[str] | None = None,
        highlights: str | Iterable[str] | None = None,
        append: bool = False,
    ) -> None:
        """Set notes on the last move (on the deal, before any move). What is not given stays as it is.

        With `append`, the comment, arrows and highlights are added to any that are there already.
        """
        check_flag(append, "append")
        with LOCK:
            changes: dict[str, Any] = {}
            if comment is not None:
                changes["comment"] = check_text(comment, "comment")
            if mark is not None:
                if mark not in ("", *MARKS):
                    raise ValueError(f"mark must be one of {' '.join(MARKS)}, not {mark!r}.")
                if mark and self.node.move is None:
                    raise ValueError("A mark belongs to a move: play one first.")
                changes["mark"] = mark
            if arrows is not None:
                changes["arrows"] = self._engine.table.parse_arrows(self.position, arrows)
            if highlights is not None:
                changes["highlights"] = self._engine.table.parse_places(highlights, self.position)
            (self._history.append if append else self._history.annotate)(self.node, **changes)

    def ask(
        self,
        prompt: str = DEFAULT_PROMPT,
        replies: Mapping[str, str] | None = None,
        otherwise: str = "",
    ) -> None:
        """Make a replay stop here and ask for the next move. `replies` answers wrong moves."""
        with LOCK:
            answers = {
                self._legal(move): check_text(reply, "A reply") for move, reply in (replies or {}).items()
            }
            question = Question(
                check_text(prompt, "prompt"), tuple(answers.items()), check_text(otherwise, "otherwise")
            )
            self._history.annotate(self.node, question=question)

    @contextmanager
    def variation(self) -> Iterator[None]:
        """Within `with game.variation():`, moves are played instead of the last one, as a side line."""
        back = self.node
        if back.parent is None:
            raise ValueError("A variation replaces the last move: play one first.")
        self._variations += 1
        self._history.goto(back.parent)
        try:
            yield
        finally:
            self._variations -= 1
            self._history.goto(back if self._history.holds(back) else self.node)

    def _legal(self, move: Move | str) -> Move:
        if not isinstance(move, str):
            raise TypeError(f"A move is text such as '9H>TC', or one of legal_moves(), not {move!r}.")
        return self._referee.legal(self._history.node.position, move)

    def _own(self, node: object) -> Node:
        if not isinstance(node, Node):
            raise TypeError(f"This needs a node, such as game.node or one of its children, not {node!r}.")
        if not self._history.holds(node):
            raise ValueError("That node is not in this game: it is another game's, or has been removed.")
        return node

    def __getstate__(self) -> dict[str, Any]:
        with LOCK:
            setup = self._rules, self._seed, self._deal, self._auto, dict(self.tags)
            return {
                "setup": setup,
                "tree": self._history.flatten(),
                "assisted": self._history.assisted_numbers(),
            }

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._rules, self._seed, self._deal, self._auto, self.tags = state["setup"]
        self._begin(None)
        self._history.unflatten(*state["tree"])
        numbers = set(state.get("assisted", ()))
        self._history.assisted = {node for i, node in enumerate(self.root.walk()) if i in numbers}

    def _heading(self) -> str:
        deal = "" if self._seed is None else f", deal {self._seed}"
        return f"{self._engine.title}{deal}: {self.status}, {counted(self.node.depth, 'move')}"

    def __str__(self) -> str:
        return f"{self._heading()}\n{self._engine.table.text(self.position)}"

    def __repr__(self) -> str:
        return f"<Game {self._heading()}>"

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        notes = self.node.annotation
        image = self._engine.table.image(self._engine.title, self.position, notes.arrows, notes.highlights)
        return {"text/plain": str(self), "text/html": image}


def history_of(game: Game) -> History:
    """For the package's own use: growing a tree away from its cursor, and listening to it."""
    return game._history  # noqa: SLF001


def is_own(game: Game, node: Node) -> bool:
    """Whether the player chose the move that led here, and no hint, solver, review or program on a board."""
    return node.move is not None and node not in history_of(game).assisted


def bare_copy(game: Game, start: Any = None) -> Game:
    """A game with no moves, notes or tags, which starts where this one does, or else at `start`."""
    bare = Game(game.rules, seed=game.seed, deal=game.deal if game.seed is None else None, auto=game.auto)
    bare._begin(game.root.position if start is None else start)  # noqa: SLF001
    return bare


def auto_waits(game: Game) -> bool:
    """Whether a game starts with an automatic move held back, as one does after a card is taken back."""
    return game.auto and engine_of(game.rules).referee.automatic(game.root.position) is not None


def game_at(rules: Rules, position: Any, auto: bool) -> Game:
    """A game that starts exactly here, even if automatic moves would follow a deal of these cards."""
    game = Game(rules, deal=engine_of(rules).referee.deal_of(position), auto=auto)
    game._begin(position)  # noqa: SLF001
    return game
