"""The steps that games of pairs share: values, pairs, kings, and the pyramid for those that have one."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from ..core.game import Game
from ..games.rows.position import ROWS, pyramid_cards
from ..teaching import goals
from ..teaching.step import Step
from .writing import Steps, tour_step

Maker = Callable[..., Step]
"""Takes `Step`'s arguments, with the available cards as `line` in place of a position."""

_FACES = "JC 7D AS KH TS QD 4C"


def gone(count: int) -> Callable[[Game], bool]:
    """The goal of having so many cards in the discard, in a game that has one."""
    return lambda game: len(game.position.discard) >= count


def rows_gone(count: int) -> Callable[[Game], bool]:
    """The goal of clearing so many of the longest rows."""
    return lambda game: not pyramid_cards(game.position.rows[-count:])


def whole(*last: str) -> list[str]:
    """A pyramid that ends in these rows, with any cards above them."""
    return ["?"] * (ROWS - len(last)) + list(last)


def peak(*first: str) -> list[str]:
    """A pyramid of which only these rows are left."""
    return list(first) + [""] * (ROWS - len(first))


def maker_for(rules: str) -> Maker:
    def step(text: str, goal: Any, line: str = "", **options: Any) -> Step:
        if line:
            options["columns"] = whole(line)
        return Step(text, goal, rules=None if "position" in options else rules, **options)

    return step


def discard_step(game: Game, other: str, win: str = "You win by removing all 52. ") -> Step:
    """`other` is the pile that a learner may take for the discard."""
    return tour_step(
        game,
        "discard",
        f"Cards that you remove go to the **discard**, and stay there. {win}Tap the discard.",
        replies={other: f"That is the {other}. The discard is in the other corner, and is empty."},
        success="It counts the cards for you as they go.",
    )


def value_steps(step: Maker) -> Steps:
    yield step(
        "Every card has a **value**. An ace is 1, and 2 to 10 are what they say. "
        "A jack is 11, a queen 12 and a king 13. Tap a card that is worth 12.",
        goals.point("QC", "QD", "QH", "QS"),
        id="values",
        line=_FACES,
        nudge="Count on from 10: jack, queen, king.",
        replies={"JC": "A jack is 11. You need one more.", "KH": "A king is 13. You need one less."},
        success="A queen is 12. Suits and colours never matter in this game.",
    )


def pair_steps(step: Maker, cards: str = "cards", first_replies: Mapping[str, str] | None = None) -> Steps:
    yield step(
        f"Two {cards} whose values **make 13** are a **pair**, and leave together. "
        "Drag 6♥ onto 7♠, or tap one and then the other.",
        goals.clear("6H 7S"),
        id="thirteen",
        line="4D ? 6H JC 7S",
        arrows="6H+7S",
        replies=first_replies,
        success="6 + 7 = 13. Both have gone to the discard.",
    )
    yield step(
        "What if the sum is wrong? Try to pair 6♥ with 8♠.",
        goals.refused("6H+8S"),
        id="wrong-sum",
        line="4D ? 6H JC 8S",
        arrows="6H+8S",
        success="Only exactly 13 will do.",
    )
    yield step(
        "Your turn, with no arrow. Find the partner of J♦, and remove them both.",
        goals.clear("JD"),
        id="find-the-partner",
        line="3C JD AS 9H 2D 4S",
        nudge="A jack is 11. How many more make 13?",
        replies={"4S+9H": "4 + 9 is a pair, but J♦ is still waiting for its partner."},
        success="11 + 2 = 13. Two cards of one suit pair just as well as any others.",
    )


def king_steps(step: Maker) -> Steps:
    yield step(
        "A **king** is worth 13 by itself, so it goes alone. Tap K♣ once.",
        goals.clear("KC"),
        id="king-alone",
        line="4D AH ? KC",
        highlights="KC",
        success="A king never needs a partner.",
    )
    yield step(
        "Can a king take a partner with it? Drag A♥ onto K♣ to try.",
        goals.refused("AH+KC"),
        id="king-never-pairs",
        line="4D AH ? KC",
        arrows="AH+KC",
        success="The ace must wait for a queen.",
    )


def covering_steps(step: Maker) -> Steps:
    covered = step(
        "Each card of the pyramid is **covered** by the two that overlap it. A card is **available** "
        "only when nothing covers it. 9♠ would pair with 4♦. Tap 9♠ to try.",
        goals.refused("9S"),
        id="covered",
        columns=whole("? ? 9S", "4D ? 3C 6H ? TH 7S"),
        highlights="9S",
        success="9♠ is **under** those two, though it is higher on the screen. "
        "At the start, only the longest row is available.",
    )
    yield covered
    half_free = covered.game
    half_free.play("3C+TH")
    yield step(
        "3♣ has gone with 10♥, so only one card covers 9♠. Is that enough? Tap 9♠ again.",
        goals.refused("9S"),
        id="half-covered",
        highlights="9S",
        success="Half free is not free.",
        position=half_free,
    )
    yield step(
        "Remove 6♥ with 7♠. That **frees** 9♠, so you can pair it with 4♦.",
        goals.clear("9S"),
        id="uncover",
        arrows="6H+7S, 9S+4D",
        success="Available cards pair whichever rows they are in.",
        position=half_free,
    )
    yield step(
        "8♣ is the only card that covers 5♦, and they make 13. Drag 8♣ onto 5♦ to try.",
        goals.refused("8C+5D"),
        id="covers-its-partner",
        columns=whole("? ? 5D", "? ? -- 8C ? -- ?"),
        cleared="3C TH",
        arrows="8C>5D",
        success="Each of them needs another partner.",
    )
    yield step(
        "Your turn. A covered king must wait like any other card. Remove K♥, in two moves. "
        "There are two 6s, so choose with care.",
        goals.clear("KH"),
        id="choose-the-partner",
        columns=whole("? ? ? ? KH ?", "6D ? 7C -- -- 6S ?"),
        cleared="3C TH",
        within=2,
        nudge="Which 6 covers the king?",
        replies={"6D+7C": "That spent the only available 7, and 6♠ still covers K♥."},
        success="When a card has two possible partners, look at what each one covers.",
    )
