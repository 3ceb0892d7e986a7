"""Measure what each tip is worth: `python -m scripts.measure_tips`.

It saves the figures in charts.json, and redraws the notebooks' charts, so that no figure is copied by hand.
"""

from __future__ import annotations

from functools import cache

import solitaire_widget as sw
from scripts.charts import Bar, Chart, publish, save, worth
from solitaire_widget.coach.simulation.intervals import rate_interval
from solitaire_widget.coach.simulation.results import Results
from solitaire_widget.core.engine import engine_of
from solitaire_widget.core.rules import Rules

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


def _caption(rules: Rules) -> str:
    return f"Won by the coach, with 95% intervals: {_GAMES[rules.name]:,} deals of {engine_of(rules).title}"


def _tip(tip: str, rules: Rules) -> Chart:
    having, lacking = _results(rules), _results(rules, tip)
    gain = having.compare(lacking)
    finding, exact = worth(gain.difference, *gain.interval)
    bars = [
        Bar("With the tip", having.win_rate, *having.interval),
        Bar("Without it", lacking.win_rate, *lacking.interval),
    ]
    print(tip, exact, flush=True)
    return Chart(finding, bars, _caption(rules), exact)


def _skipping_lost_deals() -> Chart:
    results = _results(_LINKS)
    # The coach gives up before its first move exactly when the count shows that the deal is lost.
    played = [row["won"] for row in results.rows if row["moves"]]
    bars = [
        Bar("Deals that pass the count", sum(played) / len(played), *rate_interval(sum(played), len(played))),
        Bar("All deals", results.win_rate, *results.interval),
    ]
    spared = round(100 * (1 - len(played) / len(results.rows)))
    finding = f"This tip wins no extra game, but spares you about {spared} lost deals in 100."
    return Chart(finding, bars, _caption(_LINKS))


def main() -> None:
    charts = {tip: _tip(tip, rules) for tip, rules in TIPS.items()}
    charts["lost-deal"] = _skipping_lost_deals()
    save(charts)
    publish(charts)


if __name__ == "__main__":
    main()
