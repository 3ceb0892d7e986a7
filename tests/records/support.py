"""Comparing whole games."""

from pathlib import Path

DATA = Path(__file__).parent / "data"
SEVEN = '[Game "klondike"] [Seed "7"]\n'


def whole(game):
    """Everything that a record must keep."""
    nodes = list(game.root.walk())
    tree = [(node.depth, node.move, node.position, node.annotation) for node in nodes]
    return game.rules, game.seed, game.deal, game.auto, list(game.tags.items()), tree, nodes.index(game.node)
