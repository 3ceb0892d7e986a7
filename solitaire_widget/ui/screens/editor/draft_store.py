"""One editing board's draft, in the browser and in Python's copy, and the sheet of all the drafts."""

from __future__ import annotations

import warnings
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
from textwrap import shorten

from ....core.deal import cards_in
from ....core.game import Game
from ....records.files import RecordError, digest, loads, record_of
from ...session.panel import Button, Row, Sheet
from ...storage import Storage, location
from ...storage.drafts import (
    MOST_CHARACTERS,
    MOST_DRAFTS,
    Draft,
    DraftCopy,
    DraftFile,
    Typed,
    drafts_folder,
    has_gone,
    new_key,
    read_drafts,
    typed_under,
)
from ...storage.keys import now, rules_key
from ..replay.move_list import title_of
from .carrying_over import carry_over
from .writing import Writing

_MOST_STATES = 10_000
_ABOUT = "What you annotate is kept until you delete it here. Download gives you a file."


def game_in(record: str) -> Game:
    """Raises RecordError."""
    # A question may not have its answer yet, and the board says so itself.
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return loads(record)


def _written_out(draft: Draft) -> str:
    """Its record with what was typed for it, which Python may have heard without the browser's knowing."""
    try:
        writing = Writing(game := game_in(draft.record))
    except RecordError:
        return draft.record
    for typed in draft.typed:
        writing.write(typed)
    return draft.record if writing.refused else record_of(game)


class DraftStore:
    """Nothing is written until the browser's storage has been read."""

    def __init__(self, game: Game, storage: Storage) -> None:
        self.key = ""
        self.others: dict[str, Draft] = {}
        self.copy_fault = ""
        """Why Python's copy could not be written, if it could not."""
        self._storage, self._given = storage, record_of(game)
        notebook = location.notebook_in_jupyterlite() or location.notebook()
        place = f"{notebook}/{location.board_name('edit')}"
        deal = digest(" ".join([rules_key(game.rules), *map(str, cards_in(game.deal))]))
        self.header = self._first = Draft(digest(self._given), place, deal, title_of(game))
        self._written: Draft | None = None
        # A draft that is carried on always has a place, since it frees one.
        self._carried = False
        self._left: set[str] = set()
        """Keys to remove once what they hold is in this board's draft."""
        folder = drafts_folder()
        self._file = folder and DraftFile(folder, self._first.cell)
        self._copy = self._file.read(self._first) if self._file else None
        self.states = dict.fromkeys([self._first.source])
        """Digests of the records that the draft has been, in order."""
        self._resumed = ""
        """The record that the board opened with, if that holds all of the copy's work."""

    def resume(self, game: Game) -> tuple[Game, tuple[Typed, ...]] | None:
        """The cell's game with the work in Python's copy, and the text of that work that is not in it."""
        # A draft that is back where it began may have been saved over its source meanwhile.
        if not ((copy := self._copy) and (copy.draft.has_work or len(copy.states) > 1)):
            return None
        try:
            draft = game_in(copy.draft.record)
            if self._first.source in copy.states:
                game, whole, self.states = draft, True, dict.fromkeys(copy.states)
            else:
                game = game.copy()
                whole = carry_over(game_in(copy.given), draft, game)
        except RecordError:
            self._copy = None
            return None
        record = record_of(game)
        self._resumed = record if whole else ""
        return (game, copy.draft.typed) if copy.draft.typed or record != self._given else None

    def relocate(self) -> bool:
        """JupyterLite names its notebook only through a view. True if that shows the copy to be another's."""
        if not (self._file and (notebook := location.notebook_in_jupyterlite())):
            return False
        self.header = self._first = replace(self._first, place=f"{notebook}/{self._first.cell}")
        if (copy := self._file.read(self._first)) == self._copy:
            return False
        self._copy, self.states, self._resumed = copy, dict.fromkeys([self._first.source]), ""
        return True

    def begin(self, source: Game) -> None:
        self.key = new_key()
        self.header = self._first = replace(self._first, source=digest(record_of(source)))

    def read(self) -> list[Typed]:
        """Gives what was typed for this board and never reached it."""
        self._written = None
        found = read_drafts(self._storage)
        self.others = {key: one for key, one in found.items() if key != self.key and one.has_work}
        self._storage.remove(*found.keys() - self.others.keys() - {self.key})
        unheard = typed_under(self.key, self._storage)
        self._left |= unheard.keys()
        return list(unheard.values())

    def join(self, game: Game) -> list[Typed]:
        """Take over the browser's draft that Python's copy is of. Gives what was typed there since."""
        copy = self._copy
        if not (copy and copy.draft.has_work and self._may_take(copy.draft)):
            return []
        same = [
            key
            for key, one in self.others.items()
            if one.place == copy.draft.place
            and (
                one.record == copy.draft.record
                or (key == copy.key and one.when <= copy.draft.when)
                or _written_out(one) == copy.draft.record
            )
        ]
        if record_of(game) != self._resumed:
            # Some of its work gave way to the cell's, so it stays as a draft of its own.
            if not any(self.others[key].record == copy.draft.record for key in same):
                self.others = {(key := new_key()): copy.draft, **self.others}
                self._storage.put(key, copy.draft.text)
            return []
        unheard = {name: one for key in same for name, one in typed_under(key, self._storage).items()}
        # What Python refused in an earlier state of the draft may have been mended since.
        typed = [
            one
            for key in same
            if self.others[key].record == copy.draft.record
            for one in self.others[key].typed
        ]
        self.others = {key: one for key, one in self.others.items() if key not in same}
        self._left, self._carried = {*self._left, *same, *unheard}, bool(same)
        return [*typed, *unheard.values()]

    def own(self) -> str | None:
        """The latest draft that this cell made of this very game, if Python's copy is not later."""
        copy, first = self._copy, self._first
        for key, one in self.others.items():
            # With no copy, it may be from before the notebook was renamed, or from another computer.
            moved = self._file and not copy and one.cell == first.cell != ""
            mine = one.source == first.source and (one.place == first.place or moved)
            if mine and (not copy or one.when > copy.draft.when):
                return key
        return None

    def related(self) -> list[str]:
        """Drafts of this deal or from this cell, but for any that the game given already is."""
        return [
            key
            for key, one in self.others.items()
            if self._is_related(one) and (one.typed or digest(one.record) != self._first.source)
        ]

    def offered(self, record: str) -> str | None:
        """A board that has work of its own is not offered what other cells did before that."""
        since = self._copy.draft.when if self._copy and self._copy.draft.has_work else 0
        for key in self.related():
            one = self.others[key]
            if (one.typed or one.record != record) and (one.place == self._first.place or one.when > since):
                return key
        return None

    def take_up(self, key: str) -> None:
        """Carry on another draft under a new key. The present one stays among the others."""
        if self._written and self._written.has_work:
            self.others = {self.key: self._written, **self.others}
        draft = self.others[key]
        self.header = self._first if self._is_related(draft) else replace(draft, record="", typed=())
        self.key, self._written, self._carried, self._left = new_key(), None, True, set()
        # The notebook that this one is a copy of keeps its own.
        if draft.cell != self._first.cell or self._may_take(draft):
            del self.others[key]
            self._left = {key, *typed_under(key, self._storage)}

    def start_again(self) -> None:
        """Drop the present draft, and go back to the board's own game."""
        self._storage.remove(self.key, *self._left)
        if self._file and self._written and self.header.place != self._first.place:
            self._file.erase(self.key, self._written)
        self.header, self.key, self._written, self._carried = self._first, new_key(), None, False
        self.states = dict.fromkeys([digest(self._given)])

    def delete(self, key: str) -> None:
        draft = self.others.pop(key)
        self._storage.remove(key, *typed_under(key, self._storage))
        if self._file and (draft.place, draft.cards) != (self._first.place, self._first.cards):
            self._file.erase(key, draft)

    def keep(self, record: str, title: str, typed: tuple[Typed, ...]) -> None:
        """Raises ValueError if the browser has no room."""
        draft = replace(self.header, record=record, title=title, typed=typed, when=0)
        if not self.key or (self._written and draft == replace(self._written, when=0)):
            return
        draft = replace(draft, when=self._time_of(draft))
        self._keep_copy(draft)
        if draft.has_work:
            size = sum(len(one.text) for one in (draft, *self.others.values()))
            if size > MOST_CHARACTERS or (len(self.others) >= MOST_DRAFTS and not self._carried):
                raise ValueError("There is no room for it. Download it, or delete others under Drafts.")
            self._storage.put(self.key, draft.text)
        elif self._written or self.key in self._storage:
            self._storage.remove(self.key)
        # A view removes nothing unless its writes have worked.
        self._storage.remove(*self._left)
        self._written, self._left = draft, set()

    def _time_of(self, draft: Draft) -> int:
        """When the work last changed. Merely running a cell must not make its draft the latest."""
        last = self._copy.draft if self._copy else replace(draft, record="", source=digest(""), typed=())
        unchanged = (last.record, last.typed) == (draft.record, draft.typed)
        return last.when if unchanged or not (last.has_work or draft.has_work) else now()

    def _keep_copy(self, draft: Draft) -> None:
        """Even with no work, so that this cell never takes the draft of a copy of its notebook."""
        before = self._copy
        if not self._file or draft.place != self._first.place:
            return
        if before and (before.key, before.draft) == (self.key, draft):
            return
        if draft.has_work:
            self.states[digest(draft.record)] = None
        states = (digest(self._given), *list(self.states)[-_MOST_STATES:])
        copy = DraftCopy(self.key, draft, self._given, tuple(dict.fromkeys(states)), self._file.code)
        try:
            self._file.write(copy, before)
        except OSError as error:
            self.copy_fault = f"{error.strerror}: {error.filename}"
        else:
            self._copy, self.copy_fault = copy, ""

    def _may_take(self, draft: Draft) -> bool:
        return draft.place == self._first.place or has_gone(draft.place)

    def _is_related(self, draft: Draft) -> bool:
        return draft.cards == self._first.cards or draft.place == self._first.place


@lru_cache(maxsize=MOST_DRAFTS + 1)
def _comments(record: str) -> tuple[str, ...]:
    """They tell apart two drafts of one deal."""
    try:
        return tuple(node.comment for node in game_in(record).root.walk() if node.comment)
    except RecordError:
        return ()


class DraftsSheet:
    """Deleting cannot be undone, so it is asked twice."""

    def __init__(
        self, store: DraftStore, take_up: Callable[[str], None], discard: Callable[[], None]
    ) -> None:
        self._store, self._take_up, self._discard = store, take_up, discard
        self._doomed = ""

    def sheet(self, title: str, record: str, changed: bool) -> Sheet:
        store, rows = self._store, []
        if changed:
            rows.append(self._row(store.key, title, "On this board", 0, self._discard, []))
        related = store.related()
        for key, draft in store.others.items():
            detail = "From this deal or this cell" if key in related else "From another board"
            if words := next((one for one in _comments(draft.record) if one not in _comments(record)), ""):
                detail += f": “{shorten(words, 60, placeholder='…')}”"
            opener = Button(f"open-{key}", "Open", partial(self._take_up, key))
            rows.append(self._row(key, draft.title, detail, draft.when, partial(store.delete, key), [opener]))
        return Sheet("Drafts", _ABOUT if rows else f"There are none yet. {_ABOUT}", rows)

    def _row(
        self, key: str, title: str, detail: str, when: int, delete: Callable[[], None], more: list[Button]
    ) -> Row:
        if key != self._doomed:
            return Row(title, detail, when, [*more, Button(f"ask-{key}", "Delete", partial(self._ask, key))])
        # Keep it has Delete's id, and so takes over the focus.
        sure = Button(f"delete-{key}", "Delete for good", delete)
        return Row(title, detail, when, [sure, Button(f"ask-{key}", "Keep it", partial(self._ask, ""))])

    def _ask(self, key: str) -> None:
        self._doomed = key
