"""Work on assignments, under `homework/BOOK/`. A book is one student's work on one assignment.

Its name is random, so two students never share a key, whichever browsers' storage is merged.
"""

from __future__ import annotations

import json
import re
import secrets
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...assignments.hand_in import Edition, HandIn, TaskLog, clean_name, editions_in, ids_in, task_log_in
from ...assignments.matching import Matcher
from ...assignments.names import same_name
from ...records.files import digest
from . import Storage
from .keys import Kind, Stored, newest, now

PREFIX, _VERSION = "homework/", 2
_KEY = re.compile("homework/[0-9a-f]{12}/(about|[0-9a-f]{12})")
_MOST, _MOST_CHARACTERS = 60, 800_000


class About(NamedTuple):
    """A book is there for as long as this is, so a stale tab's try brings no erased work back."""

    name: str = ""
    handed_in: int = 0
    """How many moves and presses the last hand-in held."""
    when: int = 0
    editions: tuple[Edition, ...] = ()
    sources: tuple[str, ...] = ()
    """The books that it carries on, and its tries of version 1."""


class Book(NamedTuple):
    id: str
    about: About = About()
    tries: tuple[TaskLog, ...] = ()
    """The earliest first."""
    keys: frozenset[str] = frozenset()
    """Where it is stored."""

    @property
    def size(self) -> int:
        return sum(len(one.actions()) for one in self.tries)

    @property
    def when(self) -> int:
        return max([self.about.when, *(one.when for one in self.tries)])

    def origins(self) -> set[str]:
        return {self.id, *self.about.sources, *(one.id for one in self.tries)}

    def takes(self, name: str) -> bool:
        """Whether work under this name may be the same student's."""
        return not (name and self.about.name) or same_name(name, self.about.name)

    def joined(self, other: Book) -> Book:
        about = _both(self.about, other.about._replace(sources=(other.id, *other.about.sources)))
        return Book(self.id, about, _unsurpassed([*self.tries, *other.tries]), self.keys | other.keys)

    def entries(self) -> dict[str, str]:
        parts: dict[str, About | TaskLog] = {"about": self.about, **{one.id: one for one in self.tries}}
        return {f"{PREFIX}{self.id}/{name}": _text(part) for name, part in parts.items()}


class Workbook:
    """One assignment's books in this browser. `mine` is the one on the board, and `others` are the rest.

    A board writes each try under a key of its own, so two tabs never write over each other.
    A try is removed once the browser shows that it holds another which carries on from it.
    """

    def __init__(self, matcher: Matcher, storage: Storage) -> None:
        self._matcher, self._storage = matcher, storage
        self.mine = _new_book()
        self.others: list[Book] = []
        self.undecided = False
        """Whether the student has yet to say which book is theirs."""
        self.has_unreadable = False
        self._unreadable: set[str] = set()

    def as_set(self) -> Matcher:
        """The matcher for the work here, which may have begun before the bank changed."""
        mine, books = self._matcher, _books(self._storage.parsed(_parts_in, PREFIX))
        for book in sorted(books, key=lambda book: -book.when):
            editions = book.about.editions
            found = mine.as_set(editions, book.tries)
            # Work that is handed in, and has only its title in common, may be an earlier week's.
            # Version 1 has no title here, so it was found by its identity.
            sure = book.about.handed_in < book.size or found.edition in editions or not editions[0].family
            if mine.fits(editions, book.tries) or (found is not mine and sure):
                return found
        return mine

    def read(self) -> bool:
        """Whether the book on the board has been erased elsewhere."""
        parts = self._storage.parsed(_parts_in, PREFIX)
        self._unreadable = {key for key, part in parts.items() if part is None}
        books = [book for book in _books(parts) if self._matcher.fits(book.about.editions, book.tries)]
        folders = {self._matcher.edition.identity, *(book.id for book in books)}
        self.has_unreadable = any(key.split("/")[1] in folders for key in self._unreadable)
        books = sorted(_without_copies(books), key=lambda book: -book.when)

        old, known = self.mine, {book.id for book in self.others}
        same = [book for book in books if book.id == old.id]
        same += [book for book in books if old.id in book.about.sources and book.id not in known]
        fresh = [book for book in books if book.id not in known]
        self.mine = next(iter(same or fresh), _new_book() if old.keys else old)
        self.others = [book for book in books if book.id != self.mine.id]
        arrived = any(book.id not in known for book in self.others)
        self.undecided = bool(self.others) and (self.undecided or arrived)
        if f"{PREFIX}{self.mine.id}/about" in self.mine.keys:
            surpassed = self.mine.keys - self.mine.entries().keys()
            self._remove(key for key in surpassed if key.startswith(f"{PREFIX}{self.mine.id}/"))
        return bool(old.keys) and not same

    def keep(self, one: TaskLog) -> None:
        tries = (*(other for other in self.mine.tries if other.id != one.id), one)
        self._store(self.mine._replace(tries=_unsurpassed(tries)))

    def sign(self, title: str, name: str) -> HandIn:
        """All the work so far as a hand-in, which is noted as downloaded."""
        book = self.mine
        if not book.takes(name):
            # Another browser may have this book under its old name, and must not mix the two.
            book = _new_book().joined(book)
        self._store(book._replace(about=book.about._replace(name=name, handed_in=book.size, when=now())))
        about, edition = self.mine.about, self._matcher.edition
        editions = (*(one for one in about.editions if one != edition), edition)
        return HandIn(editions, title, name, about.when, book.tries, (book.id, *about.sources))

    def open(self, work: HandIn) -> None:
        """Put a hand-in on the board. It joins only work of the same origin, and not a namesake's."""
        books = [self.mine, *self.others]
        id = next(iter(work.sources), None) or version_1_id(work.tries, work.when)
        about = About(work.name, 0, work.when, work.editions, tuple(sorted({*work.origins()} - {id})))
        book = Book(id, about, _unsurpassed(work.tries))
        book = book._replace(about=about._replace(handed_in=book.size))
        if kin := [one for one in books if one.takes(work.name) and one.origins() & book.origins()]:
            book = kin[0].joined(book)
        elif any(one.id == id for one in books) or f"{PREFIX}{id}/about" in self._storage:
            book = _new_book().joined(book)
        self.choose(book)
        self._store(book)
        self.undecided = not kin and any(one.tries for one in self.others)

    def choose(self, book: Book) -> None:
        self.others = [one for one in (self.mine, *self.others) if one.keys and one.id != book.id]
        self.mine, self.undecided = book, False

    def join(self, book: Book) -> None:
        """Add another book's work to the one on the board."""
        self.others = [one for one in self.others if one.id != book.id]
        self.undecided = self.undecided and bool(self.others)
        self._store(self.mine.joined(book))

    def start_afresh(self) -> None:
        self._remove(self.mine.keys)
        self.mine, self.undecided = _new_book(), False

    def _store(self, book: Book) -> None:
        # Only with the student's own work, so that two boards of different editions never write by turns.
        editions = tuple(sorted({*book.about.editions, self._matcher.edition}))
        book = book._replace(about=book.about._replace(editions=editions))
        entries, folder = book.entries(), f"{PREFIX}{book.id}/"
        for key, text in entries.items():
            if self._storage.get(key) != text and key not in self._unreadable:
                self._storage.put(key, text)
        moved = {key for key in book.keys if not key.startswith(folder)}
        self._remove(moved)
        self.mine = book._replace(keys=book.keys.union(entries) - moved - self._unreadable)

    def _remove(self, keys: Iterable[str]) -> None:
        self._storage.remove(*(key for key in keys if key in self._storage))


def _new_book() -> Book:
    return Book(secrets.token_hex(6))


def _unsurpassed(tries: Iterable[TaskLog]) -> tuple[TaskLog, ...]:
    """Of two with one id, which only a changed file could hold, the longer."""
    kept: list[TaskLog] = []
    for one in sorted(tries, key=lambda one: (-len(one.events), one)):
        if not any(other.id == one.id or other.carries_on(one) for other in kept):
            kept.append(one)
    return tuple(sorted(kept, key=lambda one: (one.when, one.id)))


def _without_copies(books: list[Book]) -> list[Book]:
    """A progress file can bring back a book that another has taken in. That one answers for its keys."""
    kept: list[Book] = []
    for book in sorted(books, key=lambda book: (-book.size, -len(book.about.sources), book.id)):
        for at, other in enumerate(kept):
            within = all(any(longer.carries_on(one) for longer in other.tries) for one in book.tries)
            if book.id in other.origins() and other.takes(book.about.name) and within:
                kept[at] = other._replace(keys=other.keys | book.keys)
                break
        else:
            kept.append(book)
    return kept


def _both(one: About, other: About) -> About:
    latest = max(one, other, key=lambda about: (bool(about.name), about.when, about))
    editions, sources = sorted({*one.editions, *other.editions}), sorted({*one.sources, *other.sources})
    return latest._replace(editions=tuple(editions), sources=tuple(sources))


def _text(part: About | TaskLog) -> str:
    return json.dumps({"version": _VERSION, **part._asdict()}, separators=(",", ":"))


def part_in(key: str, text: str) -> About | TaskLog | None:
    try:
        found = json.loads(text)
        if found["version"] != _VERSION or not (place := _KEY.fullmatch(key)):
            return None
        if place[1] != "about":
            return one if (one := task_log_in(found)).id == place[1] else None
        name, handed_in, when = clean_name(found["name"]), int(found["handed_in"]), int(found["when"])
        about = About(name, handed_in, when, editions_in(found["editions"]), ids_in(found["sources"]))
        return about if 0 <= when < 10**14 else None
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError):
        return None


def _parts_in(stored: Stored) -> dict[str, About | TaskLog | None]:
    return {key: part_in(key, text) for key, text in stored.items()}


def _books(parts: dict[str, About | TaskLog | None]) -> Iterator[Book]:
    folders: defaultdict[str, dict[str, About | TaskLog]] = defaultdict(dict)
    for key, part in sorted(parts.items()):
        if part is not None:
            folders[key.split("/")[1]][key] = part
    for id, found in folders.items():
        if isinstance(about := found.get(f"{PREFIX}{id}/about"), About):
            tries = _unsurpassed(one for one in found.values() if isinstance(one, TaskLog))
            yield Book(id, about, tries, frozenset(found))


def version_1_id(tries: Iterable[TaskLog], when: int) -> str:
    """The same in every browser that holds this work."""
    return digest(min((one.id for one in tries), default=str(when)))[:12]


def _books_in(stored: Stored) -> dict[str, Book]:
    return {book.id: book for book in _books(_parts_in(stored))}


def merge_books(ours: Stored, theirs: Stored) -> Stored:
    books = _books_in(ours)
    for id, book in _books_in(theirs).items():
        mine = books.get(id, book)
        books[id] = Book(id, _both(mine.about, book.about), _unsurpassed([*mine.tries, *book.tries]))
    return {key: text for book in books.values() for key, text in book.entries().items()}


def _tidy(stored: Stored) -> Stored:
    """A book is kept or dropped whole, and the latest is always kept."""
    books = _books_in(stored)
    texts = {id: "".join(key + stored[key] for key in book.keys) for id, book in books.items()}
    latest = sorted(books, key=lambda id: (books[id].when, id))[-1:]
    kept = {*newest(texts, lambda id: books[id].when, _MOST, _MOST_CHARACTERS), *latest}
    return {key: stored[key] for id in kept for key in books[id].keys}


HOMEWORK = Kind(
    PREFIX,
    ("piece of homework", "pieces of homework"),
    lambda key, text: part_in(key, text) is not None,
    merge=merge_books,
    tidy=_tidy,
    facts=lambda stored: frozenset(_books_in(stored)),
    limit=f"It keeps the work on the latest {_MOST} assignments, or fewer if they are long.",
)
