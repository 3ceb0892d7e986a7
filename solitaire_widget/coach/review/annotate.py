"""Where did I go wrong?"""

from __future__ import annotations

from collections.abc import Generator, Sequence

from ...core.advice import Outcome
from ...core.engine import engine_of
from ...core.game import Game, history_of
from ...core.moves import Move, move_label
from ...core.tree import Node, Question
from ..hint import advise
from ..solve import PEEKED, check_game, outcome_of, solving
from ..work import as_share, with_progress
from .luck import Trial, trial
from .outlook import outlooks

_NODES_FOR_THE_LINE, _NODES_FOR_AN_ANSWER = 80_000, 4000


def review(game: Game) -> Game:
    """A copy of the moves played so far, with notes that show where a win was lost. Give it to `replay`.

    The losing move is marked `??` if its risk could be seen at the time. Bad luck gets no mark.
    """
    check_game(game, "review")
    return with_progress(reviewing(game), "Reviewing")


def reviewing(game: Game) -> Generator[float, None, Game]:
    """`review`, pausing often to yield the share done."""
    game = game.copy()
    line = game.node.path() if game.node.parent else game.root.line()
    for node, after in zip(line, [*line[1:], None], strict=True):
        for other in set(node.children) - {after}:
            game.remove(other)
    game.goto(line[-1])
    game.tags["Title"] = f"Review: {game.tags.get('Title') or engine_of(game.rules).title}"
    verdicts = yield from as_share(outlooks(game, line), 0.01, 0.4)
    for node, verdict in zip(line, verdicts, strict=True):
        history_of(game).annotate(node, outlook=verdict, question=None)
    wins = verdicts.count("win")
    if wins and verdicts[wins : wins + 1] == ["loss"]:
        summary = yield from _turning_point(game, line[wins - 1], line[wins])
    else:
        summary = _summary(game, verdicts)
    _comment(game, line[0], f"{summary} {PEEKED}" if engine_of(game.rules).solver else summary)
    return game


def _comment(game: Game, node: Node, words: str) -> None:
    history_of(game).annotate(node, comment=f"{node.comment}\n\n{words}".strip())


def _summary(game: Game, verdicts: Sequence[Outcome]) -> str:
    """For a game in which no one move is proved to have lost it."""
    if verdicts[-1] == "win":
        return (
            "You won, so no move threw the game away."
            if game.status == "won"
            else ("No move has thrown the game away: it can still be won.")
        )
    if (engine := engine_of(game.rules)).solver is None:
        return f"{engine.title} has no solver, so no move is blamed."
    if verdicts[0] == "loss":
        return "This deal was never winnable. No play could have saved it."
    wins = verdicts.count("win")
    known = [f"The game could still be won after move {wins - 1}."] if wins > 1 else []
    known += ["The deal could be won."] if wins == 1 else []
    known += [f"It was lost by move {verdicts.index('loss')}."] if "loss" in verdicts else []
    return " ".join([*known, "For the rest, the solver could not tell, so no move is blamed."])


def _turning_point(game: Game, before: Node, after: Node) -> Generator[float, None, str]:
    """Annotate the losing move, and give the summary."""
    engine, position, played = engine_of(game.rules), before.position, after.move
    assert played is not None
    moves = engine.referee.legal_moves(position)
    outcomes: dict[Move, Outcome] = {played: "loss"}
    for done, move in enumerate(moves):
        if move != played:
            search = outcome_of(
                engine, engine.referee.after(position, move, game.auto), game.auto, _NODES_FOR_AN_ANSWER
            )
            outcomes[move] = yield from as_share(search, 0.4 + 0.1 * done / len(moves))

    # The hint's move is the one that a person could have found, so it leads the win if it can.
    advice = advise(engine.referee.seen(position, game.auto), moves)
    hinted = [advice.move] if advice.move and outcomes[advice.move] == "win" else []
    start = engine.referee.after(position, hinted[0], game.auto) if hinted else position
    solution = yield from as_share(solving(engine, start, game.auto, nodes=_NODES_FOR_THE_LINE), 0.5)
    better, *rest = [*hinted, *solution.line]
    outcomes[better] = "win"
    node = history_of(game).add(before, better)
    _comment(game, node, f"This keeps the win. {advice.reason}" if hinted else "This keeps the win.")
    for move in rest:
        node = history_of(game).add(node, move)
    for move in moves:
        if outcomes[move] == "win":
            node = history_of(game).add(before, move)
            history_of(game).annotate(node, mark="!", comment=node.comment or "This keeps the win too.")

    unsure = "The solver could not tell whether that wins. Another move is proved to."
    replies = [(played, "That is the move from the game.")]
    replies += [(move, unsure) for move in moves if outcomes[move] == "unknown"]
    prompt = f"{move_label(played)} was played here, and it loses. Find a better move."
    history_of(game).annotate(before, question=Question(prompt, tuple(replies), "That loses too."))

    tried = yield from as_share(trial(engine, position, game.auto, played, better), 0.55, 1)
    foreseeable = tried is None or tried.foreseeable
    history_of(game).annotate(after, mark="??" if foreseeable else "")
    verdict = _verdict(tried)
    _comment(game, after, f"This move loses the game. {verdict} {_evidence(tried, played, better)}")
    return f"The game could be won until move {after.depth}, {move_label(played)}. {verdict}"


def _verdict(tried: Trial | None) -> str:
    if tried is None or tried.foreseeable:
        return "That was a **mistake** that could be seen at the time."
    if tried.too_few:
        return "The solver could not tell whether that was a mistake or bad luck."
    return "That was mostly **bad luck** in the hidden cards."


def _evidence(tried: Trial | None, played: Move, better: Move) -> str:
    if tried is None:
        return "The place of every card was known by then."
    if tried.too_few:
        return ""
    return (
        f"With the unseen cards dealt in {tried.tries} other ways, the game could be won in "
        f"{tried.played_wins} after {move_label(played)}, "
        f"and in {tried.better_wins} after {move_label(better)}."
    )
