"""What the companion stores for each set of rules: its game, and a table that is being copied.

Both are boards' saves, so they are merged, bounded and carried in the progress file as those are.
"""

from __future__ import annotations

import json
from contextlib import suppress

from ....core.cards import parse_cards
from ....core.game import Game
from ....core.rules import Rules
from ....core.unknown import blank_deal
from ....records.files import digest, dumps
from ....table.base import table_of
from ....table.setup import Copy
from ...storage import Storage
from ...storage.games import SAVES, Saved
from ...storage.keys import now, rules_key
from ...storage.summaries import note_ending

KEYS = f"{SAVES}companion/"
_GAME, _TABLE = f"{KEYS}game/", f"{KEYS}table/"
_TAG = "Copied"
"""A table that may be impossible is no deal, so it rides in this tag of a blank game."""


def route_of(rules: Rules) -> str:
    return f"companion/{rules_key(rules)}"


def _read(storage: Storage, key: str) -> Saved | None:
    with suppress(KeyError, ValueError):
        saved = Saved.read(storage[key])
        return saved if saved.outline else None
    return None


def last_change(storage: Storage, rules: Rules) -> int:
    """When the game or the table was stored."""
    times = [0]
    for start in (_GAME, _TABLE):
        with suppress(KeyError, ValueError):
            times.append(Saved.read(storage[start + rules_key(rules)]).when)
    return max(times)


def _write(storage: Storage, key: str, rules: Rules, saved: Saved) -> None:
    """The later of the game and the table is the one in use, even if the clock has not moved on."""
    when = max(saved.when, last_change(storage, rules) + 1)
    storage.put(key + rules_key(rules), Saved(saved.record, when, False).text)


def saved_game(storage: Storage, rules: Rules) -> Saved | None:
    return _read(storage, _GAME + rules_key(rules))


def save_game(storage: Storage, rules: Rules, saved: Saved) -> None:
    _write(storage, _GAME, rules, saved)


def is_copying(storage: Storage, rules: Rules) -> bool:
    game, table = saved_game(storage, rules), _read(storage, _TABLE + rules_key(rules))
    return bool(table and (not game or table.when > game.when))


def saved_table(storage: Storage, rules: Rules) -> tuple[Copy, int] | None:
    """The copy, and which of its parts was lit."""
    if saved := _read(storage, _TABLE + rules_key(rules)):
        with suppress(ValueError, KeyError, TypeError, AttributeError):
            piles, counts, at = json.loads(saved.game().tags[_TAG])
            cards = {place: [one and parse_cards(one)[0] for one in pile] for place, pile in piles.items()}
            return Copy(cards, {name: int(count) for name, count in counts.items()}), int(at)
    return None


def save_table(storage: Storage, rules: Rules, copy: Copy, at: int) -> None:
    game = Game(rules, deal=blank_deal(rules))
    piles = {place: [card and str(card) for card in pile] for place, pile in copy.cards.items()}
    game.tags[_TAG] = json.dumps([piles, copy.counts, at], separators=(",", ":"))
    _write(storage, _TABLE, rules, Saved(dumps(game), now()))


def keep_for_habits(storage: Storage, game: Game) -> None:
    """The deal is known by the cards that it showed at first, so that it stays one game as more are named."""
    piles = table_of(game.rules).scene(game.root.position).piles
    shown = " ".join(spot.card.label for pile in piles for spot in pile.spots if spot.face_up)
    note_ending(storage, game, now(), deal=f"{rules_key(game.rules)}/{digest(shown)}")


def forget_table(storage: Storage, rules: Rules) -> None:
    if (key := _TABLE + rules_key(rules)) in storage:
        storage.remove(key)


def latest_save(storage: Storage, game: str = "") -> tuple[Rules, str] | None:
    """The rules that were last used, of one game or of any, and how far play has come, unless it is over."""
    found = [saved for key in storage if key.startswith((_GAME, _TABLE)) and (saved := _read(storage, key))]
    last = max(
        (one for one in found if game in ("", one.outline.rules.name)),
        key=lambda saved: saved.when,
        default=None,
    )
    if not (last and last.outline.unfinished):
        return None
    return last.outline.rules, last.outline.standing if last.outline.has_moves else "no move yet"
