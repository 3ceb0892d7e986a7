"""A player's record and habits, from games in a notebook."""

from __future__ import annotations

import os
import re
import warnings
from collections.abc import Generator, Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from ...coach.habits import words
from ...coach.habits.ranking import FEWEST_GAMES, Habit, Standing, by_cost, costliest, standings
from ...coach.habits.summarise import played_line, summarising
from ...coach.habits.summary import GameSummary, Miss, miss_at
from ...coach.habits.words import Say
from ...coach.judge.tips import broken_tips
from ...coach.simulation.results import Results
from ...core.engine import engine_of
from ...core.game import Game, bare_copy, history_of
from ...core.work import as_share, run_to_end, with_progress
from ...course.habit_puzzles import practising
from ...course.index import lesson_title
from ...records.files import RecordError, load
from ...table.base import table_of
from ...teaching.puzzles.puzzle import Puzzle
from ..render.picture import Picture

Source = Game | str | os.PathLike[str] | Results
_MOST_EXAMPLES, _MOST_PICTURES = 3, 2
_RECORDS = (".sol", ".txt")


def insights(games: Source | Iterable[Source]) -> Insights:
    """Wins beside the coach's on the same deals, and the habits that cost the most.

    Give Games or their files, oldest first; or a folder of records, or the results of `simulate`.
    """
    sources = list(games) if isinstance(games, Iterable) and not isinstance(games, str | bytes) else [games]
    left_out: list[str] = []
    found = [game for source in sources for game in _games_in(source, left_out)]
    for note in left_out:
        warnings.warn(note, stacklevel=2)
    return Insights(with_progress(_summarising(found), "Looking for habits"), len(found), left_out)


def _games_in(source: object, left_out: list[str]) -> Iterator[Game | tuple[Results, int]]:
    """A bot's games are only named, since playing them again is part of the work."""
    if isinstance(source, Game):
        yield source
    elif isinstance(source, Results):
        yield from ((source, number) for number in range(len(source.rows)))
    elif not isinstance(source, str | os.PathLike):
        advice = " Give its .game." if isinstance(getattr(source, "game", None), Game) else ""
        raise TypeError(
            f"insights takes Games, their files or a folder, not {type(source).__name__}.{advice}"
        )
    elif os.fspath(source) and (folder := Path(source).expanduser()).is_dir():
        yield from _games_in_folder(folder, left_out)
    else:
        yield load(source)


def _games_in_folder(folder: Path, left_out: list[str]) -> Iterator[Game]:
    paths = [path for path in folder.iterdir() if path.suffix.lower() in _RECORDS and path.name[0] != "."]
    if not (paths := [path for path in paths if path.is_file()]):
        left_out.append(f"The folder {str(folder)!r} has no .sol file.")
    first_with: dict[object, Path] = {}
    # So that game 2 comes before game 10.
    for path in sorted(paths, key=lambda path: re.sub(r"\d+", lambda n: n[0].zfill(20), path.name.lower())):
        try:
            game = load(path)
        except (RecordError, OSError) as error:
            cause = error.cause if isinstance(error, RecordError) else error.strerror
            left_out.append(f"{path.name!r} is left out. {cause}")
            continue
        # As when a game was downloaded twice, or with its review.
        line = game.rules, game.root.position, tuple(node.move for node in played_line(game))
        if (first := first_with.setdefault(line, path)) is path:
            yield game
        else:
            left_out.append(f"{path.name!r} is left out. It is the same game as {first.name!r}.")


def _summarising(
    found: Sequence[Game | tuple[Results, int]],
) -> Generator[float, None, list[tuple[GameSummary, Game]]]:
    summaries = []
    for done, one in enumerate(found):
        game = one if isinstance(one, Game) else one[0].game(one[1])
        if summary := (yield from as_share(summarising(game), done / len(found), (done + 1) / len(found))):
            summaries.append((summary, game))
    return summaries


class _Named(NamedTuple):
    """A habit that is put in words."""

    rules: str
    words: str
    advice: str
    lesson: str
    title: str
    examples: Sequence[Game]


class Insights:
    """`games`, `won` and `coach_won` are counts. `rows` has a dict for each tip that is often broken."""

    def __init__(
        self, played: Sequence[tuple[GameSummary, Game]], given: int, left_out: Sequence[str]
    ) -> None:
        self._standings = standings(summary for summary, _ in played)
        self._habits = costliest(self._standings)
        self._notes = [*left_out]
        if others := given - len(played):
            self._notes.append(Say.NOT_OWN(games=others).text)
        self.games = len(played)
        self.won = sum(standing.won for standing in self._standings)
        self.coach_won = sum(standing.coach_won for standing in self._standings)
        # Equal summaries may be of different deals.
        games = {id(summary): game for summary, game in played}
        self.rows: list[dict[str, Any]] = []
        self._named, broken = [], by_cost(habit for standing in self._standings for habit in standing.broken)
        for habit in broken:
            kept = habit.misses[:_MOST_EXAMPLES]
            examples = [_example(games[id(summary)], miss, habit) for summary, miss in kept]
            figures = {"chances": habit.chances, "missed": habit.missed, "cost": round(habit.cost, 1)}
            self.rows.append({"rules": habit.rules, "tip": habit.tip, **figures, "examples": examples})
            if habit in self._habits:
                self._named.append(_named(habit, [game.copy() for game in examples[:_MOST_PICTURES]]))
        self._table = [_table_row(habit) for habit in broken]

    @cached_property
    def puzzles(self) -> list[Puzzle]:
        """For the costliest habits: the positions that were missed, and then the bank's."""
        return with_progress(practising(self._habits), "Making puzzles")

    def _records(self) -> list[tuple[str, Standing, list[str]]]:
        return [(engine_of(one.rules).title, one, _sentences(one)) for one in self._standings]

    def _footnotes(self) -> list[str]:
        return self._notes if self._standings else [*self._notes, Say.NO_GAMES(needed=FEWEST_GAMES).text]

    def __repr__(self) -> str:
        lines = [f"{title}: {' '.join(said)}" for title, _, said in self._records()]
        for number, one in enumerate(self._named, 1):
            rules = f"{one.rules}: " if len(self._standings) > 1 else ""
            lines.append(f"{number}. {rules}{one.words} Lesson: {one.lesson}")
        return "\n".join([*lines, *self._footnotes()])

    def _repr_html_(self) -> str:
        from .templates import render  # A site has no Jinja, but may make a report for its puzzles.

        return render(
            "insights",
            records=self._records(),
            habits=[(one, [_figure(game) for game in one.examples]) for one in self._named],
            rows=self._table,
            notes=self._footnotes(),
        )


def _sentences(standing: Standing) -> list[str]:
    said = [
        words.about_results(standing),
        words.about_streaks(standing),
        *map(words.about_mended, standing.mended),
    ]
    said.append(None if standing.habits else words.about_no_habit(standing))
    return [reason.text for reason in said if reason]


def _named(habit: Habit, examples: Sequence[Game]) -> _Named:
    rules, said = engine_of(habit.rules).title, words.about_habit(habit).text
    return _Named(rules, said, words.tip_of(habit).advice, habit.tip, lesson_title(habit.tip), examples)


def _table_row(habit: Habit) -> tuple[str, str, int, int, float]:
    return engine_of(habit.rules).title, lesson_title(habit.tip), habit.missed, habit.chances, habit.cost


def _example(game: Game, miss: Miss, habit: Habit) -> Game:
    """The player's game up to a move against the tip. It stands just before it, and says what is wrong."""
    example = bare_copy(game)
    for node in played_line(game)[1:]:
        assert node.move is not None
        seen, found = example.seen, miss_at(game.rules, miss.tips, example.position, node.move) == miss
        example.play(node.move)
        if found:
            break
    move = example.moves[-1]
    why = next((one.text for one in run_to_end(broken_tips(seen, move)) if one.tip == habit.tip), "")
    history_of(example).annotate(example.node, mark="?!", comment=why, tip=habit.tip)
    example.undo()
    history_of(example).annotate(example.node, arrows=table_of(game.rules).arrows(move))
    return example


def _figure(example: Game) -> tuple[str, str, str]:
    """Its picture as HTML, where it is from, and what is wrong."""
    made = example.node.children[0]
    deal = "Move" if example.seed is None else f"Deal {example.seed}, move"
    picture = Picture(example, example.node.annotation.arrows)._repr_mimebundle_()["text/html"]
    return picture, f"{deal} {made.depth}", made.comment
