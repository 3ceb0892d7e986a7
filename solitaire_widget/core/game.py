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

from .cards import Card, first_copy, is_unknown, is_whole
from .deal import Cards, Deal, cards_in, check_flag, is_count
from .engine import Place, engine_of
from .history import LOCK, History
from .moves import IllegalMove, Move, Refusal
from .rules import Rules
from .tree import DEFAULT_PROMPT, MARKS, Node, Question
from .unknown import (
    WAITING,
    Renamed,
    check_suits,
    has_unknown,
    lay_again,
    legal_among,
    place_meant,
    places_of,
    read_names,
    renamed_deal,
    start_of,
    turns_to_unknown,
    with_last_named,
)
from .words import check_text, counted

Status = Literal["playing", "won", "stuck"]


_picked: deque[int] = deque(maxlen=1000)


def random_seed(rules: Rules) -> int:
    # Not the shared generator: a notebook that seeds it would get one deal for ever.
    _picked.append(seed := random.SystemRandom().choice(engine_of(rules).referee.random_seeds))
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
    automatic moves after the deal and after each move. A deal with unknown cards, `?`, has none.
    """

    def __init__(
        self, rules: Rules, *, seed: int | None = None, deal: Deal | None = None, auto: bool = True
    ) -> None:
        if not isinstance(rules, Rules):
            raise TypeError(f"rules must be a game's rules, such as Klondike() or Links(), not {rules!r}.")
        auto = check_flag(auto, "auto")
        referee = engine_of(rules).referee
        if deal is None:
            seed = random_seed(rules) if seed is None else check_seed(seed)
            deal = referee.deal(seed)
        elif seed is not None:
            raise ValueError("Give a seed or a deal, not both.")
        elif not isinstance(deal, Deal):
            raise TypeError(f"deal must be a Deal(tableau=..., stock=...), not {type(deal).__name__}.")
        partial_deal = seed is None and _is_partial(deal)
        if partial_deal:
            check_suits(rules, cards_in(deal))
            auto = auto and not has_unknown(deal)
            deal = with_last_named(rules, deal)
        self._rules, self._seed, self._deal, self._auto = rules, seed, deal, auto
        position = start_of(rules, deal) if partial_deal else referee.start(deal)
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
        self._take_deal(self._deal)

    def _take_deal(self, deal: Deal) -> None:
        self._deal = deal
        self._status: tuple[Node, Status] | None = None
        # Empty for an ordinary deal, which is spared every check for unknown cards.
        self._places = places_of(deal) if self._seed is None and _is_partial(deal) else {}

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
            status: Status = "won" if won else "stuck" if self._is_stuck(node) else "playing"
            known = self._status = node, status
        return known[1]

    def _is_stuck(self, node: Node) -> bool:
        if self._places and (self._unnamed(node) or turns_to_unknown(self._rules, node.position)):
            return False
        return self._referee.stuck(node.position)

    @property
    def waiting(self) -> int:
        """How many unknown cards have come into view. No move can be made until `reveal` has named them."""
        return len(self._unnamed(self.node))

    def _unnamed(self, node: Node) -> list[Card]:
        if not self._places or self._referee.won(node.position):
            return []
        return self._engine.table.unnamed(node.position, node.parent.position if node.parent else None)

    def reveal(self, cards: Cards) -> None:
        """Name cards that are `waiting`: columns from the left, and draws in the order drawn.

        Where suits do not matter, a rank is enough. Raises ValueError, and changes nothing, for a card that
        is elsewhere. Undo does not forget a card, but `correct` changes one.
        """
        with LOCK:
            names, places = read_names(self._rules, cards), waiting_places(self)
            if not places:
                raise ValueError("No card is waiting for its name.")
            if not names or any(map(is_unknown, names)):
                raise ValueError("Say which card it is: a rank and then a suit, such as 9H or 10♦.")
            if len(names) > len(places):
                waits = f"{counted(len(places), 'card')} {'is' if len(places) == 1 else 'are'} waiting"
                raise ValueError(f"That names {len(names)} cards, but only {waits}.")
            rename(self, {place.number: card for place, card in zip(places, names, strict=False)})

    def correct(self, wrong: str | Card | int, right: str | Card) -> list[Move]:
        """Give a card that was named wrongly another name, or `?`. Among equal cards, write `9S@4`.

        The moves follow the card. Those that are no longer legal are dropped, and the result lists the ones
        of the present line. If no card is unknown, the two cards change places.
        """
        with LOCK:
            lying, names = named_places(self), read_names(self._rules, str(right).partition("@")[0])
            if len(names) != 1:
                raise ValueError(f"Give the one card that it really is, such as 7D, not {right!r}.")
            place, name = place_meant(self._rules, wrong, lying), names[0]
            changes, old = {place.number: name}, first_copy(place.card)
            differs = name.rank != old.rank or (name != old and is_whole(name) and is_whole(old))
            if differs and not (has_unknown(self._deal) or is_unknown(name)):
                # The other may well be the last card, which named itself.
                other = place_meant(self._rules, right, lying)
                changes = {place.number: first_copy(other.card), other.number: old}
            return rename(self, changes).dropped

    def legal_moves(self) -> list[Move]:
        if self._places and self.waiting:
            return []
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
        return legal_at(self, self._history.node, move)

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
        waits = f", {counted(self.waiting, 'card')} to name" if self.waiting else ""
        return f"{self._engine.title}{deal}: {self.status}, {counted(self.node.depth, 'move')}{waits}"

    def __str__(self) -> str:
        return f"{self._heading()}\n{self._engine.table.text(self.position)}"

    def __repr__(self) -> str:
        return f"<Game {self._heading()}>"

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        notes = self.node.annotation
        image = self._engine.table.image(self._engine.title, self.position, notes.arrows, notes.highlights)
        return {"text/plain": str(self), "text/html": image}


def _is_partial(deal: Deal) -> bool:
    return not is_whole(max(cards_in(deal), default=0))


def legal_at(game: Game, node: Node, text: str) -> Move:
    """The move that text means at a node. Raises IllegalMove unless it can be played."""
    if not game._places:  # noqa: SLF001
        return game._referee.legal(node.position, text)  # noqa: SLF001
    if waits_at(game, node):
        raise IllegalMove(WAITING)
    return legal_among(game.rules, node.position, text, game._places)  # noqa: SLF001


def waits_at(game: Game, node: Node) -> list[Card]:
    """The unknown cards that have come into view there."""
    return game._unnamed(node)  # noqa: SLF001


def _lying(game: Game) -> list[Place]:
    return engine_of(game.rules).table.places(game.position, places_of(game.deal))


def waiting_places(game: Game) -> list[Place]:
    """In the order in which `reveal` names them."""
    cards = waits_at(game, game.node)
    places = [place for place in _lying(game) if place.card in cards] if cards else []
    # A table is copied as a deal is written: its columns or rows, and then the stock and the waste.
    return sorted(places) if game.node is game.root else places


def named_places(game: Game) -> list[Place]:
    return [place for place in _lying(game) if not is_unknown(place.card)]


def rename(game: Game, changes: Mapping[int, Card]) -> Renamed:
    """Name the cards at some places. Raises ValueError, and changes nothing, for an impossible table."""
    with LOCK:
        if game.auto or game.seed is not None:
            raise ValueError(
                "Cards can be changed only in a game from a given deal, with no automatic moves."
            )
        check_suits(game.rules, changes.values())
        deal = renamed_deal(game.rules, game.deal, changes, _lying(game))
        start = start_of(game.rules, deal)
        take = partial(game._take_deal, deal)  # noqa: SLF001
        return lay_again(game.rules, history_of(game), game.deal, deal, start, take)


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
    if not has_unknown(game.deal):  # Unknown cards are numbered by their places in the deal.
        game._begin(position)  # noqa: SLF001
    return game
