"""Follow whole games with the companion in JupyterLab: `python -m scripts.follow_real_cards [GAME ...]`.

A second board stands for the real cards. On the way one card is named wrongly and corrected some moves later,
and the page is reloaded with a new kernel. After every step, the two boards must read alike.
"""

from __future__ import annotations

import sys
import tempfile
from typing import Any

import solitaire_widget as sw
from solitaire_widget.games import rules_named
from tests.browser import hosts
from tests.browser.driver import Notebook
from tests.browser.follower import Follower

# Deals that the hints win, so that the last card and the ending are reached.
_GAMES: dict[str, tuple[dict[str, int], int]] = {"klondike": ({"draw": 3}, 1), "spider": ({"suits": 2}, 1)}
_SLIP_AT, _NOTICED_AFTER, _RELOAD_AT = 4, 2, 25
_OTHER_SUIT = {"hearts": "spades", "spades": "hearts", "clubs": "diamonds", "diamonds": "clubs"}


def _follow(notebook: Any, mirror: sw.Game) -> str:
    player = Follower(notebook.board(0), notebook.board(1), mirror)
    player.name_all()
    first_taps, steps = player.taps, 0
    slip: tuple[int, str, str] | None = None
    corrected = ""
    while lines := player.hint():
        player.follow(lines)
        steps += 1
        if slip is None and steps >= _SLIP_AT and (turned := player.turned()):
            rank, suit = turned[-1].split(" of ")
            slip = steps, f"{rank} of {_OTHER_SUIT[suit]}", turned[-1]
            for card in (*turned[:-1], slip[1]):
                player.name(card)
            player.companion.rest()
            if "already" in player.companion.text("note"):  # That card is in use, so the slip was caught.
                slip = None
        player.name_all()
        if slip and not corrected:
            if steps < slip[0] + _NOTICED_AFTER:
                continue
            corrected = _correct(player, *slip[1:])
        if steps == _RELOAD_AT:
            notebook.restart()
            notebook.reload()
            notebook.run_all()
            player.real, player.companion = notebook.board(0), notebook.board(1)
        assert player.companion.labels() == player.real.labels(), f"step {steps}"
    assert mirror.status == "won" and "You won" in player.companion.text("note") and steps > _RELOAD_AT
    return f"won in {len(mirror.moves)} moves and {steps} steps; {first_taps} taps for the deal; {corrected}"


def _correct(player: Any, wrong: str, right: str) -> str:
    board = player.companion
    assert board.labels() != player.real.labels() or not any(right in pile for pile in board.labels())
    board.press("Correct a card")
    player.name(wrong)
    board.rest()
    if "more than one place" in board.text("note"):
        differs = [mine != real for mine, real in zip(board.labels(), player.real.labels(), strict=True)]
        board.part("pile").nth(differs.index(True)).press("Enter")
        board.rest()
    player.name(right)
    board.rest()
    assert "is now" in board.text("note"), board.text("note")
    return str(board.text("note"))


def main(names: list[str]) -> None:
    with (
        tempfile.TemporaryDirectory() as home,
        hosts.jupyter(home) as server,
        hosts.chromium(True) as browser,
    ):
        for name in names:
            options, seed = _GAMES[name]
            cells = (
                f"import solitaire_widget as sw\nsw.play({name!r}, seed={seed}, auto=False, **{options})",
                f"sw.companion({name!r}, **{options})",
            )
            window = {"width": 1100, "height": 1800}
            context = hosts.new_context(browser, viewport=window, reduced_motion="reduce")
            notebook = Notebook(context, server, server.write(*cells))
            notebook.page.set_default_timeout(30_000)
            notebook.run_all()
            print(name, _follow(notebook, sw.Game(rules_named(name, **options), seed=seed, auto=False)))
            assert not notebook.errors, notebook.errors
            context.close()
            server.stop_kernels()


if __name__ == "__main__":
    main(sys.argv[1:] or list(_GAMES))
