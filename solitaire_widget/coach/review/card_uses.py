"""What a move does with its cards, and what another line does with the same ones."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import takewhile

from ...core.cards import Card
from ...core.moves import Move, split_move


def cards_moved(move: Move) -> list[Card]:
    return [card for card in (move.card, move.other if split_move(move)[1] == "+" else None) if card]


def other_uses(played: Move, win: Sequence[Move]) -> Iterator[tuple[Card, Card]]:
    """Each card of a move that a line which does without it puts with another card, and that card."""
    labels = [card.label for card in (played.card, played.other) if card]
    for move in takewhile(lambda move: move != played, win):
        uses = [(move.card, played.card, move.other), (move.other, played.other, move.card)]
        # A pair is the same either way round, and a card that has left the table can hold no other.
        if split_move(move)[1] == "+" or not (played.other or played.column):
            uses += [(move.card, played.other, move.other), (move.other, played.card, move.card)]
        for kept, spent, wanted in uses:
            # With two decks, an equal card would read as the same one.
            if kept and kept == spent and wanted and wanted.label not in labels:
                yield kept, wanted
