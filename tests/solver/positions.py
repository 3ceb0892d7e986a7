"""Small positions for tests, and the plainest possible solver to check the real one against."""

from __future__ import annotations

import random
from typing import Any

import solitaire_widget as sw
from solitaire_widget.core.cards import DECK, KING, Card
from solitaire_widget.core.engine import engine_of
from solitaire_widget.games.columns.building import fits


def late_klondike(chance: random.Random, rules: sw.Klondike, size: int) -> sw.Deal:
    """About `size` cards left: uneven foundations, a few deep columns and a talon part drawn."""
    heights = [KING] * 4
    weights = [chance.random() ** 2 + 0.05 for _ in heights]
    for suit in chance.choices(range(4), weights, k=size):
        heights[suit] = max(heights[suit] - 1, 0)
    cleared = [card for card in DECK if card.rank <= heights[card & 3]]
    cards = [card for card in DECK if card not in cleared]
    chance.shuffle(cards)
    talon = [cards.pop() for _ in range(chance.randint(0, len(cards) * 2 // 3))]
    columns: list[list[Card]] = [[] for _ in range(7)]
    hidden = [0] * 7
    # With every column in use, kings have nowhere to go.
    used = chance.choice([2, 3, 7, 7])
    for number in range(used):
        down = min(chance.choice([0, 0, 1] if used == 7 and number > 1 else [2, 3, 4, 6]), len(cards) - 1)
        if cards:
            hidden[number] = down
            column = columns[number] = [cards.pop() for _ in range(down + 1)]
            while (next_ones := [card for card in cards if fits(card, column[-1])]) and chance.random() < 0.4:
                column.append(next_ones[0])
                cards.remove(next_ones[0])
    talon += cards
    drawn = chance.randint(0, len(talon))
    redeals = chance.randrange(rules.passes or 2)
    return sw.Deal(
        columns, talon[drawn:], waste=talon[:drawn], cleared=cleared, hidden=hidden, redeals=redeals
    )


def late_links(chance: random.Random, pairs: int) -> sw.Deal:
    """A few pairs and kings left, mostly of two or three kinds so that there are choices."""
    kinds = chance.sample(range(1, 7), chance.randint(2, 4))
    couples = [(rank * 4 + suit, (13 - rank) * 4 + suit) for rank in kinds for suit in range(4)]
    left = {card for couple in chance.sample(couples, min(pairs, len(couples))) for card in couple}
    cards = [card for card in DECK if card in left or (card.rank == KING and chance.random() < 0.4)]
    cleared = [card for card in DECK if card not in cards]
    chance.shuffle(cards)
    talon = [cards.pop() for _ in range(chance.randint(0, len(cards) * 2 // 5))]
    piles: list[list[Card]] = [[] for _ in range(7)]
    used = chance.randint(len(cards) // 5 + 1, 7)
    for card in cards:
        chance.choice([pile for pile in piles[:used] if len(pile) < 5]).append(card)
    drawn = chance.randint(0, len(talon))
    return sw.Deal(piles, talon[drawn:], waste=talon[:drawn], cleared=cleared, hidden=[0] * 7)


def _key(position: Any) -> object:
    """The position, but for the order of the columns and of the discard."""
    if hasattr(position, "discard"):
        return position[:3]
    return frozenset(zip(position.columns, position.hidden, strict=True)), position[2:]


def brute_force(game: sw.Game, limit: int = 4000) -> str:
    """Try every legal move of the real game. "unknown" if there are more than `limit` positions."""
    engine = engine_of(game.rules)
    waiting, met = [game.position], {_key(game.position)}
    while waiting:
        position = waiting.pop()
        if engine.referee.won(position):
            return "win"
        if len(met) > limit:
            return "unknown"
        for move in reversed(engine.referee.legal_moves(position)):
            after = engine.referee.after(position, move, game.auto)
            if (key := _key(after)) not in met:
                met.add(key)
                waiting.append(after)
    return "loss"


def wins(game: sw.Game, line: list[sw.Move]) -> bool:
    """Whether a line, read back from its text, plays to a win."""
    game = game.copy()
    for move in line:
        game.play(str(move))
    return game.status == "won"
