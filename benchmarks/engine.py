"""The engine's speed, and the size of what goes to the browser: `python -m benchmarks.engine`."""

from __future__ import annotations

import random
import time

import solitaire_widget as sw
from solitaire_widget.core.engine import engine_of
from solitaire_widget.core.rules import Rules
from solitaire_widget.games import MENU


def moves_a_second(rules: Rules) -> float:
    chance, played, start = random.Random(0), 0, time.process_time()
    for seed in range(400):
        game = sw.Game(rules, seed=seed)
        while game.node.depth < 200 and (moves := game.legal_moves()):
            game.play(chance.choice(moves))
            played += 1
    return played / (time.process_time() - start)


def frame_bytes(board: sw.Board) -> int:
    return len(board._frame.encode())  # noqa: SLF001


def largest_frame(rules: Rules) -> int:
    largest = 0
    for seed in range(20):
        board = sw.Board(sw.Game(rules, seed=seed))
        for move in sw.solve(board.game, nodes=2000).line:
            board.game.play(move)
            largest = max(largest, frame_bytes(board))
        board.close()
    return largest


def largest_replay_frame(name: str) -> int:
    board, sizes = sw.replay(name), []
    for node in list(board.game.root.walk()):
        board.game.goto(node)
        sizes.append(frame_bytes(board))
    return max(sizes)


def move_on_a_board(depth: int) -> float:
    """The milliseconds that Python spends on a gesture: the move, the frame and the record to save."""
    game = sw.Game(sw.Klondike(), seed=7)
    while game.node.depth < depth:
        game.play(game.legal_moves()[-1])
    board, start = sw.Board(game), time.process_time()
    for n in range(1, 201):
        tap = {
            "client": "a",
            "n": n,
            "position_serial": 1,
            "do": "tap",
            "pile": "stock",
            "card": "",
        }
        board._hear(board, {"stored": 2**62}, [])  # noqa: SLF001  # As a view confirms its saves.
        board._hear(board, tap, [])  # noqa: SLF001
    assert game.node.depth == depth + 200
    return (time.process_time() - start) / 200 * 1000


def main() -> None:
    for rules in MENU:
        speed, size = moves_a_second(rules), largest_frame(rules)
        print(
            f"{engine_of(rules).title}: {speed:,.0f} legal_moves + play a second; largest frame {size:,} "
            "bytes"
        )
    print(f"Largest frame in the annotated deals: {max(map(largest_replay_frame, sw.examples())):,} bytes")
    print(f"Bundle, with the card art: {len(str(sw.play()._esm).encode()):,} bytes")  # noqa: SLF001
    early, late = move_on_a_board(0), move_on_a_board(2000)
    print(f"A move on a board, saving included: {early:.1f} ms at the start, {late:.1f} ms at move 2,000")


if __name__ == "__main__":
    main()
