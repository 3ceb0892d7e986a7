"""Finding a card or a pile on the table."""

from solitaire_widget.core.cards import find_card
from solitaire_widget.core.engine import engine_of


def locate(game, place):
    """The pile that is or holds a place, and the height in it."""
    engine = engine_of(game.rules)
    place = engine.table.areas.get(place, [place])[0]
    for pile in engine.table.scene(game.position).piles:
        cards = [spot.card for spot in pile.spots]
        if pile.id == place:
            return pile, len(cards) - 1
        if find_card(place) in cards:
            return pile, cards.index(find_card(place))
    raise AssertionError(f"{place} is not on the table")
