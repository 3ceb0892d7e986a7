"""Doing a lesson's step as a learner would."""

import re

from solitaire_widget.core.cards import find_card
from solitaire_widget.teaching.visible import visible_cards


def is_done(view):
    steps = view.frame["pickers"]["steps"]
    return steps["items"][steps["index"]] and view.frame["tone"] == "good"


def place_named(game, words):
    """From the words that Help uses: `9♥`, `9♥ in column 2`, `column 3`, `the hearts foundation`."""
    label, _, where = words.partition(" in ")
    if find_card(label):
        pile = where and place_named(game, where)
        *_, card = (
            card for card, id in visible_cards(game).items() if card.label == label and pile in ("", id)
        )
        return str(card)
    if in_rows := re.fullmatch(r"row (\d), place (\d+)", words):
        return f"R{in_rows[1]}P{in_rows[2]}"
    words = words.removeprefix("the ").removesuffix(" button")
    if words.startswith("cell "):
        return f"C{words[-1]}"
    return f"F{words[0].upper()}" if words.endswith(" foundation") else words.split()[-1]


def follow_help(view):
    """Do what the last stage of Help says, reading nothing but the board."""
    order = r"Tap (.+?)\.|(?:Take|Pair) (.+?) (?:to|with) (.+?)\.|.*Press \*\*Undo|The answer is: (.+)"
    while not (told := re.match(order, view.note)) or view.frame["tone"] != "info":
        label = next(label for label, id in view.buttons().items() if id == "help")
        before = view.note
        view.press(label)
        assert view.note != before or label != "Show me", view.note
    if told[1]:
        view.tap(place_named(view.game, told[1]))
    elif told[2]:
        view.drop(place_named(view.game, told[2]), place_named(view.game, told[3]))
    elif told[4]:
        view.press(told[4])
    else:
        view.press("Undo")


def finish_step(view):
    for _ in range(300):
        if is_done(view):
            return
        follow_help(view)
    raise AssertionError(f"Help did not lead to the goal: {view.frame['text']}")
