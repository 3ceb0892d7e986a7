"""Measure what each tip is worth: `python -m scripts.measure_tips`.

It draws the charts in notebooks/charts, and rewrites the notebook cells that show them, so that no figure
is copied by hand.
"""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path

import nbformat

import solitaire_widget as sw
from scripts.charts import Bar, chart
from solitaire_widget.coach.intervals import rate_interval
from solitaire_widget.coach.results import Results
from solitaire_widget.core.rules import Rules, engine_of

NOTEBOOKS = Path(__file__).parent.parent / "notebooks"
_GAMES = {"klondike": 4000, "links": 10_000}
_ONE, _THREE, _LINKS = sw.Klondike(), sw.Klondike(draw=3), sw.Links()
TIPS: dict[str, Rules] = {
    **dict.fromkeys(sw.bots.coach.tips(_ONE), _ONE),
    "plan-stock": _THREE,
    **dict.fromkeys(sw.bots.coach.tips(_LINKS), _LINKS),
}


@cache
def _results(rules: Rules, *without: str) -> Results:
    return sw.simulate(rules, sw.bots.coach.without(*without), _GAMES[rules.name], n_jobs=-1)


def _tip(tip: str, rules: Rules) -> tuple[list[Bar], str]:
    having, lacking = _results(rules), _results(rules, tip)
    gain = having.compare(lacking)
    low, high = gain.interval
    figure = (
        f"{gain.difference * 100:+.1f} wins in 100 games (95% interval {low * 100:+.1f} to {high * 100:+.1f})"
    )
    if low > 0:
        words = f"**Worth {figure}.**"
    elif high < 0:
        words = f"**This tip does harm: {figure}.**"
    else:
        words = f"**Worth nothing that can be measured: {figure}.**"
    bars = [
        Bar("With the tip", having.win_rate, having.interval, True),
        Bar("Without it", lacking.win_rate, lacking.interval, False),
    ]
    return bars, words


def _skipping_lost_deals() -> tuple[list[Bar], str]:
    results = _results(_LINKS)
    # The coach gives up before its first move exactly when the count shows that the deal is lost.
    played = [row["won"] for row in results.rows if row["moves"]]
    bars = [
        Bar(
            "Deals that pass the count",
            sum(played) / len(played),
            rate_interval(sum(played), len(played)),
            True,
        ),
        Bar("All deals", results.win_rate, results.interval, False),
    ]
    return (
        bars,
        f"**It wins no extra game, but spares you {1 - len(played) / len(results.rows):.0%} of deals.**",
    )


def _publish(name: str, rules: Rules, bars: list[Bar], words: str) -> None:
    caption = (
        f"Won by the coach, with 95% intervals: {_GAMES[rules.name]:,} deals of {engine_of(rules).title}"
    )
    (NOTEBOOKS / "charts" / f"{name}.svg").write_text(chart(bars, caption), "utf-8")
    rates = ". ".join(f"{bar.label}: {bar.rate:.1%} won" for bar in bars)
    text = f"{words}\n\n![{rates}.](charts/{name}.svg)"
    print(name, words, rates, flush=True)
    for path in NOTEBOOKS.glob("*.ipynb"):
        notebook = nbformat.read(path, 4)  # type: ignore[no-untyped-call]
        for cell in notebook.cells:
            if re.search(rf"\(charts/{name}\.svg\)$", cell.source):
                cell.source = text
                nbformat.write(notebook, path)  # type: ignore[no-untyped-call]


def main() -> None:
    (NOTEBOOKS / "charts").mkdir(exist_ok=True)
    for tip, rules in TIPS.items():
        _publish(tip, rules, *_tip(tip, rules))
    _publish("lost-deal", _LINKS, *_skipping_lost_deals())


if __name__ == "__main__":
    main()
