"""Where did I go wrong?"""

from __future__ import annotations

from collections.abc import Generator, Sequence
from itertools import pairwise

from ...core.advice import Outcome, Reason
from ...core.engine import engine_of
from ...core.game import Game, history_of
from ...core.moves import Move, move_label
from ...core.referee import Seen
from ...core.tree import FAULTS, Node
from ...core.work import as_share, with_progress
from ..judge.reasons import NO_CAUSE
from ..judge.trial import player_of
from ..solve import PEEKED, check_game, solving
from .decisions import MarkedMove, all_known, fault_in, glance, is_decision
from .losing_move import excuse, why_lost
from .outlook import outlooks
from .questions import ask, is_pointless
from .suspects import falls_behind, landmarks, prospects_at, regret_of, suspects
from .words import Say, comment_on, opening_of, summed_up, worst_first

_MOST_QUESTIONS = 3
_NODES_FOR_THE_LINE = 80_000


def review(game: Game) -> Game:
    """A copy of the moves played so far, with notes on them. Give it to `replay`.

    Each move is judged on what could be seen at the time: `?!` is doubtful, `?` a mistake and `??` a bad one.
    Bad luck gets no mark. The three worst mistakes become questions.
    """
    check_game(game, "review")
    return with_progress(reviewing(game), "Reviewing")


def reviewing(game: Game, asked: dict[Node, MarkedMove] | None = None) -> Generator[float | str, None, Game]:
    """`review`, pausing often to yield the share done, or an early finding in words.

    The mistakes that become questions are put in `asked`.
    """
    game, line = _played_line(game)
    engine, history = engine_of(game.rules), history_of(game)
    verdicts = yield from as_share(outlooks(game, line), 0.01, 0.1)
    for node, verdict in zip(line, verdicts, strict=True):
        history.annotate(node, outlook=verdict, prospects=None, question=None, right=False)
    if engine.solver is None:
        history.append(game.root, comment=_result(game, line, verdicts).text)
        return game
    wins = verdicts.count("win")
    losing = line[wins] if wins and verdicts[wins : wins + 1] == ["loss"] else None
    result = _result(game, line, verdicts)
    yield f"{result.text} Now judging each move…"

    plays_on = player_of(game.rules) is not None
    faults = yield from (_judge_a_few if plays_on else _judge_each)(game, line, losing)
    for node, fault in faults.items():
        _mark(game, node, fault)
    mistakes = [node for node in worst_first(faults) if node.mark != "?!"][:_MOST_QUESTIONS]
    if asked is not None:
        asked.update({node: faults[node] for node in mistakes})
    for done, node in enumerate(mistakes):
        assert node.parent is not None
        asking = ask(game, node.parent, _seen(game, node.parent), faults[node])
        yield from as_share(asking, 0.8 + 0.15 * done / len(mistakes))

    if verdicts[0] == "loss":
        proof = (why_lost(game, game.root) or NO_CAUSE).after(result)
        _explain(game, game.root, proof.text, proof)
    else:
        if losing:
            result = result.then((yield from as_share(_explain_loss(game, losing, losing in faults), 0.95)))
        history.append(game.root, comment=result.text)
    judged = ""
    if engine.strategy and engine.strategy.all_luck:
        judged = engine.strategy.all_luck
    elif engine.strategy and len(line) > 1:
        judged = summed_up(faults, losing).then(Say.ONLY_SUSPECTS() if plays_on else None).text
    history.append(game.root, comment=f"{judged} {PEEKED}".strip())
    return game


def _played_line(game: Game) -> tuple[Game, list[Node]]:
    game = game.copy()
    line = game.node.path() if game.node.parent else game.root.line()
    for node, after in zip(line, [*line[1:], None], strict=True):
        for other in set(node.children) - {after}:
            game.remove(other)
    game.goto(line[-1])
    game.tags["Title"] = f"Review: {game.tags.get('Title') or engine_of(game.rules).title}"
    return game, line


def _seen(game: Game, node: Node) -> Seen:
    seen: Seen = engine_of(game.rules).referee.seen(node.position, game.auto)
    return seen


def _judge_each(
    game: Game, line: Sequence[Node], losing: Node | None
) -> Generator[float | str, None, dict[Node, MarkedMove]]:
    """Find the faults. On the way, note the prospects at each decision, after each fault and at the ends."""
    faults: dict[Node, MarkedMove] = {}
    if engine_of(game.rules).strategy is None:
        return faults
    for node, after in zip(line, [*line[1:], None], strict=True):
        seen, done = _seen(game, node), 0.1 + 0.7 * node.depth / len(line)
        move = after.move if after and after.move and is_decision(seen, after.move) else None
        yield done
        if not (move or node in faults or node in (line[0], line[-1])):
            continue
        prospects, risky = yield from as_share(glance(seen, move), done)
        if not prospects and node.annotation.outlook == "win" and all_known(seen):
            prospects = 100  # The outlook comes from a longer search.
        history_of(game).annotate(node, prospects=prospects)
        risky = risky or after is losing
        if after and move and risky and (fault := (yield from as_share(fault_in(seen, move), done))):
            faults[after] = fault
            if worst_first(faults)[0] is after:
                yield _early_finding(after, fault)
    return faults


def _judge_a_few(
    game: Game, line: Sequence[Node], losing: Node | None
) -> Generator[float | str, None, dict[Node, MarkedMove]]:
    """`_judge_each`, for a game that is judged by playing on."""
    regrets: dict[Node, float] = {}
    for node, after in pairwise(line):
        yield 0.1 + 0.1 * node.depth / len(line)
        if after.move and (regret := regret_of(_seen(game, node), after.move)):
            regrets[after] = regret
    prospects: dict[Node, int] = {}
    for node in landmarks(line):
        measuring = prospects_at(_seen(game, node))
        prospects[node] = yield from as_share(measuring, 0.2 + 0.2 * node.depth / len(line))
    faults: dict[Node, MarkedMove] = {}
    chosen = list(dict.fromkeys([*suspects(regrets, prospects), *filter(None, [losing])]))
    for number, after in enumerate(chosen):
        assert after.parent is not None and after.move is not None
        seen, done = _seen(game, after.parent), 0.4 + 0.4 * number / len(chosen)
        if not (after is losing or (yield from as_share(falls_behind(seen, after.move), done))):
            continue
        if fault := (yield from as_share(fault_in(seen, after.move), done)):
            faults[after] = fault
            if worst_first(faults)[0] is after:
                yield _early_finding(after, fault)
            for node in (after.parent, after):
                prospects[node] = yield from as_share(prospects_at(_seen(game, node)), done)
    for node, height in prospects.items():
        history_of(game).annotate(node, prospects=height)
    return dict(sorted(faults.items(), key=lambda item: item[0].depth))


def _early_finding(node: Node, fault: MarkedMove) -> str:
    found = f"Move {node.depth} ({move_label(fault.rating.move)}) was **{FAULTS[fault.mark]}**."
    return f"{found} {(fault.cause or NO_CAUSE).text}\n\nJudging the other moves…"


def _explain(game: Game, node: Node, words: str, cause: Reason | None) -> None:
    history_of(game).append(node, comment=words)
    if cause:
        history_of(game).append(node, arrows=cause.arrows, highlights=cause.highlights, tip=cause.tip or "")


def _mark(game: Game, node: Node, fault: MarkedMove) -> None:
    """Explain a fault, and add the better move as a variation."""
    history, before, plan = history_of(game), node.parent, fault.rating.better.moves
    assert before is not None
    history.annotate(node, mark=fault.mark)
    _explain(game, node, comment_on(fault, node), fault.cause)
    # A cause may be about cards that do not show, such as those in the stock.
    moved = fault.rating.move.card, fault.rating.move.other
    history.append(node, highlights=[str(card) for card in moved if card])
    better = later = history.add(before, plan[0])
    for move in opening_of(plan)[1:]:
        later = history.add(later, move)
    history.annotate(better, right=True, mark="" if is_pointless(_seen(game, before), plan[0]) else "!")
    played = move_label(fault.rating.move)
    words = f"This is better than {played}." + (
        f" What was wrong with that: {fault.cause.text}" if fault.cause else ""
    )
    history.annotate(better, comment=words, tip=node.annotation.tip)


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
    known = [(Say.WINNABLE_AFTER if wins > 1 else Say.DEAL_WINNABLE)(number=wins - 1)] if wins else []
    known += [Say.LOST_BY(number=verdicts.index("loss"))] if "loss" in verdicts else []
    return Say.REST_UNKNOWN().after(*known) if known else Say.UNKNOWN()


def _explain_loss(game: Game, losing: Node, blamed: bool) -> Generator[None, None, Reason | None]:
    """Annotate the move that lost, add the solver's win, and give what the summary should add."""
    history, before = history_of(game), losing.parent
    assert before is not None
    win: list[Move] = []
    # The better move is the one that a person could have found, so it leads the win if it can.
    for start in [*(child.line()[-1] for child in before.children[1:2]), before]:
        search = solving(engine_of(game.rules), start.position, game.auto, nodes=_NODES_FOR_THE_LINE)
        if win := (yield from search).line:
            first = node = history.add(start, win[0])
            for move in win[1:]:
                node = history.add(node, move)
            history.append(first, comment="From here the solver wins, with the hidden cards in view.")
            break
    if blamed:
        return None
    verdict, cause = yield from excuse(game, losing, win)
    history.annotate(losing, mark="")
    _explain(game, losing, Say.LOST_HERE().then(verdict, cause).text, cause)
    return verdict
