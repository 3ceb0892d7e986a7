"""Finding the moves of a game that the counts blame, and noting its prospects on the way."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from itertools import groupby, pairwise

from ...core.game import Game, history_of
from ...core.moves import move_label
from ...core.tree import FAULTS, Node
from ...core.work import as_share
from ..judge.layouts import unseen
from ..judge.rating import judge
from ..judge.reasons import NO_CAUSE, cause_of
from .decisions import MarkedMove, all_known, fault_in, glances, is_decision, seen_at
from .suspects import falls_behind, landmarks, prospects_at, regret_of, suspects
from .words import worst_first


def judge_each(
    game: Game, line: Sequence[Node], losing: Node | None
) -> Generator[float | str, None, dict[Node, MarkedMove]]:
    """The prospects are noted at each decision, after the losing move and at the ends."""
    faults: dict[Node, MarkedMove] = {}
    steps = []
    for node, after in zip(line, [*line[1:], None], strict=True):
        seen = seen_at(game, node)
        move = after.move if after and after.move and is_decision(seen, after.move) else None
        if move or node in (line[0], losing, line[-1]):
            steps.append((node, after, seen, move))
    for _, group in groupby(steps, lambda step: len(unseen(step[2]))):
        run = list(group)
        done = 0.1 + 0.5 * run[0][0].depth / len(line)
        looks = yield from as_share(glances([(seen, move) for _, _, seen, move in run]), done)
        for (node, after, seen, move), (prospects, risky) in zip(run, looks, strict=True):
            if not prospects and node.annotation.outlook == "win" and all_known(seen):
                prospects = 100  # The outlook comes from a longer search.
            history_of(game).annotate(node, prospects=prospects)
            if not (after and move and (risky or after is losing)):
                continue
            if fault := (yield from as_share(fault_in(seen, move), done)):
                faults[after] = fault
                (look,) = yield from as_share(glances([(seen_at(game, after), None)]), done)
                history_of(game).annotate(after, prospects=look.prospects)
                if worst_first(faults)[0] is after:
                    yield _early_finding(after, fault)
    return faults


def judge_by_proof(
    game: Game, line: Sequence[Node], losing: Node | None
) -> Generator[float | str, None, dict[Node, MarkedMove]]:
    """`judge_each`, for a game that hides no card. Its outlooks are the verdicts."""
    for node in line:
        history_of(game).annotate(node, prospects={"win": 100, "loss": 0}.get(node.annotation.outlook))
    if losing is None:
        return {}
    assert losing.parent is not None and losing.move is not None
    seen = seen_at(game, losing.parent)
    rating = yield from as_share(judge(seen, losing.move), 0.1)
    # The judge's own search is shorter, and may not reach the proof.
    rating = rating._replace(verdict="mistake", thrown_away=1)
    fault = MarkedMove("??", rating, cause_of(seen, rating))
    yield _early_finding(losing, fault)
    return {losing: fault}


def judge_a_few(
    game: Game, line: Sequence[Node], losing: Node | None
) -> Generator[float | str, None, dict[Node, MarkedMove]]:
    """`judge_each`, for a game that is judged by playing on."""
    regrets: dict[Node, float] = {}
    for node, after in pairwise(line):
        yield 0.1 + 0.1 * node.depth / len(line)
        if after.move and (regret := regret_of(seen_at(game, node), after.move)):
            regrets[after] = regret
    prospects: dict[Node, int] = {}
    for node in landmarks(line):
        measuring = prospects_at(seen_at(game, node))
        prospects[node] = yield from as_share(measuring, 0.2 + 0.2 * node.depth / len(line))
    faults: dict[Node, MarkedMove] = {}
    chosen = list(dict.fromkeys([*suspects(regrets, prospects), *filter(None, [losing])]))
    for number, after in enumerate(chosen):
        assert after.parent is not None and after.move is not None
        seen, done = seen_at(game, after.parent), 0.4 + 0.2 * number / len(chosen)
        if not (after is losing or (yield from as_share(falls_behind(seen, after.move), done))):
            continue
        if fault := (yield from as_share(fault_in(seen, after.move), done)):
            faults[after] = fault
            if worst_first(faults)[0] is after:
                yield _early_finding(after, fault)
            for node in (after.parent, after):
                prospects[node] = yield from as_share(prospects_at(seen_at(game, node)), done)
    for node, height in prospects.items():
        history_of(game).annotate(node, prospects=height)
    return dict(sorted(faults.items(), key=lambda item: item[0].depth))


def _early_finding(node: Node, fault: MarkedMove) -> str:
    found = f"Move {node.depth} ({move_label(fault.rating.move)}) was **{FAULTS[fault.mark]}**."
    return f"{found} {(fault.cause or NO_CAUSE).text}\n\nJudging the other moves…"
