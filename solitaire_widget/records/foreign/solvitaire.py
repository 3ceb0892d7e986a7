"""The JSON deals that Solvitaire reads, and that it and lonelybot print."""

from __future__ import annotations

import json
import re
from itertools import chain
from typing import Any

from ...core.cards import DECK, RANKS, Card, card_or_unknown, is_unknown
from ...core.deal import Deal
from ...core.engine import referee_of
from ...core.game import Game
from ...core.rules import Rules
from ...core.words import listed, shown
from ..decks import best_fit, suits_renamed
from ..source import SEVERAL, Source
from .common import foreign_of, game_name, marked_columns, marked_deal, rules_in

# A record may open with a comment, but not with one that starts like this.
LOOKS = re.compile(r"""\s*(?://.*\n\s*)*\{\s*(?://.*\n\s*)*["“”'‘’][^"“”'‘’{}]{0,40}["“”'‘’]\s*:""")
SEVERAL_DEALS = re.compile(r'\s*\[\s*\{\s*"(?:tableau piles|stock)"\s*:[^{]*\{')

_NUMBERED = re.compile(r"\A\s*(1[123]?)(?=[CDHScdhs])")
# Strings are matched too, to pass over any // inside them.
_COMMENT = re.compile(r'("[^"\n]*")|//.*')
_KEYS = ("tableau piles", "stock", "waste", "foundation")
_STRAIGHT = str.maketrans("“”'‘’", '"""""')


def write(deal: Deal, rules: Rules) -> str:
    if deal.redeals:
        raise ValueError("The solvitaire format cannot say that the stock has been redealt.")
    data: dict[str, Any] = {
        "tableau piles": [[_name(*spot) for spot in column] for column in marked_columns(deal, rules)],
    }
    has_stock = len(referee_of(rules).deck) > sum(referee_of(rules).sizes)
    if has_stock:
        data["stock"] = list(map(_name, deal.stock[::-1]))
    for pile in foreign_of(rules).piles if deal.piles else ():
        data[pile.key] = [_name(card) if card else "" for card in pile.row(deal, rules)]
    if deal.waste or deal.cleared:
        if has_stock:
            data["waste"] = list(map(_name, deal.waste))
        # Solvitaire takes one flat list, and lays each card on a pile in this order.
        cleared = deal.cleared if referee_of(rules).deck != DECK else sorted(deal.cleared)
        data["foundations"] = list(map(_name, cleared))
    return json.dumps(data) + "\n"


def _name(card: Card, down: bool = False) -> str:
    if is_unknown(card):
        return "??"
    return card.label[:-1] + (card.suit.lower() if down else card.suit)


def read(source: Source, given: Rules | None) -> Game:
    """With no rules given, the cards say which game it is."""
    data = _fields(source)

    def listing(key: str, value: object) -> list[Any]:
        if not isinstance(value, list):
            raise source.error(_find(source, key), f'"{key}" needs a list in [ ], not {shown(str(value))}.')
        return value

    def card(key: str, word: object) -> Card:
        if not isinstance(word, str):
            raise source.error(_find(source, key), f'"{key}" has {shown(str(word))} where a card should be.')
        try:
            # Solvitaire also numbers the ace and the picture cards.
            return card_or_unknown(_NUMBERED.sub(lambda rank: RANKS[int(rank[1])], word))
        except ValueError as error:
            raise source.error(_find(source, word), str(error)) from None

    if "tableau piles" not in data:
        raise ValueError('A deal in JSON needs "tableau piles".')
    piles, stock, waste, foundation = (listing(key, data.get(key, [])) for key in _KEYS)
    columns = [
        [(card(_KEYS[0], word), word.strip()[-1].islower()) for word in listing(_KEYS[0], pile)]
        for pile in piles
    ]
    # Solvitaire lists the foundations' cards together, and lonelybot suit by suit.
    cleared = [word for pile in foundation for word in (pile if isinstance(pile, list) else [pile])]
    others = [
        [card("stock", word) for word in reversed(stock)],
        [card("waste", word) for word in waste],
        [card("foundation", word) for word in cleared],
    ]
    cards = [*(card for column in columns for card, _ in column), *chain(*others)]
    rules = _rules(cards, len(columns), given, source.heading)
    own = {pile.key: pile.name for pile in foreign_of(rules).piles}
    for key in data.keys() - {*_KEYS, *own}:
        raise source.error(_find(source, key), f"A deal of {game_name(rules)} has no {shown(key)}.")
    rows = {
        name: [card(key, word) if word else None for word in listing(key, data.get(key, []))]
        for key, name in own.items()
    }
    ours = dict(zip(cards, suits_renamed(cards, rules), strict=True))
    columns = [[(ours[card], down) for card, down in column] for column in columns]
    stock, waste, cleared = ([ours[card] for card in pile] for pile in others)
    return Game(rules, deal=marked_deal(rules, columns, stock, waste, cleared, rows))


def _rules(cards: list[Card], columns: int, given: Rules | None, heading: str) -> Rules:
    """By the deck, and among games with the same deck by the number of columns."""

    def misfit(rules: Rules) -> tuple[bool, bool]:
        return len(referee_of(rules).sizes) != columns, type(rules) is not type(given)

    best = best_fit(cards, sorted(rules_in("solvitaire", heading), key=misfit))
    if given and given.name != best.name:
        raise ValueError(f"This deal can be read as {game_name(best)} alone, not {game_name(given)}.")
    return given or best


def _fields(source: Source) -> dict[str, Any]:
    # Comments, unusual spaces and trailing commas become plain spaces, so that positions stay the same.
    text = _COMMENT.sub(lambda found: found[1] or " " * len(found[0]), source.text.translate(_STRAIGHT))
    text = re.sub(r"[^\S\n]|,(?=\s*[\]}])", " ", text)
    try:
        # Pairs, since a dict would drop a repeated key in silence.
        pairs = json.loads(text, object_pairs_hook=tuple)
    except json.JSONDecodeError as error:
        another = error.msg == "Extra data" and text[error.pos :].lstrip(", \n").startswith("{")
        raise source.error(
            error.pos, SEVERAL if another else f"This is not valid JSON: {error.msg}."
        ) from None
    except RecursionError:
        raise ValueError("This JSON is nested too deeply to be a deal.") from None
    data = {}
    own = dict.fromkeys(pile.key for rules in rules_in("solvitaire") for pile in foreign_of(rules).piles)
    for name, value in pairs:
        key = name.strip().lower().replace("foundations", "foundation")
        if key not in (*_KEYS, *own):
            known = listed(f'"{key}"' for key in (*_KEYS, *own))
            raise source.error(_find(source, name), f"A deal has no {shown(name)}. Its parts are {known}.")
        if key in data:
            raise source.error(_find(source, name), f"{shown(name)} is given twice.")
        data[key] = [] if value is None else value
    return data


def _find(source: Source, word: str) -> int:
    """Where a string starts: the json module keeps no positions."""
    text = source.text.translate(_STRAIGHT)
    place = text.find(f'"{word}"')
    return place if place >= 0 else max(text.lower().find(f'"{word}'), 0)
