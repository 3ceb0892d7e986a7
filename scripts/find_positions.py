"""Search real games for positions where a tip matters: `python -m scripts.find_positions reveal 0 2000`.

It prints those where the solver proves that the tip's move wins and the tempting one loses. The best come
last: those where the tip's move is the better one however the unseen cards lie. Save one under
the game's positions/ in course/ to build a lesson step on it.
"""

from __future__ import annotations

import argparse
from collections.abc import Callable, Iterator
from itertools import permutations

import solitaire_widget as sw
from solitaire_widget.coach.review.luck import trial
from solitaire_widget.coach.solve import outcome_of
from solitaire_widget.coach.work import run_to_end
from solitaire_widget.core.engine import engine_of
from solitaire_widget.core.moves import Move
from solitaire_widget.core.rules import Rules
from solitaire_widget.games.klondike.strategy.policy import depth
from solitaire_widget.games.klondike.strategy.progress import turns_over
from solitaire_widget.games.links.strategy.count import count

Pattern = Callable[[sw.Game, Move, Move], object]
"""Given the tip's move and the tempting one, whether they show the tip."""


def _reveals(game: sw.Game, move: Move) -> bool:
    return turns_over(game.position, move)


def _from_waste(game: sw.Game, move: Move) -> bool:
    return any(card in game.position.waste for card in (move.card, move.other))


def _empties(game: sw.Game, move: Move) -> bool:
    return move.kind == "build" and any(column[:1] == (move.card,) for column in game.position.columns)


def _rivals(good: Move, bad: Move) -> bool:
    return good.kind == bad.kind == "build" and good.other == bad.other


def _king_waits(game: sw.Game) -> bool:
    seen = game.seen
    cards = [*seen.waste, *seen.stock, *(card for column in seen.columns for card in column[1:])]
    return any(card and card.rank == 13 for card in cards)


def _then(game: sw.Game, move: Move, test: Callable[[sw.Game, Move], object]) -> bool:
    """Whether `move` makes possible another that passes `test`."""
    after = game.copy()
    after.play(move)
    return any(test(after, new) for new in after.legal_moves() if game.why_not(new) and new.card)


def _spare(game: sw.Game, move: Move) -> int | None:
    """For a table-to-table pair, how many of its family the count allows."""
    is_table_pair = move.kind == "pair" and not _from_waste(game, move)
    return count(game.seen).spare(move.card.rank) if is_table_pair and move.card else None


ONE, LINKS = sw.Klondike(), sw.Links()
PATTERNS: dict[str, tuple[Rules, Pattern]] = {
    "reveal": (ONE, lambda g, good, bad: _rivals(good, bad) and _reveals(g, good) and _from_waste(g, bad)),
    "dig-deep": (
        ONE,
        lambda g, good, bad: (
            _rivals(good, bad)
            and _reveals(g, bad)
            and _reveals(g, good)
            and depth(g.position, good) >= depth(g.position, bad) + 3
        ),
    ),
    "no-king": (ONE, lambda g, good, bad: _empties(g, bad) and _rivals(good, bad) and not _king_waits(g)),
    "king-ready": (
        ONE,
        lambda g, good, bad: _empties(g, good) and _rivals(good, bad) and _then(g, good, _reveals),
    ),
    "stock-can-wait": (ONE, lambda g, good, bad: good == "draw" and _from_waste(g, bad)),
    "count": (LINKS, lambda g, good, bad: not g.moves and _spare(g, good) and _spare(g, bad) == 0),
    "needed-partner": (LINKS, lambda g, good, bad: _spare(g, bad) == 0 and len(g.position.discard) > 30),
    "waste-first": (
        LINKS,
        lambda g, good, bad: (
            _from_waste(g, good) and _spare(g, bad) == 0 and {good.card, good.other} & {bad.card, bad.other}
        ),
    ),
    "choose-equal": (
        LINKS,
        lambda g, good, bad: _from_waste(g, good) and _from_waste(g, bad) and len(g.position.discard) > 20,
    ),
    "look-ahead": (
        LINKS,
        lambda g, good, bad: bad == "draw" and _spare(g, good) and _then(g, good, _from_waste),
    ),
}


def find(rules: Rules, pattern: Pattern, seed: int) -> Iterator[tuple[int, str]]:
    """Along the coach's game, until it is lost."""
    game = sw.Game(rules, seed=seed)
    engine = engine_of(game.rules)

    def outcome(move: Move) -> str:
        return run_to_end(outcome_of(engine, engine.referee.after(game.position, move, True), True, 2000))

    while move := sw.hint(game).move:
        for good, bad in permutations(game.legal_moves(), 2):
            if pattern(game, good, bad) and outcome(bad) == "loss":
                if outcome(good) == "win" and (
                    tried := run_to_end(trial(engine, game.position, True, bad, good))
                ):
                    heading = f"{good} wins and {bad} loses. {tried}"
                    record = f'[Game "{rules.name}"] [Seed "{seed}"] {" ".join(game.moves)}'
                    yield tried.better_wins - tried.played_wins, f"{heading}\n{game}\n{record}\n"
                return
        game.play(move)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tip", choices=PATTERNS)
    parser.add_argument("first", type=int, help="the first seed")
    parser.add_argument("last", type=int, help="the last seed")
    options = parser.parse_args()
    seeds = range(options.first, options.last + 1)
    for _, text in sorted(found for seed in seeds for found in find(*PATTERNS[options.tip], seed)):
        print(text)


if __name__ == "__main__":
    main()
