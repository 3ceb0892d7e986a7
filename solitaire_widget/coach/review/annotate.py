"""Where did I go wrong?"""

from __future__ import annotations

from collections.abc import Generator, Sequence

from ...core.advice import Outcome, Reason
from ...core.engine import engine_of
from ...core.game import Game, history_of, is_own, waits_at
from ...core.moves import Move
from ...core.tree import Node
from ...core.unknown import WAITING, has_unknown
from ...core.work import as_share, with_progress
from ..judge.plans import planning
from ..judge.reasons import NO_CAUSE, against_tip, for_plan
from ..judge.tips import Chance, broken_tips, chances_in
from ..solve import check_game, solving
from .decisions import MarkedMove, is_decision, seen_at
from .faults import judge_a_few, judge_by_proof, judge_each
from .losing_move import excuse, why_lost
from .outlook import outlooks
from .questions import ask, ask_the_way, is_pointless
from .taking_over import Turn, play_on, turning_move, way_forward
from .words import (
    Say,
    comment_on,
    commonest_slips,
    counts_of,
    done_well,
    named_among,
    opening_of,
    summed_up,
    to_work_on,
    worst_first,
)

_MOST_QUESTIONS = 3
_NODES_FOR_THE_LINE = 80_000


def review(game: Game) -> Game:
    """A copy of the moves played so far, with notes on them. Give it to `replay`.

    Each move is judged on what could be seen at the time: `?!` is doubtful, `?` a mistake and `??` a bad one.
    The broken tip on which the game turned is doubtful too. Bad luck gets no mark. The three worst mistakes
    become questions. If the hints would still win from the last move, their line continues the game.
    """
    check_game(game, "review")
    return with_progress(reviewing(game), "Reviewing")


def reviewing(game: Game, asked: dict[Node, MarkedMove] | None = None) -> Generator[float | str, None, Game]:
    """`review`, pausing often to yield the share done, or an early finding in words.

    The mistakes that become questions are put in `asked`.
    """
    game, line = _played_line(game)
    engine, history = engine_of(game.rules), history_of(game)
    strategy, last = engine.strategy, line[-1]
    playing = engine.solver is not None and last.parent is not None and game.status != "won"
    # The quickest finding first.
    tips_win = playing and (yield from as_share(play_on(game, last.position), 0.0)).won
    stopped_early = Say.OPEN_WAY_FORWARD() if engine.exact else Say.WAY_FORWARD()
    if tips_win:
        yield _so_far(stopped_early)
    elif has_unknown(game.deal):
        pass  # The coach may only have come to an unknown card.
    elif playing and strategy and strategy.player:
        yield _so_far(Say.NO_WAY_FORWARD())
    elif playing and strategy and strategy.tips and not engine.exact:
        coach = yield from as_share(play_on(game, game.root.position), 0.0)
        yield _so_far(Say.COACH_WINS_DEAL() if coach.won else Say.COACH_LOSES_DEAL())
    verdicts = yield from as_share(outlooks(game, line), 0.01, 0.1)
    for node, verdict in zip(line, verdicts, strict=True):
        history.annotate(node, outlook=verdict, prospects=None, question=None, right=False)
    result = _result(game, line, verdicts)
    if engine.solver is None:
        history.append(game.root, comment=result.text)
        return game
    wins = verdicts.count("win")
    losing = line[wins] if wins and verdicts[wins : wins + 1] == ["loss"] else None
    if not tips_win:
        yield _so_far(result)
    way = None
    if playing and verdicts[-1] != "loss":
        way = yield from as_share(way_forward(game, last.position), 0.1)

    faults: dict[Node, MarkedMove] = {}
    if strategy:
        judging = judge_by_proof if strategy.exact else judge_a_few if strategy.player else judge_each
        faults = yield from judging(game, line, losing)
    own = [node for node in line if is_own(game, node)]
    chances = yield from as_share(chances_in(game.rules, game.auto, own), 0.6, 0.75)
    broke = [chance.node for chance in chances if chance.missed] if playing and not way else []
    if engine.exact:
        broke = []  # The very move that lost is known, and is the story to tell.
    if turn := (yield from as_share(turning_move(game, broke, losing), 0.75, 0.85)):
        faults.setdefault(turn.node, turn.fault)
    for node, fault in faults.items():
        _mark(game, node, fault, turn if turn and turn.node is node else None)
    mistakes = [node for node in worst_first(faults) if node.mark != "?!"][:_MOST_QUESTIONS]
    if asked is not None and not has_unknown(game.deal):  # They become puzzles, which need every card.
        asked.update({node: faults[node] for node in mistakes})
    for done, node in enumerate(mistakes):
        assert node.parent is not None
        asking = ask(game, node.parent, seen_at(game, node.parent), faults[node])
        yield from as_share(asking, 0.85 + 0.1 * done / len(mistakes))

    excused = (yield from as_share(_explain_loss(game, losing, losing in faults), 0.95)) if losing else None
    if way:
        yield from as_share(ask_the_way(game, last, way), 0.95)
        for node in line:
            history.annotate(node, outlook="win")
        result = stopped_early
    elif turn:
        result = _turned(game, turn, losing, verdicts[-1])
    elif verdicts[0] == "loss":
        result = (why_lost(game, game.root) or NO_CAUSE).after(result)
    elif engine.exact and losing:
        result = result.then(why_lost(game, losing))
    else:
        result = result.then(excused)
    _explain(game, game.root, result.text, result if verdicts[0] == "loss" else None)
    if strategy and strategy.all_luck:
        history.append(game.root, comment=strategy.all_luck)
    elif strategy and last.parent:
        yield from as_share(
            _sum_up(game, own, faults, chances, turn.node if turn else losing, bool(way)), 0.97
        )
    if not engine.exact:
        history.append(game.root, comment=(Say.NAMED_ONLY() if has_unknown(game.deal) else Say.PEEKED()).text)
    history.assisted.update(set(game.root.walk()).difference(line))
    return game


def _so_far(finding: Reason) -> str:
    return f"{finding.text} Now judging each move…"


def _turned(game: Game, turn: Turn, losing: Node | None, outlook: Outcome) -> Reason:
    turned = Say.TURNED(number=turn.node.depth, move=turn.node.move).then(
        against_tip(game.rules, turn.fault.rating.broken[0])
    )
    if losing and losing is not turn.node:
        return turned.then(Say.SOLVER_UNTIL(number=losing.depth))
    return turned.then(Say.SOLVER_STILL_WINS() if outlook == "win" else None)


def _sum_up(
    game: Game,
    own: Sequence[Node],
    faults: dict[Node, MarkedMove],
    chances: Sequence[Chance],
    named: Node | None,
    stopped_early: bool,
) -> Generator[None, None, None]:
    """The marked moves, the other broken tips, and what went well."""
    same = 0
    for node in own:
        assert node.parent is not None and node.move is not None
        if is_decision(seen := seen_at(game, node.parent), node.move) and node not in faults:
            same += (yield from planning(seen)).moves[:1] == (node.move,)
    strategy, slips = engine_of(game.rules).strategy, commonest_slips(chances, faults)
    for tip, nodes in slips.items():
        for node in named_among(nodes):
            yield from _explain_slip(game, node, tip)
    habits = to_work_on(game.rules, chances, slips)
    said = [summed_up(faults, named) if faults else None]
    if not (faults or habits):
        said = [Say.NO_OTHER_MISTAKE() if stopped_early else Say.NO_MISTAKE()]
        said += [Say.ONLY_SUSPECTS()] if strategy and strategy.player else []
    # A proved loss may break no tip, yet praise for free cells rings false after a cell has lost the game.
    praise = done_well(game.rules, () if faults and engine_of(game.rules).exact else chances, same)
    for paragraph in (said, [habits], [praise]):
        if words := " ".join(reason.text for reason in paragraph if reason):
            history_of(game).append(game.root, comment=words)
    if habits and not game.root.annotation.tip:
        history_of(game).annotate(game.root, tip=habits.tip)


def _explain_slip(game: Game, node: Node, tip: str) -> Generator[None, None, None]:
    """Whoever looks up a move that the summary names should find out what was wrong with it."""
    assert node.parent is not None and node.move is not None
    if node.mark or node.annotation.tip:
        return
    for broken in (yield from broken_tips(seen_at(game, node.parent), node.move)):
        if broken.tip == tip:
            history_of(game).append(node, comment=against_tip(game.rules, broken).text, tip=tip)


def _played_line(game: Game) -> tuple[Game, list[Node]]:
    game = game.copy()
    line = game.node.path() if game.node.parent else game.root.line()
    for node, after in zip(line, [*line[1:], None], strict=True):
        for other in set(node.children) - {after}:
            game.remove(other)
    if waits_at(game, line[-1]):
        if not line[1:]:
            raise ValueError(f"There is nothing to review yet. {WAITING}")
        game.remove(line.pop())  # What it led to is not known yet.
    game.goto(line[-1])
    game.tags["Title"] = f"Review: {game.tags.get('Title') or engine_of(game.rules).title}"
    return game, line


def _explain(game: Game, node: Node, words: str, cause: Reason | None) -> None:
    history_of(game).append(node, comment=words)
    if cause:
        history_of(game).append(node, arrows=cause.arrows, highlights=cause.highlights, tip=cause.tip or "")


def _mark(game: Game, node: Node, fault: MarkedMove, turn: Turn | None) -> None:
    """Explain a fault, and add the better move as a variation."""
    history, before, plan = history_of(game), node.parent, fault.rating.better
    assert before is not None
    seen = seen_at(game, before)
    history.annotate(node, mark=fault.mark)
    _explain(game, node, comment_on(fault, node, turn.cost if turn else None), fault.cause)
    # A cause may be about cards that do not show, such as those in the stock.
    moved = fault.rating.move.card, fault.rating.move.other
    history.append(node, highlights=[str(card) for card in moved if card])
    better = _add(game, before, opening_of(plan.moves))
    history.annotate(better, right=True, mark="" if is_pointless(seen, plan.moves[0]) else "!")
    words = Say.THIS_IS_BETTER().then(for_plan(seen, plan)).text
    history.annotate(better, comment=words, tip=node.annotation.tip)
    if counts := counts_of(fault.rating):
        history.append(better, comment=f"*{counts.text}*")
    if turn and turn.win:
        history.append(_add(game, before, turn.win), comment=Say.COACH_WINS().text)


def _add(game: Game, node: Node, moves: Sequence[Move]) -> Node:
    """Add a line, and give its first move."""
    first = last = history_of(game).add(node, moves[0])
    for move in moves[1:]:
        last = history_of(game).add(last, move)
    return first


def _result(game: Game, line: Sequence[Node], verdicts: Sequence[Outcome]) -> Reason:
    """What became of the game with the cards as they really lay."""
    if verdicts[-1] == "win":
        return Say.WON() if game.status == "won" else Say.WINNABLE()
    if (engine := engine_of(game.rules)).solver is None:
        return Say.NO_SOLVER(game=engine.title)
    if verdicts[0] == "loss":
        return Say.NEVER_WINNABLE()
    wins = verdicts.count("win")
    if wins and verdicts[wins] == "loss":
        return Say.WINNABLE_UNTIL(number=line[wins].depth, move=line[wins].move)
    if wins and "loss" in verdicts:
        return Say.LOST_BETWEEN(first=wins, last=verdicts.index("loss"))
    known = [(Say.WINNABLE_AFTER if wins > 1 else Say.DEAL_WINNABLE)(number=wins - 1)] if wins else []
    known += [Say.LOST_BY(number=verdicts.index("loss"))] if "loss" in verdicts else []
    if has_unknown(game.deal):
        return Say.DEPENDS().after(*known) if known else Say.DEPENDS()
    return Say.REST_UNKNOWN().after(*known) if known else Say.UNKNOWN()


def _explain_loss(game: Game, losing: Node, blamed: bool) -> Generator[None, None, Reason | None]:
    """Annotate the move that lost, add the solver's win, and give what the summary should add."""
    history, before = history_of(game), losing.parent
    assert before is not None
    win: list[Move] = []
    # The better move is the one that a person could have found, so it leads the win if it can.
    for start in [*(child.line()[-1] for child in before.children[1:2]), before]:
        if engine_of(game.rules).referee.won(start.position):
            break  # The coach's win is there already.
        search = solving(engine_of(game.rules), start.position, game.auto, nodes=_NODES_FOR_THE_LINE)
        if win := (yield from search).line:
            peeking = "" if engine_of(game.rules).exact else ", with the hidden cards in view"
            words = f"From here the solver wins{peeking}."
            history.append(_add(game, start, win), comment=words)
            break
    if blamed:
        return None
    verdict, cause = yield from excuse(game, losing, win)
    history.annotate(losing, mark="")
    _explain(game, losing, Say.LOST_HERE().then(verdict, cause).text, cause)
    return verdict
