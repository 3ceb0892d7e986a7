"""FreeCell by brute force, with the referee alone, and as Freecell Solver sees it."""

import random
import subprocess
from functools import lru_cache
from itertools import pairwise

import solitaire_widget as sw
from solitaire_widget.core.cards import DECK
from solitaire_widget.core.engine import referee_of


def plain(position):
    return tuple(sorted(position.columns)), frozenset(position.cells), position.foundations


@lru_cache(maxsize=4096)
def disorder(position):
    """Only the order of the search depends on it."""
    climbs = sum(card.rank > under.rank for column in position.columns for under, card in pairwise(column))
    return 3 * climbs - sum(position.foundations)


def reachable(game, most):
    """Every position that any play reaches, or else a won one. None if there are too many."""
    referee, waiting = referee_of(game.rules), [game.position]
    met = {plain(game.position): game.position}
    for _ in range(most):
        if not waiting:
            break
        waiting.remove(position := min(waiting, key=disorder))
        if referee.won(position):
            return [position]
        for move in referee.legal_moves(position):
            if plain(after := referee.after(position, move, game.auto)) not in met:
                met[plain(after)] = after
                waiting.append(after)
    return None if waiting else list(met.values())


def careless(cells, seed, auto=True):
    """A game at each position, as the coach plays it with one random move in four."""
    game, chance = sw.Game(sw.FreeCell(cells=cells), seed=seed, auto=auto), random.Random(seed)
    while (legal := game.legal_moves()) and len(game.moves) < 120:
        yield game
        game.play(
            chance.choice(legal) if chance.random() < 0.25 else sw.bots.coach(game.seen, legal) or legal[-1]
        )


def small_game(cells, lowest, seed, auto=True):
    """The cards from this rank on, dealt at random, with the cells full."""
    chance = random.Random(seed)
    cards = sorted((card for card in DECK if card.rank >= lowest), key=lambda _: chance.random())
    held = sorted(cards[: 2 * cells])[cells:]
    columns = [[card for card in cards if card not in held][start::8] for start in range(8)]
    cleared = [card for card in DECK if card.rank < lowest]
    deal = sw.Deal(columns, cleared=cleared, piles={"in_cells": held}, hidden=[0] * 8)
    return sw.Game(sw.FreeCell(cells=cells), deal=deal, auto=auto)


def nearly_stuck(cells, seed, auto):
    """One move before a greedy player's last."""
    game = sw.Game(sw.FreeCell(cells=cells), seed=seed, auto=auto)
    while game.legal_moves() and (move := sw.bots.greedy(game.seen, game.legal_moves())):
        game.play(move)
    game.undo()
    return game


def board_of(game):
    """A fresh deal."""
    return "".join(f": {' '.join(map(str, column))}\n" for column in game.deal.tableau)


def rival_verdict(game):
    """Its default search leaves out no move that matters."""
    command = ["fc-solve", "--freecells-num", str(game.rules.cells), "-"]
    said = subprocess.run(command, input=board_of(game), capture_output=True, text=True, check=True).stdout
    return "win" if "is solveable" in said else "loss" if "could not solve" in said else said
