"""What a screen shows around the table: words, and controls that carry their own actions.

The browser is sent each dataclass as it is, less its `act`, and each NamedTuple as a list.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, is_dataclass, replace
from typing import Any, Literal, NamedTuple

from ...core.advice import Tally
from ...table.scene import Scene


@dataclass(frozen=True)
class Button:
    id: str
    label: str
    act: Callable[[], object]
    enabled: bool = True
    key: str = ""
    """Its shortcut, as the browser's `KeyboardEvent.key` in lower case."""
    main: bool = False
    """Whether it is the natural thing to press next."""
    icon: str = ""
    """Shown in place of the label."""
    repeats: bool = False
    """Whether a double click or a held key acts more than once."""
    spoken: str = ""
    """What a screen reader says, if the label is not enough."""

    def use(self, _: object) -> None:
        if self.enabled:
            self.act()


@dataclass(frozen=True)
class Switch:
    id: str
    label: str
    on: bool
    act: Callable[[bool], object]

    def use(self, value: object) -> None:
        if isinstance(value, bool):
            self.act(value)


@dataclass(frozen=True)
class Choice:
    """One of `count` things, by number: a menu, the slider, the move list or a lesson's steps."""

    id: str
    label: str
    index: int
    count: int
    act: Callable[[int], object]
    items: Sequence[Any] = ()

    def use(self, value: object) -> None:
        if type(value) is int and 0 <= value < self.count:
            self.act(value)


@dataclass(frozen=True)
class Field:
    """A box for a number, with a button that sends what was typed."""

    id: str
    label: str
    verb: str
    act: Callable[[str], object]
    text: str = ""
    fault: str = ""
    """Why `text` was refused."""
    words: bool = False
    """Whether it is for words instead."""

    def use(self, value: object) -> None:
        if isinstance(value, str):
            self.act(value[:100])


@dataclass(frozen=True)
class Picker:
    """Asks for cards, by their rank and suit or as typed. Its id is always `cards`."""

    id: str
    label: str
    act: Callable[[str | None], object]
    """Takes one card or several, as text; or None, to take back the last."""
    left: Sequence[str]
    """The cards that are not used up."""
    suits: str
    """Those to choose from. With none, a rank is enough."""
    example: str
    unread: str = ""
    """What was typed, from the first word that was refused."""
    buttons: Sequence[Button | Choice] = ()

    def use(self, value: object) -> None:
        self.act(value[:2000] if isinstance(value, str) else None)


Pickers = dict[str, Choice]
"""By id. js/ambient.d.ts says what the items of each are."""
Control = Button | Switch | Choice | Field | Picker
MenuGroup = Literal["game", "another", "share", "board"]
"""js/panel/menu.js has their headings, and adds what the browser does by itself."""


class Stroke(NamedTuple):
    """An arrow that is not simply a move to make."""

    arrow: tuple[str, str]
    look: str
    """The verdict on its move, or `reason` for one that only explains."""
    in_hand: bool = False


class RatedMove(NamedTuple):
    label: str
    verdict: str
    wins: int
    layouts: int


@dataclass(frozen=True, kw_only=True)
class Comparison(Choice):
    items: Sequence[RatedMove]
    meaning: str
    """What a count means."""
    heading: str
    """Whose wins are counted."""


@dataclass(frozen=True)
class Message:
    """A reply to the player. It lasts until the next one, or until the position changes."""

    text: str = ""
    tone: str = ""
    """`good`, `bad`, `info`, or empty."""
    arrows: Sequence[tuple[str, str]] = ()
    highlights: Sequence[str] = ()
    offers: Sequence[Button] = ()
    strokes: Sequence[Stroke] = ()
    comparison: Comparison | None = None
    field: Field | None = None
    """A box to type an answer in, above the offers."""


@dataclass(frozen=True)
class Row:
    title: str
    detail: str
    when: int
    """Milliseconds since 1970, for the browser to put in local time; 0 for none."""
    buttons: Sequence[Button]
    field: Field | None = None


@dataclass(frozen=True)
class Month:
    """A button for each day, seven to a line."""

    days: Sequence[Button]
    first_weekday: int
    """0 for Monday."""


CLOSE = Button("close", "Close", lambda: None, key="escape")
"""The session answers it."""


@dataclass(frozen=True)
class Sheet:
    """A list that covers the board until it is closed."""

    title: str
    text: str
    rows: Sequence[Row]
    close: Button = CLOSE
    month: Month | None = None


@dataclass(frozen=True)
class Graph:
    """A review's prospects along a game. Moves are given by their numbers."""

    points: Sequence[tuple[int, int | None]]
    """A move, and the prospects after it out of 100; None where they are unknown."""
    marks: Sequence[tuple[int, str, str]]
    """A move, its mark, and both in words. The worst come first."""
    lost_from: int | None
    words: str


State = Literal["", "new", "begun", "done"]


@dataclass(frozen=True, kw_only=True)
class Tile(Button):
    """Something to choose on the home board. It is `main` if it is the current one of its list."""

    detail: str = ""
    state: State = ""
    cards: str = ""
    """A game's emblem."""
    share: float = 0
    """How much of a game's course is done."""


@dataclass(frozen=True)
class Fold:
    """Tiles that are out of sight until it is opened, which the browser does by itself."""

    id: str
    label: str
    tiles: Sequence[Tile]
    state: State = ""


@dataclass(frozen=True)
class Section:
    title: str
    look: Literal["question", "today", "games", "path", "row", "list", "quiet"]
    """In `today`, the first tile stands out."""
    items: Sequence[Tile | Fold]
    text: str = ""


@dataclass(frozen=True)
class Overview:
    """What home, a game's page or an assignment shows in place of the table."""

    parts: Sequence[Section]
    """A `path` stands beside the others, if there is room."""
    cards: str = ""
    """An emblem for the title."""


@dataclass(frozen=True)
class Trend:
    """Runs of games, oldest first."""

    points: Sequence[tuple[str, float, float]]
    """Which games, and the shares of them that the player and the coach won."""
    words: str


@dataclass(frozen=True)
class Finding:
    """One habit, or the results at one game."""

    id: str
    about: str
    """A few words over the title."""
    title: str
    text: Sequence[str]
    buttons: Sequence[Button] = ()
    figures: Sequence[tuple[str, str]] = ()
    """Each one's name and value."""
    trend: Trend | None = None
    tone: str = ""


@dataclass(frozen=True)
class Findings:
    """Shown in place of the table, under headings that stand side by side if there is room."""

    sections: Sequence[tuple[str, Sequence[Finding]]]


class TextBox(NamedTuple):
    """A box whose text goes to the screen's `write` as it is typed."""

    name: str
    label: str
    text: str
    placeholder: str = ""
    fault: str = ""
    """Why `text` is not in the game."""


@dataclass(frozen=True)
class Form:
    """What an editing board shows of the notes on one position."""

    key: str
    """Where the browser keeps the draft. It is empty until the storage has been read."""
    header: str
    """The draft as JSON, less its record and time, for a view that must store it with no Python."""
    line: str
    """The moves that lead to the position."""
    pens: Sequence[Button]
    """What a tap on the table can do. The one in use is `main`."""
    mark: Choice | None
    boxes: Sequence[TextBox]
    answer: str
    reply: Choice | None
    """The moves that could be given a reply."""


@dataclass(frozen=True)
class KnownCards:
    """Cards that the player is taken to have seen, though the table does not show them."""

    title: str
    draws: Sequence[Sequence[str]]
    """The cards that each draw turns, the last of them on top."""
    words: str
    """All of this, for a screen reader."""


@dataclass
class Panel:
    mode: Literal["play", "lesson", "replay", "home"]
    title: str
    subtitle: str
    note: Message
    bar: Sequence[Button | Choice]
    text: str = ""
    """The instruction or the comment."""
    known: Sequence[KnownCards] = ()
    tools: Sequence[Button] = ()
    """Buttons at the foot of the panel."""
    menu: Mapping[MenuGroup, Sequence[Button | Switch | Choice]] = field(default_factory=dict)
    """All that is not needed at every move. Shortcuts work while it is closed."""
    keys: Sequence[Button] = ()
    """Shortcuts that work with no button showing."""
    sheet: Sheet | None = None
    """The session fills in this and `way_back`."""
    pickers: Sequence[Choice] = ()
    banner: str = ""
    """Shown over the table, with a celebration."""
    lost: bool = False
    """Whether the table says that the game is over."""
    tick: tuple[int, Callable[[], object]] | None = None
    """What to do so many milliseconds after the cards come to rest."""
    show_hidden: bool = False
    asking: bool = False
    """Whether the step is answered in the panel, which then takes the focus in place of the table."""
    pointing: bool = False
    """Whether a tap points at a pile instead of picking a card up."""
    counter: str = ""
    """Games won out of games played, in words."""
    files: Literal["open", "save", "progress", "hand-in"] | None = None
    """`save` offers to copy and download the game, and `open` also to open one. `progress` offers
    to download and open the progress file. `hand-in` offers only to open a file."""
    tally: Tally | None = None
    graph: Graph | None = None
    overview: Overview | Findings | None = None
    way_back: Button | None = None
    """Shown beside the title."""
    form: Form | None = None
    picker: Picker | None = None
    beside: bool = False
    """Whether the board lies beside other cards, so that the strong words of `text` are large."""
    lit: tuple[int, int] | None = None
    """Where the card lies that the picker asks about."""
    scene: Scene | None = None
    """Shown in place of the game's table. No card on it can be moved."""

    @property
    def words(self) -> str:
        """The text and the known cards, for where those cannot be drawn."""
        return "\n\n".join([self.text, *(row.words for row in self.known)])

    def with_in_menu(self, group: MenuGroup, *buttons: Button) -> Panel:
        """A copy in which these begin that group."""
        return replace(self, menu={**self.menu, group: [*buttons, *self.menu.get(group, ())]})

    def control(self, id: object) -> Control | None:
        return next((control for control in _controls(self) if control.id == id), None)


def _controls(part: object) -> Iterator[Control]:
    if isinstance(part, Control):
        yield part
        yield from part.buttons if isinstance(part, Picker) else ()
    elif isinstance(part, dict):
        yield from _controls(list(part.values()))
    elif is_dataclass(part) or (isinstance(part, list | tuple) and not isinstance(part, Scene)):
        for inner in part if isinstance(part, list | tuple) else vars(part).values():
            yield from _controls(inner)
