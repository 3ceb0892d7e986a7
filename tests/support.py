"""Games and positions that many tests need."""

import os
import random
import shutil
from pathlib import Path

import pytest

import solitaire_widget as sw
from solitaire_widget.core.cards import DECK, first_copy
from solitaire_widget.core.engine import referee_of

ROOT = Path(__file__).parent.parent
KLONDIKES = [
    sw.Klondike(draw=draw, passes=passes, take_back=take_back)
    for draw in (1, 3)
    for passes in (None, 1, 3)
    for take_back in (True, False)
]
PYRAMIDS = [sw.Pyramid(), sw.Pyramid(passes=1), sw.Pyramid(passes=None, clear_all=True), sw.KingTut()]
ALL_RULES = [*KLONDIKES, sw.Links(), sw.Thirteens(), *PYRAMIDS, *map(sw.Spider, (1, 2, 4))]
ALL_RULES += [sw.FreeCell(), sw.FreeCell(cells=1), sw.TriPeaks(), sw.TriPeaks(wrap=False)]
MAIN_RULES = [sw.Klondike(), sw.Klondike(draw=3), sw.Links()]


def program(*names):
    """Its path. A test that lacks one is skipped, except in CI."""
    path = os.pathsep.join([os.environ["PATH"], str(ROOT / ".venv-geckodriver" / "bin")])
    for name in names:
        if found := shutil.which(name, path=path):
            return found
    stop = pytest.fail if os.environ.get("CI") else pytest.skip
    return stop(f"{names[0]} is not installed. scripts/test installs it on Debian, as root.")


def table(*columns, rules="klondike", **piles):
    """A game from the cards that matter, written as for a lesson's step."""
    return sw.Step("-", sw.goals.win(), columns=columns, rules=rules, **piles).game


def pyramid_game(rules, rows, stock="", waste="", redeals=0):
    """A game from the first rows of its pyramid. Every card that is not named has gone."""
    named = " ".join([*rows, stock, waste]).split()
    rows = [*rows, *([None] * size for size in range(len(rows) + 1, 8))]
    cleared = [card for card in DECK if str(card) not in named]
    return sw.Game(rules, deal=sw.Deal(rows, stock, waste=waste, cleared=cleared, redeals=redeals))


def wander(game, seed, moves):
    """Play on, half sensibly and half at random, yielding at each position."""
    chance = random.Random(seed)
    for _ in range(moves):
        yield game
        if not (legal := game.legal_moves()):
            return
        sensible = sw.bots.greedy(game.seen, legal) if chance.random() < 0.6 else None
        game.play(sensible or chance.choice(legal))


def played(game, moves):
    for move in moves.split() if isinstance(moves, str) else moves:
        game.play(move)
    return game


def reshuffled(game, chance):
    """A position that a player could not tell from the game's."""
    return referee_of(game.rules).imagine(game.seen, chance)


def has_line(game, moves):
    """Whether these moves, from the deal, are anywhere in a game's history."""
    node = game.root
    for move in moves:
        node = node and node.child(move)
    return node is not None


def winning_line(game):
    solution = sw.solve(game, nodes=100_000)
    assert solution.outcome == "win"
    return solution.line


def longest_column():
    """Six hidden cards under a run from king to ace."""
    run = "KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS"
    return table("?", "? ?", "? ?", "? ?", "? ?", "? ?", f"? ? ? ? ? ? {run}")


def written_alike(deal):
    """With nothing to say which of several equal cards lies where."""
    piles = {name: map(first_copy, getattr(deal, name)) for name in ("stock", "waste", "cleared")}
    own = {name: [card and first_copy(card) for card in cards] for name, cards in deal.piles}
    rows = [[card and first_copy(card) for card in row] for row in deal.tableau]
    return sw.Deal(rows, **piles, hidden=deal.hidden, redeals=deal.redeals, piles=own)
