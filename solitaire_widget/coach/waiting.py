"""Long work that a cell has to wait for."""

from __future__ import annotations

from collections.abc import Generator
from typing import TypeVar

from tqdm import tqdm

T = TypeVar("T")


def with_progress(work: Generator[float, None, T], doing: str) -> T:
    """Run a generator that yields the share done. If it takes a while, a bar says what it is doing."""
    with tqdm(total=100, desc=doing, delay=0.5, leave=False, bar_format="{l_bar}{bar}") as bar:
        try:
            while True:
                bar.update(int(next(work) * 100) - bar.n)
        except StopIteration as end:
            result: T = end.value
            return result
