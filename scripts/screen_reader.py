"""What Orca says in Firefox: `python -m scripts.screen_reader [play] [lesson] [companion]`.

It needs Debian's orca, dbus and xdotool, and what scripts/test installs. It prints the speech.
"""

from __future__ import annotations

import os
import pty
import re
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from tests.browser import webdrivers
from tests.browser.small_site import small_site

# The keys are pressed on the screen itself, so that Orca can take them first, as it does from a person.
_PLAY = {
    "Reach the table, and look along it": "Tab Right",
    "Draw": "d",
    "A refusal: column 2's card on column 5": "2 5",
    "A move: the same card on column 4, by arrows": "2 Right Right Return",
}
_LESSON = {
    "Reach the lesson's table": "Tab",
    "A refusal": "1 2",
    "The step's move": "1 3",
    "The next step": "n",
}
_COMPANION = {
    "Type a card, which goes to the box": "8 s Return",
    "A card that is used": "8 s Return",
    "Pick the two of hearts": "Escape Right Return Right Return",
    "Type the rest, and hear the hint": "a c 9 d 7 h 5 s k d Return",
    "I did that": "i",
    "Name the card that turned": "3 c Return",
}
_PARTS = {
    "play": ("", _PLAY),
    "lesson": ("2-learn.html", _LESSON),
    "companion": ("1-play.html#/companion/klondike", _COMPANION),
}
_QUIET_SECONDS = 2


class Orca:
    """Its speech, from its debug log. The log goes to a terminal, since to a file it would be held back."""

    def __init__(self) -> None:
        self._reading, writing = pty.openpty()
        self.command = ["orca", "--disable=braille", f"--debug-file={os.ttyname(writing)}"]
        self._last = time.monotonic()
        self.started = threading.Event()
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        with suppress(OSError), open(self._reading, errors="replace") as log:
            for line in log:
                if said := re.search(r"SPEECH OUTPUT: '(.*?)' ?(?:\{|voice=|\[|None|$)", line):
                    print(f"    {said[1]}", flush=True)
                    self._last = time.monotonic()
                    self.started.set()

    def finish(self) -> None:
        self._last = time.monotonic()
        while time.monotonic() - self._last < _QUIET_SECONDS:
            time.sleep(0.1)


@contextmanager
def running(*command: str) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(5)
            process.kill()


def go_through(steps: dict[str, str], browser: Any, orca: Orca) -> None:
    board = webdrivers.SiteBoard(browser)
    orca.finish()
    board.run("root.focus()")
    orca.finish()
    for step, keys in steps.items():
        print(step, flush=True)
        for key in keys.split():
            print(f"  [{key}]", flush=True)
            subprocess.run(["xdotool", "key", key], check=True)
            board.rest()
            orca.finish()


def main(parts: list[str]) -> None:
    with ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        site = stack.enter_context(small_site(home))
        # A screen, a bus and settings of its own, and no voice, so that your own desktop is left alone.
        os.environ.pop("WAYLAND_DISPLAY", None)
        os.environ.update(HOME=str(home), XDG_RUNTIME_DIR=str(home), GSETTINGS_BACKEND="memory")
        os.environ.update(DISPLAY=stack.enter_context(webdrivers.screen()))
        os.environ.update(GNOME_ACCESSIBILITY="1", SPEECHD_CMD="/bin/false")
        bus = stack.enter_context(running("dbus-daemon", "--session", "--nofork", "--print-address"))
        assert bus.stdout
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        orca = Orca()
        stack.enter_context(running(*orca.command))
        if not orca.started.wait(60):
            raise SystemExit("Orca did not start. Is another one running?")
        browser = stack.enter_context(webdrivers.firefox(home / "firefox", headless=False))
        # There is no window manager to do this.
        subprocess.run(
            ["xdotool", "search", "--sync", "--onlyvisible", "--class", "firefox", "windowfocus"], check=True
        )
        for part in parts:
            page, steps = _PARTS[part]
            print(f"Open: {part}", flush=True)
            browser.get(f"{site}/{page}")
            go_through(steps, browser, orca)


if __name__ == "__main__":
    main(sys.argv[1:] or list(_PARTS))
