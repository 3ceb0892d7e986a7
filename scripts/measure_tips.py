"""Measure what each tip is worth: `python -m scripts.measure_tips links`, or with no name for every game.

It saves the figures in measured/, and redraws the notebooks' charts, so that no figure is copied by hand.
It also writes the package's figures, by which a habit is given its cost. After a change to what counts as a
broken tip, `--misses` counts those again and keeps the worths.
"""

from __future__ import annotations

import argparse
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

import solitaire_widget as sw
from scripts.charts import Bar, Chart, load, publish, save, worth
from solitaire_widget.coach.habits import worths
from solitaire_widget.coach.habits.ranking import tally
from solitaire_widget.coach.habits.summarise import counted_up
from solitaire_widget.coach.judge.tips import chances_in
from solitaire_widget.coach.simulation.confidence import rate_interval
from solitaire_widget.coach.simulation.results import Results
from solitaire_widget.core.engine import engine_of
from solitaire_widget.core.rules import Rules
from solitaire_widget.core.work import run_to_end

_DEALS_WITH_NO_CHART = 500


@dataclass(frozen=True)
class Study:
    """How one game's tips are measured."""

    rules: Rules
    deals: int
    games: Mapping[Rules, int]
    """The rules whose habits have costs of their own, and in how many games each tip's misses are counted."""
    other_rules: Mapping[str, Rules] = field(default_factory=dict)
    """For a tip that matters only under other options."""
    only: tuple[str, ...] = ()
    """The tips that the game's notebook teaches, where another game's teaches the rest."""
    games_for: Mapping[str, int] = field(default_factory=dict)
    """More for a tip that is seldom missed. 0 for one whose lack shows in no move, and so has no cost."""
    extras: Mapping[str, Callable[[Study, int], Chart]] = field(default_factory=dict)
    """Charts of lessons that are no tip of the coach's. Each is given the study and the processes to use."""

    def tips(self) -> dict[str, Rules]:
        names = self.only or sw.bots.coach.tips(self.rules)
        return {tip: self.other_rules.get(tip, self.rules) for tip in names}


@cache
def _results(rules: Rules, deals: int, jobs: int, *without: str) -> Results:
    return sw.simulate(rules, sw.bots.coach.without(*without), deals, n_jobs=jobs)


def _caption(rules: Rules, deals: int) -> str:
    return f"Won by the coach, with 95% intervals: {deals:,} deals of {engine_of(rules).title}"


def _tip(tip: str, rules: Rules, deals: int, jobs: int) -> Chart:
    having, lacking = _results(rules, deals, jobs), _results(rules, deals, jobs, tip)
    gain = having.compare(lacking)
    finding, exact = worth(gain.difference, *gain.interval)
    bars = [
        Bar("With the tip", having.win_rate, *having.interval),
        Bar("Without it", lacking.win_rate, *lacking.interval),
    ]
    print(rules.name, tip, exact, flush=True)
    return Chart(finding, bars, _caption(rules, deals), exact)


def _skipping_lost_deals(study: Study, jobs: int) -> Chart:
    results = _results(study.rules, study.deals, jobs)
    # The coach gives up before its first move exactly when the count shows that the deal is lost.
    played = [row["won"] for row in results.rows if row["moves"]]
    bars = [
        Bar("Deals that pass the count", sum(played) / len(played), *rate_interval(sum(played), len(played))),
        Bar("All deals", results.win_rate, *results.interval),
    ]
    spared = round(100 * (1 - len(played) / len(results.rows)))
    finding = f"This tip wins no extra game, but spares you about {spared} lost deals in 100."
    return Chart(finding, bars, _caption(study.rules, study.deals))


def _worth(study: Study, rules: Rules, tip: str, jobs: int) -> worths.Worth:
    deals = study.deals if study.tips().get(tip) == rules else _DEALS_WITH_NO_CHART
    gain = _results(rules, deals, jobs).compare(_results(rules, deals, jobs, tip))
    return worths.Worth(round(100 * gain.difference, 1), round(100 * gain.interval[0], 1), deals)


def _with_misses(found: worths.Worth, rules: Rules, tip: str, lesson: str, games: int) -> worths.Worth:
    results = sw.simulate(rules, sw.bots.coach.without(tip), games, progress=False)
    lines = (results.game(number).root.line()[1:] for number in range(games))
    counts = [counted_up(run_to_end(chances_in(rules, True, line))) for line in lines]
    chances, missed = tally((count for game in counts for count in game), lesson, {})
    print(rules.name, tip, f"missed in {missed} of {chances} chances", flush=True)
    return found._replace(games=sum(map(bool, counts)), chances=chances, missed=missed)


def _cost_habits(study: Study, jobs: int, keep_worths: bool) -> None:
    for rules, games in study.games.items():
        strategy, found = engine_of(rules).strategy, {}
        assert strategy is not None
        for name, tip in strategy.tips.items():
            known = worths.measured()[rules][tip.lesson] if keep_worths else _worth(study, rules, name, jobs)
            found[tip.lesson] = worths.Worth(known.wins, known.least, known.deals)
            if known.least > 0 and (number := study.games_for.get(name, games)):
                found[tip.lesson] = _with_misses(known, rules, name, tip.lesson, number)
        worths.write(worths.measured() | {rules: found})


_DRAW_THREE = sw.Klondike(draw=3)
STUDIES = {
    study.rules.name: study
    for study in (
        Study(sw.Klondike(), 4000, {sw.Klondike(): 20, _DRAW_THREE: 15}, {"plan-stock": _DRAW_THREE}),
        Study(sw.Links(), 10_000, {sw.Links(): 40}, extras={"lost-deal": _skipping_lost_deals}),
        Study(sw.Pyramid(), 3000, {sw.Pyramid(): 150}),
        Study(sw.KingTut(), 600, {sw.KingTut(): 40}, only=("draw-three",)),
        Study(sw.Spider(), 160, {sw.Spider(): 12}),
        Study(sw.TriPeaks(), 3000, {sw.TriPeaks(): 60}),
        Study(sw.FreeCell(), 600, {sw.FreeCell(): 120}, games_for={"empty-column": 360, "count-first": 0}),
    )
}


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", help=", ".join(STUDIES))
    parser.add_argument("--jobs", type=int, default=-1, help="how many processes; by default one a core")
    parser.add_argument("--misses", action="store_true", help="only count the misses again")
    options = parser.parse_args(arguments)
    if unknown := [game for game in options.games if game not in STUDIES]:
        parser.error(f"There is no study of {unknown[0]!r}. Choose from {', '.join(STUDIES)}.")
    for game in options.games or STUDIES:
        study = STUDIES[game]
        _cost_habits(study, options.jobs, options.misses)
        if options.misses:
            continue
        charts = {tip: _tip(tip, rules, study.deals, options.jobs) for tip, rules in study.tips().items()}
        save(game, charts | {name: chart(study, options.jobs) for name, chart in study.extras.items()})
        publish(load(game))


if __name__ == "__main__":
    main()
