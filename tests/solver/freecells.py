"""FreeCell by brute force, with the referee alone, and as Freecell Solver sees it."""

import random
import subprocess

import solitaire_widget as sw
from solitaire_widget.core.engine import referee_of


def plain(position):
    return tuple(sorted(position.columns)), frozenset(position.cells), position.foundations


def reachable(game, most=1500):
    """Every position that any play reaches, or those up to a win. None if there are too many."""
    referee, waiting = referee_of(game.rules), [game.position]
    met = {plain(game.position): game.position}
    while waiting and len(met) < most:
        position = waiting.pop()
        if referee.won(position):
            return [position]
        for move in reversed(referee.legal_moves(position)):
            if plain(after := referee.after(position, move, game.auto)) not in met:
                met[plain(after)] = after
                waiting.append(after)
    return None if waiting else list(met.values())


def careless(cells, seed, auto=True):
    """A game at each position, as the coach plays it with one random move in four."""
    game, chance = sw.Game(sw.FreeCell(cells=cells), seed=seed, auto=auto), random.Random(seed)
    while (legal := game.legal_moves()) and len(game.moves) < 120:
        yield game
        game.play(chance.choice(legal) if chance.random() < 0.25 else sw.bots.coach(game.seen, legal) or legal[-1])


def board_of(game):
    """A fresh deal."""
    return "".join(f": {' '.join(map(str, column))}\n" for column in game.deal.tableau)


def rival_verdict(game):
    """Its default search leaves out no move that matters."""
    command = ["fc-solve", "--freecells-num", str(game.rules.cells), "-"]
    said = subprocess.run(command, input=board_of(game), capture_output=True, text=True, check=True).stdout
    return {True: "win", False: "loss"}["This game is solveable" in said] if "solve" in said else said
