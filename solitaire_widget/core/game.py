"""A game in progress: a tree of moves and a cursor."""

from __future__ import annotations

import copy
import operator
import random
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, Literal

from .cards import shuffled
from .deal import Deal, is_flag, lay_out
from .moves import IllegalMove, Move, Refusal
from .places import parse_arrows, parse_places
from .rules import Rules, engine_of
from .scene import scene_text
from .tree import DEFAULT_PROMPT, MARKS, Node, Question
from .words import counted

Status = Literal["playing", "won", "stuck"]


def random_seed() -> int:
    # Not the shared generator: a notebook that seeds it would get one deal for ever.
    return random.SystemRandom().randrange(1, 10_000_000)


def check_seed(seed: Any) -> int:
    if isinstance(seed, bool) or not hasattr(seed, "__index__") or seed < 0:
        raise ValueError(f"seed must be a whole number, 0 or more, not {seed!r}.")
    return operator.index(seed)


class Game:
    """A game of solitaire, with unlimited undo and redo.

    The cards come from `seed` or `deal`; with neither, a seed is picked. With `auto`, the game makes its
    automatic moves after the deal and after each move.
    """

    # A board's messages can arrive on another thread than the running cell. One lock serves every game and
    # board, since a board changes games and two locks could be taken in either order.
    _lock = threading.RLock()

    def __init__(
        self, rules: Rules, *, seed: int | None = None, deal: Deal | None = None, auto: bool = True
    ) -> None:
        if not isinstance(rules, Rules):
            raise TypeError(f"rules must be a game's rules, such as Klondike() or Links(), not {rules!r}.")
        if not is_flag(auto):
            raise ValueError(f"auto must be True or False, not {auto!r}.")
        self._engine = engine_of(rules)
        if deal is None:
            seed = random_seed() if seed is None else check_seed(seed)
            deal = lay_out(shuffled(seed, self._engine.deck), self._engine.sizes)
        elif seed is not None:
            raise ValueError("Give a seed or a deal, not both.")
        elif not isinstance(deal, Deal):
            raise TypeError(f"deal must be a Deal(tableau=..., stock=...), not {type(deal).__name__}.")
        self._rules, self._seed, self._deal, self._auto = rules, seed, deal, bool(auto)
        position = self._engine.start(deal)
        if auto and (steps := self._engine.settle(position)):
            position = steps[-1][1]
        self._root = self._node = Node(position)
        self.tags: dict[str, str] = {}
        """Free text kept in the game's record, such as `tags["Title"]`."""
        self._reset()

    def _reset(self) -> None:
        """Set what belongs to this object alone, and is left out of copies."""
        self._undone: list[Node] = []
        self._variations = 0
        self._status: tuple[Node, Status] | None = None
        self._listeners: list[Callable[[], None]] = []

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
    def position(self) -> Any:
        """Every card's place, hidden ones too. Immutable and hashable."""
        return self._node.position

    @property
    def seen(self) -> Any:
        """The position with None for each card that a player could not know by now."""
        return self._engine.seen(self.position, self._auto)

    @property
    def moves(self) -> list[Move]:
        """The player's moves from the deal to the present position."""
        return [node.move for node in self._node.path() if node.move]

    @property
    def status(self) -> Status:
        node, known = self._node, self._status
        if known is None or known[0] is not node:
            won = self._engine.won(node.position)
            status: Status = "won" if won else "stuck" if self._engine.stuck(node.position) else "playing"
            known = self._status = node, status
        return known[1]

    def legal_moves(self) -> list[Move]:
        return self._engine.legal_moves(self._node.position)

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
        with self._lock:
            parent = self._node
            child = self._grow(parent, self._legal(move))
            if not self._variations and parent.children[0] is not child:
                parent.children.remove(child)
                parent.children.insert(0, child)
            self._go(child)

    def undo(self) -> bool:
        """Go back over one move and its automatic moves. False if there is none."""
        with self._lock:
            if self._node.parent is None:
                return False
            self._undone.append(self._node)
            self._node = self._node.parent
            self._changed()
            return True

    def redo(self) -> bool:
        """Go forward over one move. False if there is none."""
        with self._lock:
            if not self._node.children:
                return False
            self._node = self._undone.pop() if self._undone else self._node.children[0]
            self._changed()
            return True

    def restart(self) -> None:
        """Go back to the deal. The moves stay, for `redo`."""
        with self._lock:
            self._undone += self._node.path()[:0:-1]
            self._node = self._root
            self._changed()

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
    ) -> None:
        """Set notes on the last move (on the deal, before any move). What is not given stays as it is."""
        with self._lock:
            notes = self._node.notes
            if comment is not None:
                notes = replace(notes, comment=_text(comment, "comment"))
            if mark is not None:
                if mark not in ("", *MARKS):
                    raise ValueError(f"mark must be one of {' '.join(MARKS)}, not {mark!r}.")
                if mark and self._node.move is None:
                    raise ValueError("A mark belongs to a move: play one first.")
                notes = replace(notes, mark=mark)
            if arrows is not None:
                notes = replace(notes, arrows=parse_arrows(self._engine, self.position, arrows))
            if highlights is not None:
                notes = replace(notes, highlights=parse_places(self._engine, highlights))
            self._node.notes = notes
            self._changed()

    def ask(
        self,
        prompt: str = DEFAULT_PROMPT,
        replies: Mapping[str, str] | None = None,
        otherwise: str = "",
    ) -> None:
        """Make a replay stop here and ask for the next move. `replies` answers wrong moves."""
        with self._lock:
            answers = {self._legal(move): _text(reply, "A reply") for move, reply in (replies or {}).items()}
            question = Question(
                _text(prompt, "prompt"), tuple(answers.items()), _text(otherwise, "otherwise")
            )
            self._node.notes = replace(self._node.notes, question=question)
            self._changed()

    @contextmanager
    def variation(self) -> Iterator[None]:
        """Within `with game.variation():`, moves are played instead of the last one, as a side line."""
        back = self._node
        if back.parent is None:
            raise ValueError("A variation replaces the last move: play one first.")
        self._variations += 1
        self._go(back.parent)
        try:
            yield
        finally:
            self._variations -= 1
            self._go(back)

    def _legal(self, move: Move | str) -> Move:
        if not isinstance(move, str):
            raise TypeError(f"A move is text such as '9H>TC', or one of legal_moves(), not {move!r}.")
        return self._engine.legal(self._node.position, move)

    def _grow(self, parent: Node, move: Move) -> Node:
        """The child that a legal move leads to. A new one goes last, and the cursor stays."""
        child = parent.child(move)
        if child is None:
            child = Node(self._engine.after(parent.position, move, self._auto), parent, move)
            parent.children.append(child)
        return child

    def _go(self, node: Node) -> None:
        with self._lock:
            self._node = node
            self._undone.clear()
            self._changed()

    def _changed(self) -> None:
        for listener in tuple(self._listeners):
            listener()

    def __getstate__(self) -> dict[str, Any]:
        # The tree as a flat list, since pickle and deepcopy recurse.
        with self._lock:
            index = {node: i for i, node in enumerate(self._root.walk())}
            return {
                "setup": (self._rules, self._seed, self._deal, self._auto, dict(self.tags)),
                "nodes": [(n.position, n.parent and index[n.parent], n.move, n.notes) for n in index],
                "cursor": index[self._node],
            }

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._rules, self._seed, self._deal, self._auto, self.tags = state["setup"]
        self._engine = engine_of(self._rules)
        nodes: list[Node] = []
        for position, parent, move, notes in state["nodes"]:
            node = Node(position, None if parent is None else nodes[parent], move)
            node.notes = notes
            if node.parent:
                node.parent.children.append(node)
            nodes.append(node)
        self._root, self._node = nodes[0], nodes[state["cursor"]]
        self._reset()

    def _heading(self) -> str:
        deal = "" if self._seed is None else f", deal {self._seed}"
        return f"{self._engine.title}{deal}: {self.status}, {counted(self._node.depth, 'move')}"

    def __str__(self) -> str:
        return f"{self._heading()}\n{scene_text(self._engine.scene(self.position))}"

    def __repr__(self) -> str:
        return f"<Game {self._heading()}>"

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        from ..ui.picture import game_picture

        return {"text/plain": str(self), **game_picture(self)}


def _text(value: object, name: str) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be text, not {value!r}.")
    return value.strip()
