"""The built-in lessons, by name."""

from __future__ import annotations

from difflib import get_close_matches
from functools import cache
from importlib import import_module

from ..core.words import listed
from .lesson import Lesson

# The modules of course/, in the order of the notebooks. Each has LESSONS, whose ids are their names.
_COURSE = ("klondike_rules", "klondike_variations", "links_rules", "klondike_strategy", "links_strategy")


@cache
def _catalogue() -> dict[str, Lesson]:
    modules = [import_module(f".course.{name}", __package__) for name in _COURSE]
    return {lesson.id: lesson for module in modules for lesson in module.LESSONS}


def lessons() -> list[str]:
    """The names of the built-in lessons, in the order of the course."""
    return list(_catalogue())


def lesson_named(name: str) -> Lesson:
    if not isinstance(name, str):
        raise TypeError(f"Give a Lesson, or the name of one such as {lessons()[0]!r}, not {name!r}.")
    wanted = name.strip().lower()
    if wanted in _catalogue():
        return _catalogue()[wanted]
    near = [known for known in lessons() if known.endswith(f"/{wanted}")] or get_close_matches(
        wanted, lessons()
    )
    guess = f" Did you mean {listed(map(repr, near), 'or')}?" if near else ""
    raise ValueError(f"There is no lesson called {name!r}.{guess} sw.lessons() lists them all.")
