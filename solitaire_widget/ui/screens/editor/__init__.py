"""The screen that annotates a game: its lines, marks, words and drawings."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from ....core.cards import Card
from ....core.engine import engine_of
from ....core.game import Game, history_of
from ....core.moves import Move
from ....core.tree import FAULTS, MARKS, Node
from ....records.files import RecordError, digest, earlier_versions, record_of
from ...session.panel import Button, Choice, Form, Message, Panel, Switch
from ...session.screen import NOT_HERE, Context, Screen
from ...storage.drafts import Typed, read_typed
from ..play.naming import Naming
from ..replay.move_list import heading, move_picker, title_of
from . import drawing
from .draft_store import DraftsSheet, DraftStore, game_in
from .undoing import Undoing
from .writing import Writing, line_to

_PENS = {
    "Move": "",
    "Arrow": "Choose two places to draw an arrow. The same two take it away.",
    "Highlight": "Choose a card or a pile to highlight it. Choose it again to take that off.",
}
_TOO_LATE = "Cells that have already used this board's game did not get all of the draft, so run them again."
_NO_COPY = (
    "Only this browser has your draft, so Run All will start without it. Python could not write its copy."
)
_MARKS = ("", *MARKS)
_MEANINGS = {"": "No mark", "!": "good", "!!": "very good", "!?": "interesting", **FAULTS}


def open_screen(context: Context, path: str, game: Game | None = None) -> Screen:
    game = game or (context.below.to_annotate() if context.below else None)
    if game is None:
        raise ValueError(NOT_HERE)
    return Editor(context, game)


class Editor(Screen):
    """Works on a copy, so the game given never changes."""

    shareable = True

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context, _opened(game))
        self._source = game.copy()
        self._store = DraftStore(game, self.storage)
        self._undoing, self._writing = Undoing(self.game), Writing(self.game)
        self._pen, self._arrow_from, self._hidden = "Move", "", False
        self._offering = True
        self._record = ""
        self._naming = Naming(self, self._named)
        self._resumed = self._resume()

    def load(self) -> None:
        if self._store.key:
            for typed in self._store.read():
                self._writing.write(typed)
            return
        before = record_of(self.game)
        if self._store.relocate():
            self._put_on_table(self._source)
            self._resumed = self._resume()
        # What the cell did to the board's game before it showed is part of the source.
        if not self._resumed:
            self._source = self.game.copy()
        self._store.begin(self._source)
        self._store.read()
        for typed in self._store.join(self.game):
            self._writing.write(typed)
        if key := self._store.own():
            self._take_up(key)
        self._offering, self._record = True, record_of(self.game)
        late = _TOO_LATE if self.game_was_read and self._record != before else ""
        if self.note.text or late:
            other = self._reminder()
            words = " ".join(filter(None, [self.note.text, late, other.text]))
            self.note = Message(words, self.note.tone or "info", offers=other.offers)

    def save(self) -> None:
        self._undoing.note()
        self._record = record_of(self.game)
        refused = tuple(typed for typed, _ in self._writing.refused.values())
        self._store.keep(self._record, title_of(self.game), refused)
        # So that `sw.save` knows its own file, after a note has been deleted and the kernel restarted.
        earlier_versions(self.game).update(self._store.states)

    def record(self) -> str:
        return self._record

    def write(self, typed: object) -> None:
        if found := read_typed(typed):
            self._undoing.note()
            self._writing.write(found)
            self._undoing.note(found[:2] if found.text.strip() else None)

    def play(self, move: Move) -> None:
        """A new move never displaces the line that is there."""
        self.game.goto(history_of(self.game).add(self.game.node, move))

    def tap(self, pile: str, card: Card | None) -> None:
        if self._naming.tap(card):
            return
        if self._pen == "Move":
            super().tap(pile, card)
            return
        place, start = drawing.place_tapped(self.game, pile, card), self._arrow_from
        if self._pen == "Highlight":
            self.note = drawing.highlight(self.game, place)
        elif start:
            self.note, self._arrow_from = drawing.end_arrow(self.game, start, place), ""
        else:
            self.note, self._arrow_from = drawing.begin_arrow(self.game, place), place

    def panel(self) -> Panel:
        game, notes = self.game, self.game.node.annotation
        note = self.note if self.note.text else self._reminder()
        show = Switch("hidden", "Show hidden cards", self._hidden, partial(setattr, self, "_hidden"))
        panel = Panel(
            "replay",
            title_of(game),
            heading(game.node),
            replace(note, arrows=notes.arrows, highlights=note.highlights or notes.highlights),
            self._bar(),
            text="" if self._arrow_from else _PENS[self._pen],
            tools=self._tools(),
            menu={
                "game": [] if engine_of(game.rules).exact else [show],
                "share": [Button("drafts", "Drafts", self._open_drafts)],
            },
            keys=[Button("put-down", "Stop drawing", self._escape, key="escape")] * (self._pen != "Move"),
            pickers=[move_picker(game, self._leap)],
            show_hidden=self._hidden,
            pointing=self._pen != "Move",
            files="save",
            form=self._form(),
        )
        return self._naming.over(panel.with_in_menu("game", *self._naming.button()))

    def _named(self) -> None:
        # A move that Undo brought back would still have the card's old name.
        self._undoing = Undoing(self.game)

    def _resume(self) -> bool:
        """Open Python's copy of this cell's draft, if there is one."""
        if draft := self._store.resume(self._source):
            self._open_draft(*draft)
        return draft is not None

    def _reminder(self) -> Message:
        """Of work that is not in the game on the table."""
        here = line_to(self.game.node)
        if line := next(([line] for line, _ in self._writing.refused if line != here), None):
            go = Button("refused", "Go to it", lambda: self._leap(self._writing.reach(line[0])))
            return Message("Some text that you typed is not in the game.", "info", offers=[go])
        if self._offering and (key := self._store.offered(self._record)):
            offers = [
                Button("earlier", "Open the draft", partial(self._take_up, key)),
                Button("later", "Not now", self._stop_offering),
            ]
            words = "This browser has another draft that may belong here. It stays in the menu's **Drafts**."
            return Message(words, "info", offers=offers)
        if self._store.copy_fault and digest(self._record) != self._store.header.source:
            return Message(f"{_NO_COPY} {self._store.copy_fault}", "bad")
        return Message()

    def _stop_offering(self) -> None:
        self._offering, self.note = False, Message()

    def _form(self) -> Form:
        node, writing = self.game.node, self._writing
        marks = [f"{mark} {_MEANINGS[mark]}".strip() for mark in _MARKS]
        mark = Choice("mark", "Mark", _MARKS.index(node.mark), len(marks), self._mark, marks)
        return Form(
            self._store.key,
            self._store.header.text,
            line_to(node),
            [Button(f"pen-{pen}", pen, partial(self._take_pen, pen), main=pen == self._pen) for pen in _PENS],
            mark if node.move else None,
            writing.boxes(),
            writing.answer(),
            writing.reply_menu(),
        )

    def _bar(self) -> list[Button | Choice]:
        game, node, undoing = self.game, self.game.node, self._undoing
        started, more = node.parent is not None, bool(node.children)
        back, onward = partial(game.goto, node.parent or node), lambda: game.goto(node.children[0])
        return [
            Button("first", "First", partial(self._leap, game.root), started, "home", icon="first"),
            Button("back", "Back", back, started, "arrowleft", icon="back", repeats=True),
            Button("next", "Next", onward, more, "arrowright", icon="next", repeats=True),
            Button("last", "Last", partial(self._leap, node.line()[-1]), more, "end", icon="last"),
            Button("undo", "Undo", partial(self._turn, True), bool(undoing.done), "z", repeats=True),
            Button("redo", "Redo", partial(self._turn, False), bool(undoing.undone), "y", repeats=True),
        ]

    def _tools(self) -> list[Button]:
        game, node = self.game, self.game.node
        notes = node.annotation
        tools = [
            Button("ask", "Remove question", self._writing.remove_question)
            if notes.question
            else Button("ask", "Add a question", game.ask)
        ]
        if notes.arrows or notes.highlights:
            tools.append(Button("wipe", "Clear drawing", partial(game.annotate, arrows=(), highlights=())))
        if any(step.parent and step.parent.children[0] is not step for step in node.path()):
            tools.append(Button("promote", "Make main line", self._promote))
        if node.parent:
            tools.append(Button("delete", "Delete from here", self._delete))
        return tools

    def _promote(self) -> None:
        self.game.promote(self.game.node)
        self.note = Message("This is now the main line.")

    def _delete(self) -> None:
        self.game.remove(self.game.node)
        self.note = Message("Deleted that move and all after it. **Undo** brings them back.")

    def _mark(self, index: int) -> None:
        self.game.annotate(mark=_MARKS[index])

    def _turn(self, back: bool) -> None:
        self.jumped = True
        self._undoing.turn(back)
        self.note, self._arrow_from = Message("Undone." if back else "Redone."), ""

    def _take_pen(self, pen: str) -> None:
        self._pen, self._arrow_from, self.note = pen, "", Message()

    def _escape(self) -> None:
        self._take_pen(self._pen if self._arrow_from else "Move")

    def _leap(self, node: Node) -> None:
        self.jumped = True
        self.game.goto(node)

    def _moved(self) -> None:
        self._arrow_from = ""

    def _open_drafts(self) -> None:
        # The note may offer a draft that is about to be deleted.
        self.note = Message()
        drafts = DraftsSheet(self._store, self._take_up, self._discard)
        self.show_sheet(lambda: drafts.sheet(title_of(self.game), self._record, self._has_work()))

    def _has_work(self) -> bool:
        return bool(self._writing.refused) or digest(self._record) != self._store.header.source

    def _take_up(self, key: str) -> None:
        draft, self.sheet = self._store.others[key], None
        try:
            game = game_in(draft.record)
        except RecordError as error:
            self.note = Message(f"A draft could not be opened, and is left as it was. {error}", "bad")
            return
        self._store.take_up(key)
        self._open_draft(game, draft.typed)
        self._offering = False

    def _open_draft(self, game: Game, unwritten: tuple[Typed, ...]) -> None:
        self._put_on_table(game)
        for typed in unwritten:
            self._writing.write(typed)
        self.note = Message("This is your draft, as you left it.", "info")

    def _discard(self) -> None:
        self.sheet = None
        self._store.start_again()
        self._put_on_table(self._source)

    def _put_on_table(self, game: Game) -> None:
        game = _opened(game)
        self._undoing, self._writing = Undoing(game), Writing(game)
        self._show(game)


def _opened(game: Game) -> Game:
    game = game.copy()
    game.goto(game.root)
    return game
