"""A summary of each game that has ended, for the player's habits. As on the counter, a deal is one game.

The end of a game stores its moves, and their summary takes their place later. A key names the deal and the
line played, so two tabs never write different games under one key. A reader takes each deal's best.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from ...core.deal import is_fresh
from ...core.engine import referee_of
from ...core.game import Game, bare_copy, history_of, is_own
from ...core.tree import PLAIN, Node
from ...records.files import digest, dumps
from . import Storage
from .counter import HELP_TAG
from .keys import Kind, Stored, deal_key, key_by_key, newest

SUMMARY = "summary/"
MOST_SUMMARIES = 500
_CHARACTERS = 350_000
_REAL_PLAY = 10
"""A game that is left after fewer moves was only looked at."""
_LONGEST = 2000
_KEY = re.compile(rf"{SUMMARY}[^/]+/[0-9a-f]{{12}}/[0-9a-f]{{12}}")
_TEXT = re.compile(r"1 ([012]) ([0-9]{14}) (moves|summary) (.+)", re.DOTALL)
_NOT_WON, _WON_WITH_HELP, _WON = range(3)


class Entry(NamedTuple):
    """Of two for one deal, the greater stands: a later loss, or a win by hints, takes no win away."""

    result: int
    when: int
    key: str
    waiting: bool
    """Whether `body` is still the game's record, and not yet its summary."""
    body: str

    @property
    def deal(self) -> str:
        return self.key.rpartition("/")[0]

    @property
    def text(self) -> str:
        return f"1 {self.result} {self.when:014} {'moves' if self.waiting else 'summary'} {self.body}"


def _entry(key: str, text: str) -> Entry | None:
    found = _KEY.fullmatch(key) and _TEXT.fullmatch(text)
    return Entry(int(found[1]), int(found[2]), key, found[3] == "moves", found[4]) if found else None


def entries_of(stored: Stored) -> list[Entry]:
    every = sorted(filter(None, (_entry(key, text) for key, text in stored.items())))
    best = {entry.deal: entry for entry in every}
    return sorted(best.values(), key=lambda entry: (entry.when, entry.key))[-MOST_SUMMARIES:]


def entries_in(storage: Storage) -> list[Entry]:
    """Oldest first."""
    return storage.parsed(entries_of, SUMMARY)


def note_ending(storage: Storage, game: Game, when: int, *, may_win: bool = True, deal: str = "") -> None:
    """Keep a game that is over, or has been left. Without `may_win`, it ends at the player's last move.

    `deal` takes the place of `deal_key`, for a deal that changes as its cards are named.
    """
    path = _last_node(game).path()
    while not (may_win or len(path) == 1 or is_own(game, path[-1])):
        path.pop()
    referee, end, own = referee_of(game.rules), path[-1], sum(is_own(game, node) for node in path)
    won = may_win and referee.won(end.position)
    if not (own and is_fresh(game.deal)) or end.depth > _LONGEST:
        return
    if end.depth < _REAL_PLAY and not (won or referee.stuck(end.position)):
        return
    alone = _line_alone(game, path)
    if helped := won and game.tags.get(HELP_TAG) == "solver":
        alone.tags[HELP_TAG] = "solver"
    record = dumps(alone)
    result = _NOT_WON if not won else _WON_WITH_HELP if helped or 3 * own < end.depth else _WON
    entry = Entry(result, when, f"{SUMMARY}{deal or deal_key(game)}/{digest(record)}", True, record)
    same_deal = (_entry(key, storage[key]) for key in storage if key.startswith(entry.deal))
    earlier = list(filter(None, same_deal))
    if all(one.key != entry.key and one < entry for one in earlier):
        storage.put(entry.key, entry.text, unless=entry.key)
        storage.remove(*(one.key for one in earlier))


def _last_node(game: Game) -> Node:
    """The end of the line that stands. A win stands even if it was undone, as it does on the counter."""
    won, present = referee_of(game.rules).won, game.node.line()[-1]
    ends = [present, *(node for node in game.root.walk() if not node.children)]
    # A few moves after Restart do not outweigh the real try before it.
    longest = present if present.depth >= _REAL_PLAY else max(ends, key=lambda node: node.depth)
    return next((node for node in ends if won(node.position)), longest)


def _line_alone(game: Game, path: list[Node]) -> Game:
    """With no notes, tags or other lines. No move is played again, since a frame is waiting."""
    alone = bare_copy(game)
    history = history_of(alone)
    flat = [(node.position, node.depth - 1 if node.parent else None, node.move, PLAIN) for node in path]
    history.unflatten(flat, len(path) - 1)
    history.assisted = {new for new in alone.node.path()[1:] if not is_own(game, path[new.depth])}
    return alone


def _further_on(ours: str, theirs: str) -> str:
    """A summary rather than moves, and with its positions rather than without."""
    return max(ours, theirs, key=lambda text: (text.split(" ", 4)[3], len(text), text))


def _within_bounds(stored: Stored) -> Stored:
    best = {entry.key: entry for entry in entries_of(stored)}
    texts = {key: stored[key] for key in best}
    return newest(texts, lambda key: best[key].when, MOST_SUMMARIES, _CHARACTERS)


def past_bounds(stored: Stored) -> list[str]:
    """The keys that tidying would remove."""
    kept = _within_bounds(stored)
    return [key for key, text in stored.items() if key not in kept and _entry(key, text)]


SUMMARIES = Kind(
    SUMMARY,
    ("game for your habits", "games for your habits"),
    lambda key, text: _entry(key, text) is not None,
    key_by_key(_further_on),
    _within_bounds,
    lambda stored: {entry.key for entry in entries_of(stored)},
    f"Your habits are judged from your last {MOST_SUMMARIES} games.",
)
