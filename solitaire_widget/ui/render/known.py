"""A puzzle's known stock and waste, as rows of small cards."""

from __future__ import annotations

from ...core.game import Game
from ...teaching.puzzles.prompt import known_piles
from ...teaching.visible import piles
from ..session.panel import KnownCards


def known_cards(game: Game) -> list[KnownCards]:
    """Each pile in the order of drawing. So the waste's top card comes last, as it does on the table."""
    # A waste spreads as many cards as one draw turns.
    size = max((pile.shown for pile in piles(game) if pile.remembered), default=1)
    rows = []
    for pile in known_piles(game):
        drawn = pile.spots[0].face_up
        cards = [spot.card for spot in (pile.spots if drawn else reversed(pile.spots))]
        draws = [cards[at : at + size] for at in range(0, len(cards), size)]
        order = "top card last" if drawn else "next draw first" if size > 1 else "top card first"
        title = f"{pile.name.capitalize()}, {order}"
        spoken = ("; " if size > 1 else ", ").join(", ".join(card.label for card in one) for one in draws)
        words = f"{title}{f', {size} cards to a draw' if size > 1 else ''}: {spoken}."
        rows.append(KnownCards(title, [[str(card) for card in one] for one in draws], words))
    return rows
