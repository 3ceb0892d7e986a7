"""The standard that the course holds itself to, in any game: blame only for what could be seen."""

from scripts.weigh_choice import WRONG, points_worse

# No position was picked with these layouts, and the judge does not use them.
_FRESH = 3


def is_wrong(game, answer, move):
    """Whether `move` is 20 points worse than the moves of `answer`, with the unseen cards dealt again."""
    return points_worse(game.seen, answer, move, _FRESH) >= WRONG
