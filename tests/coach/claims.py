"""Holding a reason to the cards: each code has a check of its facts, which is played out on the real game."""

import re
from inspect import signature

import solitaire_widget as sw
from solitaire_widget.core.cards import parse_card
from solitaire_widget.core.engine import referee_of

CARD = r"(?:10|[2-9JQKA])[♣♦♥♠]"


def cards_in(text):
    """The cards that a text names, none of which may be a secret."""
    return [parse_card(label) for label in re.findall(CARD, text)]


def by_hand(game):
    """The same position, with no automatic moves."""
    return sw.Game(game.rules, deal=referee_of(game.rules).deal_of(game.position), auto=False)


def as_moves(game, line):
    """A line that is written out, as a plan."""
    game, before = game.copy(), len(game.moves)
    for move in line.split():
        game.play(move)
    return tuple(game.moves[before:])


class Checks:
    """A check for each code of a table of sentences. It is played out on the real game."""

    def __init__(self):
        self.of = {}

    def __call__(self, *codes):
        """Register a check. After the subject, its parameters name the facts that it wants, or `code`."""

        def register(check):
            self.of.update(dict.fromkeys(codes, (check, list(signature(check).parameters)[1:])))
            return check

        return register

    def verify(self, reason, subject):
        """Check each sentence in order, and give their codes. `subject.start` is the game."""
        assert reason.text
        for part in reason.parts:
            check, wanted = self.of[part.code]
            facts = {"code": part.code, **part.facts}
            try:
                check(subject, *map(facts.get, wanted))
            except (AssertionError, sw.IllegalMove) as error:
                raise AssertionError(
                    f"Untrue: {part.text}\nIn: {reason.text}\n{sw.dumps(subject.start)}"
                ) from error
        return [part.code for part in reason.parts]
