"""Results: the counter's deals, those that the solver has helped with, and the daily deals won.

Each deal is kept by name, so that no merge can count one twice. A move writes a key for each deal and event.
Tidying packs those into nine characters a deal, under a key that is a digest of the pack, so two tabs that
tidy at once lose nothing.
"""

from __future__ import annotations

import base64
import re
from collections import defaultdict
from datetime import date
from functools import cache
from typing import NamedTuple

from ...core.game import Game
from ...core.rules import Rules
from ...records.files import digest
from . import Storage
from .keys import Kind, Stored, deal_key, newest, now, rules_key

_LOOSE = re.compile(r"count/([^/]+)/(played|won|helped)/([0-9a-f]{12})")
_PACKED = re.compile(r"packed/count/([^/]+)/[0-9a-f]{12}")
_PACK = re.compile(r"1:(?:[A-Za-z0-9+/]{8}[012])+")
"""The version, and then each deal's name with its result."""
_PLAYED, _HELPED, _WON = "012"
COUNT_KEYS = ("count/", "packed/count/")
MOST_DEALS = 80_000

HELP_TAG = "Help"
"""A game has it too, so that its record tells of the help in any browser."""
WINNER_TAG = "Winner"
_HELP_KEY = re.compile(r"solver/[^/]+/[0-9a-f]{12}")
_HELP_TEXT = re.compile(r"1 \d{14}")
"""The version, and the time of the latest help."""
_MOST_HELPED = 2000


class Wins(NamedTuple):
    won: int
    played: int
    helped: int


@cache
def counter_key(rules: Rules) -> str:
    """It is in every key of these rules' counter, packed or not."""
    return f"count/{rules_key(rules)}/"


def count_key(game: Game, event: str) -> str:
    """One key for each deal and event (`played`, `won`, `helped`): nothing is added up, so nothing races."""
    return f"{counter_key(game.rules)}{event}/{deal_key(game).rpartition('/')[2]}"


def counter_text(storage: Storage, rules: Rules) -> str:
    start = counter_key(rules)
    return storage.parsed(_in_words, start, f"packed/{start}")


def _in_words(stored: Stored) -> str:
    won, played, helped = next(iter(wins(stored).values()), (0, 0, 0))
    # A half rounds up.
    share = f" ({int(100 * won / played + 0.5)}%)" if played else ""
    return f"Won {won} of {played}{share}" + f", {helped} with the solver's help" * bool(helped)


def _counted_keys(storage: Storage, rules: Rules) -> list[str]:
    start = counter_key(rules)
    return [key for key in storage if key.startswith((start, f"packed/{start}"))]


def has_played(storage: Storage, rules: Rules) -> bool:
    return bool(_counted_keys(storage, rules))


def reset_counter(storage: Storage, rules: Rules) -> None:
    storage.remove(*_counted_keys(storage, rules))


def wins(stored: Stored) -> dict[str, Wins]:
    """What the counter shows for each set of rules, from keys of any kind."""
    found = results({key: text for key, text in stored.items() if _readable(key, text)})
    every = {rules: "".join(deals.values()) for rules, deals in found.items()}
    return {
        rules: Wins(len(one) - one.count(_PLAYED), len(one), one.count(_HELPED))
        for rules, one in every.items()
    }


def results(stored: Stored) -> dict[str, dict[str, str]]:
    """For each set of rules, each deal's best result: a win with no help outranks one with."""
    found: dict[str, dict[str, str]] = defaultdict(dict)
    for key, text in stored.items():
        if loose := _LOOSE.fullmatch(key):
            rules, event, deal = loose.groups()
            won = _HELPED if f"count/{rules}/helped/{deal}" in stored else _WON
            text = base64.b64encode(bytes.fromhex(deal)).decode() + (_PLAYED if event == "played" else won)
        else:
            rules, text = key.split("/")[2], text.removeprefix("1:")
        best = found[rules]
        for at in range(0, len(text), 9):
            if text[at + 8] > best.get(deal := text[at : at + 8], ""):
                best[deal] = text[at + 8]
    return found


def _readable(key: str, text: str) -> bool:
    return bool(_PACK.fullmatch(text) if _PACKED.fullmatch(key) else text == "1" and _LOOSE.fullmatch(key))


def _packed(stored: Stored, most: int | None = None) -> Stored:
    """No deal has a date, so those past the limit go by name: any two browsers then drop the same ones."""
    every = [
        (deal, rules, result) for rules, deals in results(stored).items() for deal, result in deals.items()
    ]
    kept: dict[str, list[str]] = defaultdict(list)
    for deal, rules, result in sorted(every)[:most]:
        kept[rules].append(deal + result)
    packs = {rules: "1:" + "".join(deals) for rules, deals in kept.items()}
    return {f"packed/count/{rules}/{digest(pack)}": pack for rules, pack in packs.items()}


COUNTS = Kind(
    COUNT_KEYS,
    ("result for the counter", "results for the counter"),
    _readable,
    # Each side is packed first, or one's "helped" would be taken to be about the other's win.
    merge=lambda ours, theirs: {**_packed(ours), **_packed(theirs)},
    tidy=lambda stored: _packed(stored, MOST_DEALS),
    facts=lambda stored: {
        (rules, deal, result) for rules, deals in results(stored).items() for deal, result in deals.items()
    },
    limit=f"The counter keeps {MOST_DEALS:,} deals. Past that it drops some by chance, won and lost alike.",
)


def won_by_solver(game: Game) -> bool:
    return game.tags.get(WINNER_TAG) == "solver"


def help_key(game: Game) -> str:
    return f"solver/{deal_key(game)}"


def note_help(storage: Storage, game: Game) -> None:
    storage.put(help_key(game), f"1 {now():014}")
    # A won game's record stays that of a win with no help.
    if game.status != "won":
        game.tags[HELP_TAG] = "solver"


SOLVER_HELP = Kind(
    "solver/",
    ("deal that the solver helped with", "deals that the solver helped with"),
    lambda key, text: bool(_HELP_KEY.fullmatch(key) and _HELP_TEXT.fullmatch(text)),
    tidy=lambda stored: newest(stored, stored.__getitem__, _MOST_HELPED, 150_000),
    limit=f"It remembers the solver's help with the latest {_MOST_HELPED:,} deals.",
)


DAYS = "day/"
"""A key for each set of rules, day and way of winning, so that no write undoes another."""
_DAY_KEY = re.compile(r"day/([a-z-]+(?:,\w+=\w+)*)/(\d{8})/([wh])")
_DAY_VERSION, _MOST_DAYS = "1", 8000


def day_key(rules: str, day: date, helped: bool) -> str:
    return f"{DAYS}{rules}/{day.isoformat().replace('-', '')}/{'h' if helped else 'w'}"


def _day_won(key: str, text: str) -> tuple[str, date, bool] | None:
    if text != _DAY_VERSION or not (found := _DAY_KEY.fullmatch(key)):
        return None
    game, day, way = found.groups()
    try:
        return game, date(int(day[:4]), int(day[4:6]), int(day[6:])), way == "h"
    except ValueError:
        return None


def days_won(stored: Stored) -> dict[tuple[str, date], bool]:
    """For each `rules_key` and day won: whether every win of it had the solver's help."""
    won: dict[tuple[str, date], bool] = {}
    for game, day, helped in filter(None, map(_day_won, stored.keys(), stored.values())):
        won[game, day] = helped and won.get((game, day), True)
    return won


DAYS_WON = Kind(
    DAYS,
    ("daily deal won", "daily deals won"),
    lambda key, text: _day_won(key, text) is not None,
    tidy=lambda stored: newest(stored, lambda key: key.split("/")[2], _MOST_DAYS, 400_000),
    facts=lambda stored: days_won(stored).keys(),
    limit=f"The latest {_MOST_DAYS:,} wins of daily deals are kept.",
)
