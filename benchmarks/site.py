"""The site: its bytes, and a first and a return visit's time to a playable board, against a bare Pyodide.

Run `python -m benchmarks.site [ROUNDS] [BUILT_SITE]`. The method is in docs/figures.md.
"""

from __future__ import annotations

import sys
import tempfile
from pathlib import Path
from statistics import median
from typing import Any

from solitaire_widget.site.build import build_site
from tests.browser import hosts
from tests.browser.static_host import PYODIDE, packed, static_host

MOST_BYTES = 8_000_000
MOST_RATIO = {"first": 1.5, "return": 0.6}
BARE = "bare.html"
PAGES = ("index.html", "01-free-play.html", "02-klondike-rules.html")

_BARE_FILES = {
    f"/{BARE}": b"""<!doctype html><link rel="icon" href="data:,"><script>
        new Worker("bare.js", {type: "module"}).onmessage = () => ready(performance.now());</script>""",
    "/bare.js": b"""import {loadPyodide} from "./assets/pyodide/pyodide.mjs";
        postMessage((await loadPyodide()).runPython("1"));""",
}
# A board is put in the page only when Python has answered it and it is drawn.
_WATCH = """window.started = new Promise((resolve) => { window.ready = resolve; });
    new MutationObserver(() => document.querySelector(".live[data-state=live]") && ready(performance.now()))
        .observe(document, {subtree: true, attributeFilter: ["data-state"]});"""


def visit(context: Any, url: str) -> tuple[Any, float]:
    """A new tab, and the seconds from asking for its page."""
    page = context.new_page()
    page.add_init_script(_WATCH)
    page.goto(url, wait_until="commit")
    return page, page.evaluate("started") / 1000


def measure(site: Path, rounds: int) -> bool:
    # Beforehand, so that no round waits for the host to compress.
    for path in filter(Path.is_file, site.rglob("*")):
        packed(path.read_bytes())
    with static_host({"/": site}) as host, hosts.chromium() as browser:
        host.changed = _BARE_FILES
        returning = browser.new_context(viewport=hosts.LAPTOP)
        with visit(returning, f"{host.url}/{PAGES[0]}")[0] as page:
            snapshot = hosts.wait_for_snapshot(page)
        size = sum(count for _, count in host.sent)
        kinds = [(which, name) for name in (BARE, *PAGES) for which in MOST_RATIO]
        times: dict[tuple[str, str], list[float]] = {kind: [] for kind in kinds}
        for turn in range(rounds):
            for which, name in kinds[turn % len(kinds) :] + kinds[: turn % len(kinds)]:
                context = returning if which == "return" else browser.new_context(viewport=hosts.LAPTOP)
                page, seconds = visit(context, f"{host.url}/{name}")
                times[which, name].append(seconds)
                (page if which == "return" else context).close()
    print(f"A first visit, with the offline copy: {size / 1e6:.2f} MB (under {MOST_BYTES / 1e6:.0f})")
    print(f"The snapshot, which is made in the browser: {snapshot / 1e6:.2f} MB")
    met = size < MOST_BYTES
    for (which, name), taken in sorted(times.items()):
        ratio = median(taken) / median(times["first", BARE])
        met &= name == BARE or ratio <= MOST_RATIO[which]
        spread = f"({min(taken):.2f} to {max(taken):.2f})"
        print(f"{which:6} {name:24} {median(taken):5.2f} s {spread}  {ratio:.2f}×")
    return met


def main(rounds: str = "8", built: str = "") -> int:
    with tempfile.TemporaryDirectory() as scratch:
        if not built:
            build_site(Path(scratch), pyodide=PYODIDE)
        return 0 if measure(Path(built or scratch), int(rounds)) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
