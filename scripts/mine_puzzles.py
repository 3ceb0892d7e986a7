"""Add puzzles from a bot's games to the bank, such as: mine_puzzles.py klondike draw=3 --seconds 60

Each is written as it is found. mined.json holds the next deal of each search, so a run carries on where the
last one stopped.
"""

import argparse
import json
import time
import warnings
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import replace
from itertools import product
from pathlib import Path

import solitaire_widget as sw
from solitaire_widget.coach.judge.layouts import laid_out
from solitaire_widget.coach.simulation.playout import Bot
from solitaire_widget.core.cards import KING
from solitaire_widget.core.engine import referee_of
from solitaire_widget.core.game import game_at
from solitaire_widget.core.moves import is_routine
from solitaire_widget.core.referee import Seen
from solitaire_widget.core.rules import Rules
from solitaire_widget.course.index import every_puzzle, stored_puzzles
from solitaire_widget.games import rules_named
from solitaire_widget.teaching.puzzles.finder import MOST_FROM_A_DEAL, played
from solitaire_widget.teaching.puzzles.puzzle import details_of, from_line, to_line

NEXT_DEALS = Path(__file__).with_name("mined.json")
COURSE = Path(sw.__file__).parent / "course"
BOTS: dict[str, Bot] = {"coach": sw.bots.coach, "greedy": sw.bots.greedy}
# For each theme and level; "can this be won?" has as many for yes as for no.
MOST_EXACT = {"finish": 20, "winnable": 10}
MOST_GUESSED = 0.6
"""The share of a theme's choices that always drawing may solve, or always taking the first move."""


def look_of(seen: Seen) -> Hashable:
    """The table as seen, whatever the order in which cards left it, and whichever equal card is which."""
    deal = referee_of(seen.rules).deal_of(laid_out(seen))
    piles = *deal.tableau, deal.stock, deal.waste
    return tuple(tuple(card and card.label for card in pile) for pile in piles)


def sort_of(puzzle: sw.Puzzle) -> Hashable:
    """Puzzles of one sort share a quota."""
    details = details_of(puzzle)
    return puzzle.theme, puzzle.game.rules if details.kind == "choice" else (puzzle.level, details.winnable)


def guesses_at(puzzle: sw.Puzzle) -> tuple[bool, bool]:
    """Whether drawing solves a choice, and whether the first legal move does."""
    return any(map(is_routine, puzzle.answers)), puzzle.game.legal_moves()[0] in puzzle.answers


def puzzles_in(game: sw.Game, theme: str | None) -> list[sw.Puzzle]:
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Found .* asked for")
        return sw.find_puzzles(game, theme, count=len(game.node.path()))


def a_pair_earlier(game: sw.Game) -> Iterator[sw.Game]:
    """Games of Links that come to this position by a pair of the waste's card and a pile's."""
    referee = referee_of(game.rules)
    deal = referee.deal_of(game.position)
    heights = map(len, sw.Game(game.rules, seed=0).deal.tableau)
    with_room = [at for at, height in enumerate(heights) if len(deal.tableau[at]) < height]
    gone = {card.rank: card for card in deal.cleared}
    pairs = [(card, gone[KING - rank]) for rank, card in gone.items() if rank < KING]
    for (card, partner), place in product(pairs, with_room):
        earlier = replace(
            deal,
            tableau=tuple((*pile, partner) if at == place else pile for at, pile in enumerate(deal.tableau)),
            waste=(*deal.waste, card),
            cleared=tuple(one for one in deal.cleared if one not in (card, partner)),
        )
        yield game_at(game.rules, referee.start(earlier), game.auto)


class Bank:
    """One game's file of puzzles."""

    def __init__(self, rules: Rules, most_choices: int) -> None:
        self._path = COURSE / rules.name.replace("-", "_") / "puzzles.jsonl"
        self._most = MOST_EXACT | {"choice": most_choices}
        lines = self._path.read_text("utf-8").splitlines() if self._path.exists() else []
        stored = list(map(from_line, lines))
        retired = {entry.id for entry in every_puzzle().keys() - stored_puzzles().keys()}
        self.retired = [puzzle for puzzle in stored if puzzle.id in retired]
        self._looks = {look_of(puzzle.game.seen) for puzzle in stored}
        self._counts = Counter[Hashable]()
        self._guesses = defaultdict[str, list[tuple[bool, bool]]](list)
        for puzzle in stored:
            if puzzle.id not in retired:
                self._count(puzzle)

    def _count(self, puzzle: sw.Puzzle) -> None:
        self._counts[sort_of(puzzle)] += 1
        if details_of(puzzle).kind == "choice":
            self._guesses[puzzle.theme].append(guesses_at(puzzle))

    def _has_room(self, puzzle: sw.Puzzle) -> bool:
        kind = details_of(puzzle).kind
        if kind == "choice":
            guesses = [*self._guesses[puzzle.theme], guesses_at(puzzle)]
            if max(map(sum, zip(*guesses, strict=True))) / len(guesses) > MOST_GUESSED:
                return False
        return self._counts[sort_of(puzzle)] < self._most[kind]

    def mine(self, game: sw.Game, theme: str | None) -> None:
        """Add a game's puzzles, the rarest first. Those that an earlier run took from it count too."""
        referee, path = referee_of(game.rules), game.node.path()
        looks = {look_of(referee.seen(node.position, game.auto)) for node in path}
        room = MOST_FROM_A_DEAL - len(looks & self._looks)
        found = puzzles_in(game, theme) if room > 0 else []
        for puzzle in sorted(found, key=lambda puzzle: self._counts[sort_of(puzzle)]):
            if room and self._add(puzzle, f"Deal {game.seed}"):
                room -= 1

    def rework(self, retired: sw.Puzzle) -> None:
        """Add puzzles of its theme that drawing does not solve, each from another pair earlier."""
        games = list(a_pair_earlier(retired.game))
        taken = {game.deal.waste for game in games if look_of(game.seen) in self._looks}
        for game in games:
            if len(taken) < MOST_FROM_A_DEAL and game.deal.waste not in taken:
                for puzzle in puzzles_in(game, retired.theme):
                    if not guesses_at(puzzle)[0] and self._add(puzzle, f"Before {retired.id}"):
                        taken.add(game.deal.waste)

    def _add(self, puzzle: sw.Puzzle, source: str) -> bool:
        if (look := look_of(puzzle.game.seen)) in self._looks or not self._has_room(puzzle):
            return False
        self._looks.add(look)
        self._count(puzzle)
        with self._path.open("a", encoding="utf-8") as file:
            print(to_line(puzzle), file=file)
        print(f"{source}: {puzzle.theme}, level {puzzle.level}", flush=True)
        return True


def next_deals() -> dict[str, int]:
    return dict(json.loads(NEXT_DEALS.read_text("utf-8"))) if NEXT_DEALS.exists() else {}


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("options", nargs="*", help="such as draw=3")
    parser.add_argument("--bot", choices=BOTS, default="coach", help="who plays the games")
    parser.add_argument("--theme", help="look for this one alone, such as klondike/reveal")
    parser.add_argument("--seconds", type=float, default=60, help="of CPU time")
    parser.add_argument("--deals", type=int, default=10**6, help="the most to play")
    parser.add_argument("--each", type=int, default=40, help="the most choices of a theme, under these rules")
    parser.add_argument("--rework", action="store_true", help="Links: start from the theme's retired puzzles")
    args = parser.parse_args(arguments)
    try:
        options = {name: json.loads(value) for name, value in (one.split("=") for one in args.options)}
    except ValueError:
        parser.error("Write each option as a name and a value, such as draw=3.")
    try:
        run(rules_named(args.game, **options), args)
    except ValueError as error:
        parser.error(str(error))


def run(rules: Rules, args: argparse.Namespace) -> None:
    if args.rework and not (isinstance(rules, sw.Links) and args.theme):
        raise ValueError("--rework is for Links, with a --theme.")
    bank = Bank(rules, args.each)
    retired = [puzzle for puzzle in bank.retired if puzzle.theme == args.theme]
    retired.sort(key=lambda puzzle: len(puzzle.game.legal_moves()))
    search = f"{rules!r} {'rework' if args.rework else args.bot} {args.theme or 'any'}"
    first, end = next_deals().get(search, 0), time.process_time() + args.seconds
    for seed in range(first, len(retired) if args.rework else first + args.deals):
        if time.process_time() > end:
            break
        if args.rework:
            bank.rework(retired[seed])
        else:
            bank.mine(played(rules, seed, BOTS[args.bot]), args.theme)
        deals = next_deals() | {search: seed + 1}
        NEXT_DEALS.write_text(json.dumps(deals, indent=2, sort_keys=True) + "\n", "utf-8")


if __name__ == "__main__":
    main()
