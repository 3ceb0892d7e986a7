"""What the linters cannot check: who may use which names and words."""

import ast
import re
from importlib import import_module
from importlib.util import find_spec

import solitaire_widget as sw
from solitaire_widget.games import GAMES, MENU
from solitaire_widget.table.base import table_of
from tests.support import ROOT, wander

PACKAGE = ROOT / "solitaire_widget"
# The games, their lessons, and the stored ids of lessons' steps.
EXEMPT = ("games", "course", "ui/storage/first_lesson_keys.json")
# The same words in another sense.
OTHER_SENSES = {
    "coach/habits/summary.py": {"stock", "waste"},  # The fields of any Deal.
    "coach/simulation/standings.py": {"deal"},  # A shuffle, not the move.
    "core/cards.py": {"king"},  # A rank.
    "records/foreign/solvitaire.py": {"stock", "waste", "foundations"},  # The format's own keys.
    "records/sol/vocabulary.py": {"stock", "waste", "redeal"},  # The fields of any Deal.
    "table/art/__init__.py": {"draw", "redeal"},  # Symbols that a table may ask for.
}


def private_imports(source):
    imports = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.ImportFrom))
    return [name.name for node in imports for name in node.names if re.match(r"_[^_]", name.name)]


def python_strings(source):
    return {node.value for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant)}


def game_words():
    """The games' names, kinds of move, and names of piles and areas."""
    words = {*GAMES, "F"}
    for rules in MENU:
        areas = table_of(rules).areas
        words |= {*areas, *areas["table"]}
        for game in wander(sw.Game(rules, seed=1), 1, 200):
            words |= {move.kind for move in game.legal_moves()}
    # A notebook has cells too.
    return {word for word in words if word.isalpha()} - {"table", "piles", "cell", "cells"}


def test_every_module_imports():
    """Most load only when they are needed, and the other Pythons run few tests."""
    for path in PACKAGE.rglob("*.py"):
        name = ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        # Only a Jupyter server loads that one, and the other Pythons have none.
        if name != "solitaire_widget.ui.export" or find_spec("jupyter_server"):
            assert import_module(name).__file__ == str(path)


def test_no_module_imports_a_private_name():
    assert private_imports("from a import b, _c, __doc__") == ["_c"]
    paths = [
        path for folder in (PACKAGE, ROOT / "benchmarks", ROOT / "scripts") for path in folder.rglob("*.py")
    ]
    assert {path: names for path in paths if (names := private_imports(path.read_text("utf-8")))} == {}


def test_no_string_outside_the_games_is_one_of_their_words():
    """It sees whole strings, such as code compares with, and not words within a sentence."""
    words, found = game_words(), {}
    assert {"links", "pair", "redeal", "stock", "foundations"} <= words
    for path in PACKAGE.rglob("*.py"):
        if not any(path.is_relative_to(PACKAGE / name) for name in EXEMPT):
            found[path.relative_to(PACKAGE).as_posix()] = python_strings(path.read_text("utf-8"))
    for path in (ROOT / "js").rglob("*.js"):
        found[path.relative_to(ROOT).as_posix()] = set(re.findall(r'"(\w+)"', path.read_text("utf-8")))
    assert {name: strings & words for name, strings in found.items() if strings & words} == OTHER_SENSES
