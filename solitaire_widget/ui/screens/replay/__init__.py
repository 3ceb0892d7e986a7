"""Stepping through an annotated game, answering its questions, and trying one's own lines.

`replay` is of the game below.
"""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from ....coach.judge.trial import player_of
from ....coach.review.questions import PUT_OFF
from ....core.cards import is_unknown
from ....core.engine import engine_of, referee_of
from ....core.game import Game, bare_copy, history_of
from ....core.moves import Move, is_routine, move_label
from ....core.tree import PLAIN, Annotation, Node
from ....records.files import dumps
from ...session.panel import Button, Choice, Message, Panel, Switch
from ...session.screen import NOT_HERE, Context, Screen
from ...storage.games import OpenGame, RecentGames
from .findings import Findings, still_in_play, stop_in
from .graph import graph_of
from .move_list import folds_on, heading, is_right, is_wrong, move_picker, title_of

_SPEEDS = {"Slow": 1800, "Normal": 700, "Fast": 150}
_READING = 45  # Milliseconds for each character of a comment, at normal speed.


def _naming(move: Move, reply: str) -> str:
    """A reply that names its move once."""
    label = move_label(move)
    return reply if label in reply and not is_routine(move) else f"{label}: {reply}"


def open_screen(context: Context, path: str, game: Game | None = None) -> Screen:
    # A replay can show the hidden cards, so only of a game whose record is on offer: never homework.
    if game is None and context.below and context.below.record():
        game = context.below.game
    if game is None:
        raise ValueError(NOT_HERE)
    return Replay(context, game)


class Replay(Screen):
    """Works on a copy, so the game given never changes."""

    back = "Replay", "Back to the replay"
    shareable = True

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context, game.copy())
        self._autoplay, self._speed, self._hidden = False, 1, False
        self._recent = RecentGames(self.storage)
        self._own: OpenGame | None = None
        self._begin()

    def _begin(self) -> None:
        """Take the game on the table as the written one, and go to its start."""
        game = self.game
        self._record, self._at = dumps(game), game.root
        game.goto(game.root)
        self._written = set(game.root.walk())
        line = game.root.line()
        self._main = stop.path() if (stop := stop_in(line)) else line
        self._graph = graph_of(self._main, player_of(game.rules) is not None, engine_of(game.rules).exact)
        self._findings = Findings(line, self._visit, self._pose) if self._graph else None
        self._posed: Node | None = None
        self._explaining: Message | None = None
        self._answered: set[Node] = set()

    def record(self) -> str:
        on_own_line = self.game.node not in self._written
        return dumps(self.game) if on_own_line else self._record

    def save(self) -> None:
        if self._own:
            self._recent.keep(self._own)

    def play_own(self, move: Move) -> None:
        """A move that answers no question. A line of the learner's own is kept among the recent games."""
        self._follow(move)
        game = self.game
        if game.node in self._written:
            return
        if self._own is None:
            start = bare_copy(game)
            start.tags["Title"] = f"Your line in: {title_of(self.game)}"
            self._own = OpenGame(start, counts=False)
        self._own.game.restart()
        for played in game.moves:
            self._own.game.play(played)

    def play_answer(self, move: Move) -> None:
        """A right answer to the question."""
        only = len(self._answers(self.game.node)) == 1
        self._answered.add(self.game.node)
        self._follow(move)
        self.note = Message("**Yes**, that is the move." if only else "**Yes**, that is a good move.", "good")

    def play(self, move: Move) -> None:
        self._autoplay = False
        node = self.game.node
        child = node.child(move)
        question = node.annotation.question
        if question is None or not self._asking(node):
            self.play_own(move)
        elif child in self._answers(node):
            self.play_answer(move)
        else:
            self._posed = node
            written = child.comment if child and child.mark in ("?", "??") else ""
            reply = dict(question.replies).get(move) or written or question.otherwise
            anyway = Button("anyway", "Play it anyway", partial(self.play_own, move))
            # A review draws a mistake's cause for the table as it is now.
            drawn = child.annotation if child and self._findings and is_wrong(child) else PLAIN
            self.note = Message(
                _naming(move, reply or "That is legal, but not the move here. Try another."),
                "info" if reply == PUT_OFF else "bad",
                drawn.arrows,
                drawn.highlights,
                offers=[anyway],
            )
            self._explaining = self.note if drawn is not PLAIN and child is node.children[0] else None

    def panel(self) -> Panel:
        game, node = self.game, self.game.node
        notes = self._notes(node)
        question = node.annotation.question if self._asking(node) and not self._waiting(node) else None
        words = [notes.comment, f"**{question.prompt}**" if question else ""]
        if node not in self._written:
            words = ["This is your own line."]
        if self._hidden:
            cards = referee_of(game.rules).deal_of(game.position).stock
            stock = " ".join("?" if is_unknown(card) else card.label for card in cards)
            words.append(stock and f"*Stock, next card first:* {stock}")
        note = replace(
            self.note,
            arrows=self.note.arrows or notes.arrows,
            highlights=self.note.highlights or notes.highlights,
            offers=[*self.note.offers, *self._offers(node)],
        )
        pause = list(_SPEEDS.values())[self._speed]
        pause += len(notes.comment) * _READING * pause // _SPEEDS["Normal"]
        where = heading(node, own=node not in self._written)
        return Panel(
            "replay",
            title_of(self.game),
            (self._findings.heading(node) if self._findings and question else "") or where,
            note,
            self._bar(node),
            text="\n\n".join(filter(None, words)),
            menu={"game": self._options()},
            pickers=[move_picker(game, self._leap, self._asking, self._written), self._slider()],
            banner="Won" if referee_of(game.rules).won(game.position) else "",
            tick=(pause, self._play_on) if self._autoplay else None,
            show_hidden=self._hidden,
            files="save",
            graph=self._graph,
        )

    def _answers(self, node: Node) -> list[Node]:
        return [child for child in node.children if child in self._written and is_right(child)]

    def _asking(self, node: Node) -> bool:
        return (
            node.annotation.question is not None and node not in self._answered and bool(self._answers(node))
        )

    def _waiting(self, node: Node) -> bool:
        """Whether a review holds its question back, since the comment on show is about another move."""
        crowded = self._findings is not None and self._findings.is_crowded(node)
        return crowded and self._asking(node) and node is not self._posed

    def _notes(self, node: Node) -> Annotation:
        """What to show of the present move's notes. A review speaks of one move at a time."""
        if self._findings is None:
            return node.annotation
        if self._explaining is self.note or (node is self._posed and self._findings.is_crowded(node)):
            return PLAIN
        return still_in_play(self.game)

    def _next(self, node: Node) -> Node | None:
        """The next move, which is never one of the learner's own unless they are on their own line."""
        later = [child for child in node.children if child in self._written or node not in self._written]
        return later[0] if later else None

    def _tip(self, node: Node) -> str:
        """The lesson for what is on show: the cause of the next move's fault, or else this move's comment."""
        return (node.children[0].annotation if self._explaining is self.note else self._notes(node)).tip

    def _open_lesson(self, name: str) -> None:
        self._autoplay = False
        try:
            self.context.push(f"lesson/{name}")
        except ValueError as error:  # A record may name any lesson.
            self.note = Message(str(error), "bad")

    def _offers(self, node: Node) -> list[Button]:
        asking, waiting = self._asking(node), self._waiting(node)
        offers = self._findings.offers(node, asking, waiting) if self._findings else []
        if self._explaining is self.note:
            offers = [offer for offer in offers if offer.id != "why"]
        if tip := self._tip(node):
            offers.append(Button("lesson", "Open the lesson", partial(self._open_lesson, tip)))
        # A review may have many right answers, and the first is the best.
        most = 1 if self._findings else 4
        if asking and not waiting:
            offers.append(Button("answer", "Show the answer", partial(self._pass, self._answers(node)[0])))
            # Past where the player stopped, the only move to skip to is the answer.
            if not (self._findings and node.depth >= self._main[-1].depth):
                offers.append(Button("skip", "Skip", partial(self._pass, node.children[0])))
        elif not asking:
            for i, child in enumerate(
                [child for child in node.children[1:] if child in self._written][:most]
            ):
                assert child.move is not None
                label = f"Variation: {move_label(child.move)}{child.mark}"
                offers.append(
                    Button(f"into{i}", label, partial(self._go, child), key="" if i else "arrowdown")
                )
        fork = node
        while fork.parent and fork not in self._written:
            fork = fork.parent
        if fork is not node:
            offers.append(
                Button(
                    "out", "Back to the annotated game", partial(self._return, fork), key="arrowup", main=True
                )
            )
            return offers
        while fork.parent and fork.parent.children[0] is fork:
            fork = fork.parent
        if fork.parent:
            offers.append(Button("out", "Leave the variation", partial(self._go, fork.parent), key="arrowup"))
        return offers

    def _bar(self, node: Node) -> list[Button | Choice]:
        started, more = node.parent is not None, self._next(node) is not None
        onward = more and not self._asking(node)
        return [
            Button("first", "First", partial(self._leap, self.game.root), started, "home", icon="first"),
            Button("back", "Back", self._back, started, "arrowleft", icon="back", repeats=True),
            Button(
                "next", "Next", self._forward, onward, "arrowright", main=onward, icon="next", repeats=True
            ),
            Button("last", "Last", lambda: self._leap(self._line_end()), more, "end", icon="last"),
            Button("auto", "Pause" if self._autoplay else "Autoplay", self._toggle, onward, "p"),
        ]

    def _options(self) -> list[Switch | Choice]:
        show = Switch("hidden", "Show hidden cards", self._hidden, partial(setattr, self, "_hidden"))
        return [
            *([] if engine_of(self.game.rules).exact else [show]),
            Choice(
                "speed", "Speed", self._speed, len(_SPEEDS), partial(setattr, self, "_speed"), list(_SPEEDS)
            ),
        ]

    def _slider(self) -> Choice:
        main, node = self._main, self.game.node
        while node.parent and (node.depth >= len(main) or main[node.depth] is not node):
            node = node.parent
        return Choice("slider", "Move", node.depth, len(main), lambda i: self._leap(main[i]))

    def _line_end(self) -> Node:
        """A review's way forward is not given away: Last goes first to where the player stopped."""
        node = self.game.node
        while after := self._next(node):
            if (node := after) is self._main[-1]:
                break
        return node

    def _follow(self, move: Move) -> None:
        self.game.goto(history_of(self.game).add(self.game.node, move))

    def _go(self, node: Node) -> None:
        self._autoplay, self._posed = False, None
        self.game.goto(node)

    def _pass(self, child: Node) -> None:
        """Go past a question, which is then over if its answer is what is shown."""
        if child in self._answers(self.game.node):
            self._answered.add(self.game.node)
        self._go(child)

    def _leap(self, node: Node) -> None:
        self.jumped = True
        self._go(node)

    def _visit(self, node: Node, message: Message) -> None:
        self._leap(node)
        self.note = message
        self._explaining, self._posed = (message, node) if message.text else (None, None)

    def _pose(self, node: Node) -> None:
        self._answered.discard(node)
        self._visit(node, Message())
        self._posed = node

    def _return(self, fork: Node) -> None:
        self._leap(fork)
        for own in set(fork.children) - self._written:
            self.game.remove(own)

    def _back(self) -> None:
        node = self.game.node.parent
        while node and folds_on(node):
            node = node.parent
        self._go(node or self.game.root)

    def _forward(self) -> None:
        node = self._next(self.game.node)
        while node and folds_on(node):
            node = node.children[0]
        self._go(node or self.game.node)

    def _play_on(self) -> None:
        self._forward()
        node = self.game.node
        self._autoplay = self._next(node) is not None and not self._asking(node)

    def _toggle(self) -> None:
        if self._autoplay:
            self._autoplay = False
        else:
            self._play_on()
