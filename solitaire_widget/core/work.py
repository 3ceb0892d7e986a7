"""Long work as generators, which pause often so that a board stays alive."""

from __future__ import annotations

import sys
from collections.abc import Callable, Generator
from typing import Any, TypeVar

T = TypeVar("T")
Y = TypeVar("Y")


def run_to_end(work: Generator[Any, None, T]) -> T:
    """Run a generator without pauses, and give what it returns."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: T = end.value
        return result


def relayed(work: Generator[Any, None, T], at_pause: Callable[[Any], Y]) -> Generator[Y, None, T]:
    """`map` for a generator, which keeps what it returns."""
    try:
        while True:
            yield at_pause(next(work))
    except StopIteration as end:
        result: T = end.value
        return result


def as_share(work: Generator[Any, None, T], low: float, high: float = 0) -> Generator[float, None, T]:
    """Run a generator as part of a larger job, which is `low` done before it and `high` done after."""
    return relayed(work, lambda done: low + max(high - low, 0) * (done or 0))


def progress_bar(**options: Any) -> Any:
    """A tqdm bar that shows only if the work takes a while, and goes when it ends."""
    from tqdm import tqdm  # Here, so that the engine and the solver need nothing but Python.

    if sys.platform == "emscripten":
        tqdm.monitor_interval = 0  # A browser's Python has no threads, and tqdm would warn of that.
    return tqdm(delay=0.5, leave=False, **options)


def with_progress(work: Generator[float | str, None, T], doing: str) -> T:
    """Run a generator that yields the share done. If it takes a while, a bar says what it is doing.

    Words that it yields are for a board, and are passed over.
    """
    try:
        bar = progress_bar(total=100, desc=doing, bar_format="{l_bar}{bar}")
    except ImportError:  # A site has no tqdm, and nowhere to show a bar.
        return run_to_end(work)

    with bar:
        shown = relayed(work, lambda done: isinstance(done, str) or bar.update(int(done * 100) - bar.n))
        return run_to_end(shown)
