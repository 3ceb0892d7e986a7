"""One word, one meaning: what a learner reads keeps to the words in docs/rules.md."""

import ast
import re

import nbformat
import pytest

from tests.support import ROOT

PACKAGE = ROOT / "solitaire_widget"
_PILE = r"(?:columns?|piles?)\b"
_CARD = r"(?:it|them|cards?|aces?|[2-9]s|…|[\dAJQK]+[♣♦♥♠])"

BANNED = {
    "goes to its foundation": (
        r"\b(?:go|goes|going|gone|went|fly|flies|is|are|moves?|moved|back|straight) up\b(?! to \w+ times)"
        rf"|\b(?:sen[dt]|mov|rush|tak|took|get|follow|play|put)\w* (?:\S+ ){{0,2}}{_CARD} up\b"
        r"|\bsen[dt]\w* up\b"
    ),
    "a card to go on, a place, or its foundation": r"\b(?-i:home)s?\b",
    "the uncovered card, or the deepest card": (
        rf"\bbottom\b|\btop (?:cards? |one )?(?:of|in) (?:\S+ ){{0,2}}{_PILE}"
        rf"|\b(?:column|pile)(?:'s|s')? top\b|\btop cards\b|\ba top card\b"
        rf"|\bpartners? on top\b|\bon top of {_CARD}"
    ),
    "family": r"\b(?:of a|each|every|any|one|its|this|that|same|two|six|which) kinds?\b",
}
"""What to say, and the phrases that it replaces."""


def faults(text):
    plain = " ".join(text.replace("*", "").split())
    return [
        f"{found[0]!r} (say: {better})"
        for better, phrases in BANNED.items()
        for found in re.finditer(phrases, plain, re.I)
    ]


def python_sentences(source):
    """The strings with a space in them, docstrings apart. An f-string has … for each of its values."""
    tree = ast.parse(source)
    skipped = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        if isinstance(node, ast.JoinedStr):
            skipped.update(node.values)
            yield "".join(part.value if isinstance(part, ast.Constant) else "…" for part in node.values)
        elif isinstance(node, ast.Constant) and node not in skipped and " " in str(node.value):
            yield str(node.value)


def js_sentences(source):
    """The quoted strings with a space in them, comments and style rules apart."""
    for quoted in re.findall(r"""//.*|/\*[\s\S]*?\*/|("(?:\\.|[^"\\\n])*"|`[^`]*`)""", source):
        text = re.sub(r"\$\{.*?\}", "…", quoted[1:-1])
        if " " in text and not re.search(r"[\w-]+:[^;]+;", text):
            yield text


def notebook_sentences(source):
    for cell in nbformat.reads(source, 4).cells:
        yield from python_sentences(cell.source) if cell.cell_type == "code" else [cell.source]


def paragraphs(source):
    return source.split("\n\n")


READ = {
    "notebooks": (ROOT / "notebooks", "*.ipynb", notebook_sentences),
    "annotations": (PACKAGE / "course", "*/deals/*.sol", paragraphs),
    "rules": (ROOT / "docs", "rules.md", paragraphs),
    "lessons": (PACKAGE / "course", "**/*.py", python_sentences),
    "help": (PACKAGE / "teaching", "**/*.py", python_sentences),
    "games": (PACKAGE / "games", "**/*.py", python_sentences),
    "coach": (PACKAGE / "coach", "**/*.py", python_sentences),
    "screen reader": (PACKAGE / "table", "*.py", python_sentences),
    "board": (PACKAGE / "ui", "**/*.py", python_sentences),
    "browser": (ROOT / "js", "**/*.js", js_sentences),
}


@pytest.mark.parametrize("part", READ)
def test_a_learner_reads_no_banned_phrase(part):
    folder, pattern, sentences = READ[part]
    read = [(path, text) for path in folder.glob(pattern) for text in sentences(path.read_text("utf-8"))]
    found = [f"{path.relative_to(ROOT)}: {fault}" for path, text in read for fault in faults(text)]
    assert read and not found, "\n".join(found)


@pytest.mark.parametrize(
    "text",
    [
        "2♥ has gone up.",
        "All four aces are **up**.",
        "Send each card up at once.",
        "Send up any card that is in the way.",
        "2♦ follows it up.",
        "K♥ needs a home.",
        "K♥ is at the bottom of its column.",
        "The top card of each pile is available.",
        "J♣ is on top of 9♥.",
        "Fewer than four of a kind.",
    ],
)
def test_a_banned_phrase_is_caught(text):
    assert faults(text)


@pytest.mark.parametrize(
    "text",
    [
        "The cards are face up.",
        "Pick up a card, or pick it up again.",
        "They add up to 13.",
        "9♥ is on top of the waste.",
        "The top card of a foundation may come back.",
        "Press the Home key.",
    ],
)
def test_the_agreed_words_pass(text):
    assert not faults(text)


def test_sentences_are_found_in_code_and_comments_are_not():
    assert list(python_sentences('"""A docstring."""\nkind = "up"\nsay(f"{card} is " "up")')) == ["… is up"]
    assert list(js_sentences('// "a comment"\nsay("up", `${card} is up`);')) == ["… is up"]
