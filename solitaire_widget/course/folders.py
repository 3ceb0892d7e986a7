"""Finding each registered game's folder of the course."""

from __future__ import annotations

from importlib.machinery import ModuleSpec
from importlib.util import find_spec

from ..games import GAMES


def folders() -> dict[str, ModuleSpec]:
    """By the game's name, in the order of the registry. None is imported: lessons are slow to build."""
    found = {game: find_spec(f"{__package__}.{game.replace('-', '_')}") for game in GAMES}
    return {game: folder for game, folder in found.items() if folder}
