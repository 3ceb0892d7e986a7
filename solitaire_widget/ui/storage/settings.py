"""The switches and the comfort settings. Beside each is when it was set, so that the later wins a merge."""

from __future__ import annotations

import re

from .keys import Kind, Stored

SETTING, COMFORT_SETTING, WHEN = "setting/", "comfort/1/", "/when"


def _readable(key: str, text: str) -> bool:
    value = r"[0-9]{1,15}" if key.endswith(WHEN) else r"[\w-]{1,40}"
    return bool(
        re.fullmatch(rf"({SETTING}|{COMFORT_SETTING})[\w-]{{1,40}}({WHEN})?", key)
        and re.fullmatch(value, text)
    )


def _choices(stored: Stored) -> set[tuple[str, str]]:
    return {(key, text) for key, text in stored.items() if not key.endswith(WHEN)}


def _merge(ours: Stored, theirs: Stored) -> Stored:
    merged: dict[str, str] = {}
    for when, key, text in sorted(
        (int(side.get(key + WHEN, 0)), key, text) for side in (ours, theirs) for key, text in _choices(side)
    ):
        merged |= {key: text, key + WHEN: str(when)} if when else {key: text}
    return merged


SETTINGS = Kind(SETTING, ("setting", "settings"), _readable, _merge, facts=_choices)
# Only the browser reads these: see js/comfort/choices.js.
COMFORT = Kind(COMFORT_SETTING, ("comfort setting", "comfort settings"), _readable, _merge, facts=_choices)
