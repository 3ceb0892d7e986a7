"""Keeping the kernel responsive: long work in short slices, and not too many frames a second."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import ClassVar

from ...core.history import LOCK
from .screen import Context, Job, Work

_SLICE, _REST, _PROGRESS_EVERY = 0.002, 0.001, 0.25
_BURST, _FRAMES_A_SECOND, _PAUSE = 20, 20, 0.04
_IDLE = 1.5


def _loop() -> asyncio.AbstractEventLoop | None:
    try:
        return asyncio.get_running_loop()
    except RuntimeError:
        return None


def after_a_pause(
    call: Callable[[], None], replacing: asyncio.TimerHandle | None
) -> asyncio.TimerHandle | None:
    """With no event loop, the call is made at once."""
    if replacing:
        replacing.cancel()
    if loop := _loop():
        return loop.call_later(_PAUSE, call)
    call()
    return None


class Throttle:
    """Lets a few calls through at once, then so many a second. The last call is never dropped.

    Jupyter drops messages past its rate limit, so a loop of moves must not send a frame for each.
    """

    def __init__(self, call: Callable[[], None]) -> None:
        self._call = call
        self._allowance, self._then = float(_BURST), time.monotonic()
        self._timer: asyncio.TimerHandle | None = None

    @property
    def waiting(self) -> bool:
        return self._timer is not None

    def ask(self) -> None:
        now = time.monotonic()
        self._allowance = min(_BURST, self._allowance + (now - self._then) * _FRAMES_A_SECOND)
        self._then = now
        loop = _loop()
        if self._allowance >= 1 or loop is None:
            self._allowance = max(self._allowance - 1, 0)
            self._call()
        elif self._timer is None:
            self._timer = loop.call_later(1 / _FRAMES_A_SECOND, self._call)

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None


class Slices:
    """Runs the top screen's job between the kernel's messages. With no event loop, it runs it to the end."""

    def __init__(
        self, top: Callable[[], Context], publish: Callable[[], None], failed: Callable[[Exception], None]
    ) -> None:
        self._top, self._publish, self._failed = top, publish, failed
        self._scheduled = False
        self._published = 0.0

    def start(self) -> None:
        if (loop := _loop()) is None:
            while job := self._top().job:
                self._work(job)
        elif self._top().job and not self._scheduled:
            self._scheduled = True
            # A real sleep, not just a turn of the loop: only then are waiting messages read.
            loop.call_later(_REST, self._next)

    def _next(self) -> None:
        with LOCK:
            self._scheduled = False
            if job := self._top().job:
                self._work(job)
            self.start()

    def _work(self, job: Job) -> None:
        context, end, doing = self._top(), time.monotonic() + _SLICE, job.doing
        try:
            for news in job.work:
                if isinstance(news, float):
                    job.progress = news
                elif isinstance(news, str):
                    job.doing = news
                if time.monotonic() >= end:
                    break
            else:
                context.job = None if context.job is job else context.job
        except Exception as error:  # In a timer it would show nowhere.
            self._failed(error)
        due = job.showing and end > self._published + _PROGRESS_EVERY
        if self._top().job is not job or job.doing != doing or due:
            self._published = end
            self._publish()


class Background:
    """Work that nobody is waiting for, done in slices once the player has paused. It needs an event loop.

    Only the board that was used last does any, since they all have the same storage.
    """

    _timer: ClassVar[asyncio.TimerHandle | None] = None

    def __init__(
        self, find: Callable[[], Work], busy: Callable[[], object], rested: Callable[[], None]
    ) -> None:
        """`find` gives the work, which waits while the board is `busy`. `rested` follows each slice."""
        self._find, self._busy, self._rested = find, busy, rested
        self._work: Work | None = None
        self._mine: asyncio.TimerHandle | None = None

    def after_idling(self) -> None:
        self._schedule(_IDLE)

    def cancel(self) -> None:
        if self._mine:
            self._mine.cancel()
        self._work = self._mine = None

    def _schedule(self, delay: float) -> None:
        if Background._timer:
            Background._timer.cancel()
        loop = _loop()
        Background._timer = self._mine = loop.call_later(delay, self._next) if loop else None

    def _next(self) -> None:
        with LOCK:
            Background._timer = None
            if self._busy():
                self._schedule(_IDLE)
                return
            work, self._work, end = self._work or self._find(), None, time.monotonic() + _SLICE
            # It is never shown. The screen that needs the result meets the same fault, and reports it.
            with suppress(Exception):
                if any(time.monotonic() >= end for _ in work):
                    self._work = work
                    self._schedule(_REST)
            self._rested()
