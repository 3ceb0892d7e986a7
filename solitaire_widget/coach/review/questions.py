"""A mistake as an exercise: every other move gets its answer."""

from __future__ import annotations

import math
from collections.abc import Generator

from ...core.engine import referee_of
from ...core.game import Game, history_of
from ...core.moves import Move, is_routine, move_label
from ...core.referee import Seen
from ...core.tree import Node, Question
from ..judge.layouts import laid_out
from ..judge.plans import moves_in, seen_after, sensible_moves
from ..judge.rating import judge
from ..judge.reasons import NO_CAUSE, cause_of
from ..judge.trial import player_of
from .decisions import MarkedMove, is_decision, seen_at
from .taking_over import WayForward, play_on
from .words import Say

PUT_OFF = "That does no harm, but the choice is still to be made."


def ask(game: Game, before: Node, seen: Seen, fault: MarkedMove) -> Generator[None, None, None]:
    """Put a question on `before`. The better move is there already, as a variation."""
    history, played, better = history_of(game), fault.rating.move, fault.rating.better.moves[0]
    replies = [(played, (fault.cause or NO_CAUSE).text)]
    for move, reply in (yield from other_replies(seen, played, better)).items():
        if reply:
            replies.append((move, reply))
        else:
            node = history.add(before, move)
            history.annotate(node, right=True)
            history.append(
                node, comment=f"This is fine too. The coach would start with {move_label(better)}."
            )
    prompt = f"{move_label(played)} was played here, and it was a mistake. Find a better move."
    history.annotate(before, question=Question(prompt, tuple(replies)))


def ask_the_way(game: Game, stop: Node, way: WayForward) -> Generator[None, None, None]:
    """Continue the game with a win, and ask for its first move; after draws to a known card, for that too."""
    history, node, drawing = history_of(game), stop, False
    for move, reason in way.hints:
        before, seen = node, seen_at(game, node)
        node = history.add(before, move)
        to_a_card = is_routine(move) and seen_after(seen, move) is not None
        if before is stop or (drawing and not is_routine(move)):
            prompt = Say.FIND_THE_WAY() if before is stop else Say.NOW_FIND_IT()
            clue = Say.LOOK_IN_STOCK() if to_a_card else Say.LOOK_AT(card=move.card) if move.card else None
            history.annotate(before, question=Question(prompt.text, (), Say.NOT_THE_WAY().then(clue).text))
            history.annotate(node, right=True, comment=(Say.IN_THE_STOCK() if to_a_card else reason).text)
            yield from _add_equals(game, before, move)
        drawing = to_a_card and (drawing or before is stop)
        if not is_routine(move):
            history.annotate(node, comment=reason.text, tip=reason.tip or "")
    if way.rest:
        history.append(node, comment=Say.COACH_WINS().text)
    for move in way.rest:
        node = history.add(node, move)
    history.append(node, comment=Say.COACH_WON().text)


def _add_equals(game: Game, before: Node, hint: Move) -> Generator[None, None, None]:
    """Any other move of a card is a right answer too, if the judge clears it and the coach wins after it."""
    history, seen = history_of(game), seen_at(game, before)
    for move in sensible_moves(seen):
        if move == hint or is_routine(move) or (yield from _objection(seen, move, None)):
            continue
        position = referee_of(game.rules).after(before.position, move, game.auto)
        if not puts_off(seen, move, hint, hint) and (yield from play_on(game, position)).won:
            comment = Say.ALSO_A_WAY(move=hint).text
            history.annotate(history.add(before, move), right=True, comment=comment)


def other_replies(seen: Seen, played: Move, better: Move) -> Generator[None, None, dict[Move, str]]:
    """What to say to each of the other legal moves: nothing, if it is right too."""
    replies = {}
    for move in moves_in(seen):
        if move not in (played, better):
            objection = yield from _objection(seen, move, played)
            replies[move] = objection or (PUT_OFF if puts_off(seen, move, played, better) else "")
    return replies


def is_pointless(seen: Seen, move: Move) -> bool:
    """Whether the judge leaves a move out, and not just because another is the same but for its place."""
    return not any((other.kind, other.card) == (move.kind, move.card) for other in sensible_moves(seen))


def puts_off(seen: Seen, move: Move, played: Move, better: Move) -> bool:
    """Whether a sound move leaves the choice between `played` and `better` as open as it was."""
    if is_routine(move) and not is_decision(seen, move):
        return True
    after = seen_after(seen, move)
    if after is None and not is_routine(move):
        return False  # To turn a card over is progress of its own.
    if after and move.card != better.card and any(seen_after(after, m) == seen for m in moves_in(after)):
        return True
    referee = referee_of(seen.rules)
    return {played, better} <= set(referee.legal_moves(referee.after(laid_out(seen), move, seen.auto)))


def _objection(seen: Seen, move: Move, played: Move | None) -> Generator[None, None, str]:
    """Nothing for a sound move."""
    if player := player_of(seen.rules):
        # Playing on from every move would take too long, so only those that look level with the best pass.
        yield
        level = player.regret(seen, move) < min(
            player.slight, player.regret(seen, played) / 2 if played else math.inf
        )
        return (
            "" if level else "The coach has not played on from that move, but another looks stronger to it."
        )
    if is_pointless(seen, move):
        return PUT_OFF
    if not is_decision(seen, move):
        return ""
    rating = yield from judge(seen, move)
    if rating.verdict in ("best", "fine"):
        return ""
    if rating.verdict == "can't tell":
        return "The coach cannot tell whether that is any better. Another move clearly is."
    verdict = "That is a mistake too." if rating.verdict == "mistake" else "That is doubtful."
    return f"{verdict} {(cause_of(seen, rating) or NO_CAUSE).text}"
