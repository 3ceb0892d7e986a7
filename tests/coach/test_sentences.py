"""Every code has a sentence, and whoever gives the code fills its blanks."""

import ast
from importlib import import_module
from pathlib import Path
from string import Formatter

import pytest

import solitaire_widget as sw
from solitaire_widget.core.advice import Reason, Sentences
from solitaire_widget.core.cards import parse_card
from solitaire_widget.games.columns.moves import UP, build, gap
from solitaire_widget.games.klondike.strategy.facts import PlannedMove, Unseen
from solitaire_widget.games.klondike.strategy.sentences import Say
from tests.support import table

ROOT = Path(sw.__file__).parent
SEVEN, OTHER_SEVEN, EIGHT, KING, OTHER_KING = map(parse_card, ["7C", "7S", "8H", "KD", "KS"])


def codes_in(node, module):
    for one in ast.walk(node):
        if isinstance(one, ast.Attribute) and isinstance(one.value, ast.Name):
            owner = getattr(module, one.value.id, None)
            if isinstance(owner, type) and issubclass(owner, Sentences) and one.attr in owner.__members__:
                yield owner[one.attr]


def blanks_of(code):
    return {blank for _, blank, _, _ in Formatter().parse(code.value) if blank}


def test_every_code_is_used_and_has_a_sentence_whose_blanks_are_filled():
    used = set()
    for path in ROOT.rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        if not any(word in source for word in ("Say", "Sentences", "Common.", "Shared.")):
            continue
        name = ".".join(path.relative_to(ROOT.parent).with_suffix("").parts).removesuffix(".__init__")
        module, tree = import_module(name), ast.parse(source)
        used.update(codes_in(tree, module))
        for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
            given = {keyword.arg for keyword in call.keywords}
            # A code that is called through a variable is left to its game's tests.
            direct = isinstance(call.func, ast.IfExp) or isinstance(getattr(call.func, "value", 0), ast.Name)
            for code in codes_in(call.func, module) if direct and None not in given else ():
                assert blanks_of(code) <= given, f"{name}:{call.lineno}"
    for sentences in {type(code) for code in used}:
        assert len(sentences) == len(sentences.__members__), "Two codes have the same words."
        assert set(sentences) <= used, set(sentences) - used
    assert len(used) > 150


@pytest.mark.parametrize(
    ("fact", "form", "words"),
    [
        (1, "redeal", "1 redeal"),
        (3, "face-down card", "3 face-down cards"),
        ((SEVEN, EIGHT, KING), "", "7♣, 8♥ and K♦"),
        ((SEVEN, OTHER_SEVEN), "or", "7♣ or 7♠"),
        (EIGHT, "a rank", "an 8"),
        (KING, "sort", "red king"),
        (EIGHT, "suit", "hearts"),
        (SEVEN, "place", "a red 8"),
        (KING, "place", "an empty column"),
        (build(SEVEN, EIGHT), "", "7♣→8♥"),
        (build(SEVEN, EIGHT), "doing", "moving 7♣ onto 8♥"),
        (build(SEVEN, EIGHT), "taken", "8♥"),
        (gap(KING, 1), "taken", "the only empty column"),
        (gap(KING, 1), "to", "to an empty column"),
        (UP[SEVEN], "to", "to its foundation"),
        (Unseen(SEVEN, EIGHT), "", "a black 7"),
        (Unseen(SEVEN, OTHER_SEVEN), "", "the other black 7"),
        (Unseen(KING, OTHER_KING), "", "another king"),
    ],
)
def test_a_blank_in_words(fact, form, words):
    assert Say.word(fact, form) == words


def test_a_planned_move_says_where_its_card_comes_from():
    position = table("8H", "? 7C", "? ? 9S", "? 9C", "? JS", "? JC", "? KC", cleared="AS-7S").position
    last, deep, back = (
        PlannedMove(position, build(card, EIGHT), card, False, False)
        for card in (SEVEN, parse_card("9S"), OTHER_SEVEN)
    )
    assert (
        Say.REVEALS(step=last).text == "7♣ goes onto 8♥ and turns over the last face-down card in column 2."
    )
    assert Say.word(deep, "turned") == "a card in column 3"
    assert Say.COMES_BACK(step=back).text == "7♠ comes back onto 8♥ from its foundation."


def test_a_sequence_keeps_one_tip():
    move = build(SEVEN, EIGHT)
    first, second = (
        Say.DRAW_FIRST("a/b", highlights=[KING], move=move),
        Say.RIVAL_IDLE("c/d", card=SEVEN, move=move),
    )
    whole = first.then(None, second.then(Reason("So.")))
    assert (whole.tip, whole.highlights, len(whole.parts)) == ("a/b", ("KD",), 3)
    assert (second.after(first).tip, second.after(first).text) == ("c/d", f"{first.text} {second.text}")
