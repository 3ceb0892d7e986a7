"""Write the course's outline, from which the home board is drawn without building a lesson."""

from __future__ import annotations

import json
from collections.abc import Iterator

from solitaire_widget.course.examples import example_named, examples
from solitaire_widget.course.index import OUTLINE, folders
from solitaire_widget.course.lesson import PARTS, built_in, load_lesson
from solitaire_widget.teaching.run import is_guided
from solitaire_widget.ui.screens.home.path import CourseItem
from solitaire_widget.ui.storage.lessons import TickKeys


def rows(game: str) -> Iterator[CourseItem]:
    for part in PARTS:
        for name, title, _ in built_in(part, game):
            lesson = load_lesson(name)
            keys = TickKeys(lesson)
            games = [f"{folder}game/" for folder in keys.all_folders] if is_guided(lesson.steps) else []
            yield CourseItem(game, part.replace("_", " ").capitalize(), name, title, keys.ticks, games)
    for name in examples():
        if name.startswith(f"{game}/"):
            yield CourseItem(game, "Annotated deals", name, str(example_named(name).tags.get("Title", name)))


def text() -> str:
    return "".join(json.dumps(row, separators=(",", ":")) + "\n" for game in folders() for row in rows(game))


if __name__ == "__main__":
    OUTLINE.write_text(text(), encoding="utf-8", newline="\n")
