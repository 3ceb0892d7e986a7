"""A bar with its interval, as SVG. It has its own background, so it reads in any theme."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

_LEFT, _SPAN, _WIDTH, _ROW = 190, 250, 620, 28


class Bar(NamedTuple):
    label: str
    rate: float
    interval: tuple[float, float]
    strong: bool


def chart(bars: Sequence[Bar], caption: str) -> str:
    """Every chart runs from 0 to 100%, so that a small gain looks small."""
    height = _ROW * len(bars) + 44
    parts = [f'<rect width="{_WIDTH}" height="{height}" rx="10" fill="#f4f2ea"/>']
    for row, (label, rate, (low, high), strong) in enumerate(bars):
        y = 12 + row * _ROW
        parts += [
            f'<text x="{_LEFT - 10}" y="{y + 14}" text-anchor="end">{escape(label)}</text>',
            f'<rect x="{_LEFT}" y="{y}" width="{_SPAN}" height="20" fill="#fff"/>',
            f'<rect x="{_LEFT}" y="{y}" width="{rate * _SPAN:.1f}" height="20" '
            f'fill="{"#3aa76d" if strong else "#b9bdb5"}"/>',
            f'<path d="M{_LEFT + low * _SPAN:.1f} {y + 5}v10m0-5H{_LEFT + high * _SPAN:.1f}m0-5v10" '
            'stroke="#1d2320" fill="none"/>',
            f'<text x="{_LEFT + _SPAN + 10}" y="{y + 14}"><tspan font-weight="700">{rate:.1%}</tspan> '
            f"({low * 100:.1f} to {high * 100:.1f})</text>",
        ]
    parts.append(f'<text x="{_WIDTH // 2}" y="{height - 13}" text-anchor="middle">{escape(caption)}</text>')
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {height}" width="{_WIDTH}" '
        f'font-family="system-ui,sans-serif" font-size="13" fill="#1d2320">{"".join(parts)}</svg>\n'
    )
