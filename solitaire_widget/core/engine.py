"""A game's four parts, and finding them from its rules."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from .advice import Solver, Strategy
from .cards import Card
from .deal import Deal
from .referee import P, Referee, S
from .rules import Rules
from .tactics import Tactic

R = TypeVar("R", bound=Rules)


class Place(NamedTuple):
    """Where a card lies now."""

    number: int
    """Its index in its deal's `cards_in`, which stays with it whatever it is named."""
    card: Card
    pile: str
    phrase: str
    """The pile inside a sentence."""
    x: int
    y: int
    face_up: bool


class Display(Protocol):
    """The little that a `Game` asks of its table. `table.Table` is the whole of it."""

    def text(self, position: Any) -> str: ...

    def places(self, position: Any, numbers: Mapping[Card, int]) -> list[Place]: ...

    def unnamed(self, position: Any, before: Any = None) -> list[Card]: ...

    def image(
        self, title: str, position: Any, arrows: Sequence[tuple[str, str]], highlights: Sequence[str]
    ) -> str: ...

    def parse_places(self, places: str | Iterable[object], position: Any = None) -> tuple[str, ...]: ...

    def write_places(self, position: Any, places: Iterable[str]) -> list[str]: ...

    def parse_arrows(self, position: Any, arrows: str | Iterable[str]) -> tuple[tuple[str, str], ...]: ...


@dataclass(frozen=True)
class Engine(Generic[P, S]):
    """All that there is to one set of rules. P is its position, and S what a player can see of one."""

    title: str
    """The rules in a few words: `Klondike, draw three`."""
    referee: Referee[P, S]
    table: Display
    strategy: Strategy[S] | None = None
    solver: Solver[P] | None = None
    nodes_to_win: int = 0
    """What the solver needs to win a fair share of fresh deals, if a glance is never enough."""
    tactic: Callable[[P, str], Tactic[P, Any]] | None = None
    """Makes the exact goal of this name, from a position. Raises ValueError if it has none."""

    @property
    def exact(self) -> bool:
        """Whether no card is hidden, so that the solver knows no more than the player."""
        return bool(self.strategy and self.strategy.exact)


class Blurb(NamedTuple):
    """How a board's menu presents a game."""

    title: str
    text: str
    """One line, for someone who has never played it."""
    ways: Mapping[Rules, str] | None = None
    """If the menu has several sets of rules: a label for each, easiest first."""
    cards: str = ""
    """A few cards that stand for the game, such as "6H 7C"."""


class OwnPile(NamedTuple):
    """A row of places that a game has of its own, as other programs write it."""

    name: str
    """In `Deal.piles`."""
    label: str
    """Before its cards, in text."""
    labels: str
    """A pattern for every label that people give it."""
    key: str
    """In JSON."""
    places: Callable[[Any], int]
    """How many it has under some rules."""

    def row(self, deal: Deal, rules: Rules) -> tuple[Card | None, ...]:
        cards = dict(deal.piles).get(self.name, ())
        return cards + (None,) * (self.places(rules) - len(cards))


class Foreign(NamedTuple):
    """How other programs, and a game's own players, write it."""

    formats: tuple[str, ...] = ()
    """Those of `dumps` that hold its deals."""
    headed: Callable[[str], Rules] | None = None
    """The rules that the lines above such a deal ask for, if they may not be the usual ones."""
    piles: tuple[OwnPile, ...] = ()
    solution: str = ""
    """A pattern for a move in its players' own notation. A number above such moves is a seed."""


@dataclass(frozen=True)
class GameInfo(Generic[R]):
    """What a game's folder hands to the registry."""

    menu: tuple[R, ...]
    """The rules that a board's menu lists. The first are the usual ones."""
    engine: Callable[[R], Engine[Any, Any]]
    blurb: Blurb | None = None
    foreign: Foreign = field(default_factory=Foreign)


_installed: dict[type[Rules], GameInfo[Any]] = {}


def install(info: GameInfo[Any]) -> None:
    _installed[type(info.menu[0])] = info


def game_info(rules: Rules) -> GameInfo[Any]:
    for kind in type(rules).__mro__:
        if kind in _installed:
            return _installed[kind]
    raise TypeError(f"{type(rules).__name__} is not a registered game.")


@cache
def engine_of(rules: Rules) -> Engine[Any, Any]:
    return game_info(rules).engine(rules)


def referee_of(rules: Rules) -> Referee[Any, Any]:
    return engine_of(rules).referee
