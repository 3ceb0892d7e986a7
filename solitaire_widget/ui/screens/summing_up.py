"""Working out the summaries of the games that have ended, and reading them."""

from __future__ import annotations

from collections.abc import Generator
from contextlib import suppress
from functools import lru_cache
from importlib import import_module

from ...coach.habits.ranking import Habit, Standing, costliest, standings
from ...coach.habits.summary import WITH_POSITIONS, GameSummary, from_line, to_line
from ...core.cards import is_whole
from ...core.deal import cards_in
from ...core.work import as_share
from ...records.files import loads
from ..storage import Storage
from ..storage.games import RecentGames
from ..storage.keys import Stored
from ..storage.summaries import SUMMARY, Entry, entries_in, entries_of, note_ending, past_bounds

# A site compiles what it imports, and all at once these would hold up a move.
_IN_STEPS = """records.sol.header records.sol.reader records.card_list records.reading coach.judge.trial
coach.judge.tips coach.judge.rating coach.judge.reasons coach.habits.summarise"""


def standings_in(storage: Storage) -> list[Standing]:
    """From the summaries that are ready."""
    return storage.parsed(_standings, SUMMARY)


def habit_to_work_on(storage: Storage) -> Habit | None:
    """The costliest. It does not import the judge, and is worked out again only when a summary changes."""
    return next(iter(costliest(standings_in(storage))), None)


def _standings(stored: Stored) -> list[Standing]:
    return standings([summary for entry in entries_of(stored) if (summary := _summary(entry))])


@lru_cache(maxsize=1024)
def _summary(entry: Entry) -> GameSummary | None:
    try:
        return None if entry.waiting else from_line(entry.body)
    except ValueError:  # It may be a later release's.
        return None


def summing_up(storage: Storage, *, thorough: bool = False) -> Generator[float, None, None]:
    """Bring the summaries up to date. Each is stored as it is finished, so this may stop anywhere."""
    yield from as_share(_note_recent_games(storage, thorough), 0)
    waiting = [entry for entry in reversed(entries_in(storage)) if entry.waiting]
    for name in _IN_STEPS.split() if waiting else ():
        import_module(f"...{name}", __package__)
        yield 0.0
    for done, entry in enumerate(waiting):
        yield from as_share(_sum_up(storage, entry), done / len(waiting), (done + 1) / len(waiting))
    if waiting:
        yield from as_share(_trim(storage), 1)


def _note_recent_games(storage: Storage, thorough: bool) -> Generator[None, None, None]:
    """Those whose end no board saw: an earlier release's, and any that was left by closing its screen.

    Reading a record is slow, so unless it is `thorough` this passes over the time that the summaries cover.
    """
    saves, times = RecentGames(storage).unread(), [entry.when for entry in entries_in(storage)]
    for saved in saves:
        latest = saved is saves[-1]
        if saved.counts and (thorough or not (latest or (times and times[0] <= saved.when <= times[-1]))):
            with suppress(ValueError):
                game = saved.game()
                # The latest has not been left for another.
                if not latest or game.status != "playing":
                    note_ending(storage, game, saved.when)
            yield


def _sum_up(storage: Storage, entry: Entry) -> Generator[float, None, None]:
    from ...coach.habits.summarise import summarising

    try:
        game = loads(entry.body)
    except ValueError:  # It may be a later release's.
        return
    summary = yield from summarising(game)
    if summary and not all(map(is_whole, cards_in(game.deal))):  # Its positions could not be played from.
        summary = summary.without_positions()
    # Meanwhile, the game may have been played on.
    if summary and entry.key in storage:
        storage.put(entry.key, entry._replace(waiting=False, body=to_line(summary)).text)


def _trim(storage: Storage) -> Generator[None, None, None]:
    for entry in entries_in(storage)[:-WITH_POSITIONS]:
        if (summary := _summary(entry)) and summary.misses and entry.key in storage:
            storage.put(entry.key, entry._replace(body=to_line(summary.without_positions())).text)
        yield
    storage.remove(*past_bounds(storage))
