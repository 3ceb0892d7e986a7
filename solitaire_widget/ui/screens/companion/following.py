"""Following a game that is played elsewhere: free play, with the hint always showing."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ....core.cards import UNKNOWN
from ....core.deal import is_fresh
from ....core.engine import Place, engine_of
from ....core.game import Game, game_at, history_of, is_own, named_places, rename
from ....core.moves import Move, is_routine, move_label, split_move
from ....core.rules import Rules
from ....core.tree import Node
from ....core.unknown import blank_deal, places_of
from ....core.words import counted, listed
from ....table.base import table_of
from ....table.setup import Copy
from ...session.panel import Button, MenuGroup, Message, Panel, Switch
from ...session.screen import Context, Work
from ...storage.games import OpenGame, Saved
from ..play import Play
from ..play.hints import one_step, run_label
from ..play.naming import Naming
from . import saves
from .rules_sheet import rules_button

_LOOKING = "Looking for a move…"
_ELSEWHERE = "This game has changed in another tab, or on another board."
_NUDGE = 500
"""Milliseconds after which a view asks for a hint that is missing, as after a move made from Python."""


class _Advice(NamedTuple):
    position: object
    moves: Sequence[Move]
    words: str
    why: Message


class Following(Play):
    counted = False

    def __init__(self, context: Context, rules: Rules, recent: Saved | None) -> None:
        super().__init__(context, _blank(rules))
        self.naming = Naming(self, self._named, always=True)
        self._recent, self._loaded = recent, False
        self._stored: Saved | None = None
        self._when = 0
        """When the stored game was written, as far as this screen knows."""
        self._arrived_with = self.game.deal
        self._forgotten: tuple[Copy, int] | None = None
        """The copied table of the game that New Game put away."""
        self.watched = saves.KEYS
        self._advice: _Advice | None = None
        self._played: Game | None = None
        """The last game that was saved or played here, and so is the player's own."""
        self._done = ""
        """The step that was last made by its button, which may yet have to be made with the real cards."""

    @property
    def route(self) -> str:
        return saves.route_of(self.game.rules)

    def load(self) -> None:
        self.autosave.recent.load()
        rules = self.game.rules
        stored = saves.saved_game(self.storage, rules)
        if self._loaded:
            if stored and stored.when > self._when and stored.record != self.record():
                offer = Button("resume", "Carry on from there", partial(self.resume, stored), main=True)
                self.note = Message(_ELSEWHERE, "info", offers=[offer])
            return
        self._loaded, self._when = True, saves.last_change(self.storage, rules)
        begun = bool(named_places(self.game))  # From Python, before any view spoke.
        saved = None if begun else stored
        self._put_on_table(OpenGame.resumed(saved) if saved else self.autosave.current)
        if self._recent and not (saved and saved.record == self._recent.record):
            self.turn_to(OpenGame.resumed(self._recent))
        self._played = self.game
        if not (begun or self._recent):
            self._stored = self.autosave.recent.keep(self.autosave.current)
            if saves.is_copying(self.storage, rules):
                self._copy()
            else:
                self.note = self._greeting()

    def _greeting(self) -> Message:
        """A cell opens the rules that it names, though the player may have changed them since."""
        rules = self.game.rules
        if (last := saves.latest_save(self.storage, rules.name)) and last[0] != rules:
            other = Button(
                "resume", "Carry on with that", partial(self.context.replace, saves.route_of(last[0]))
            )
            return Message(f"Your last game was {engine_of(last[0]).title}.", "info", offers=[other])
        if self.game.root.children and self.game.status == "playing":
            again = Button("again", "New Game", self.new_game)
            return Message("Picked up your game where you left it.", "info", offers=[again])
        if saves.saved_table(self.storage, rules) and not named_places(self.game):
            return self._copy_kept()
        return Message()

    def _copy_kept(self) -> Message:
        offer = Button("resume", "Carry on copying", self._copy)
        return Message("The table that you were copying is kept.", "info", offers=[offer])

    def save(self) -> None:
        super().save()
        # Only a change of its own, since the same game may be open in another tab.
        if self._loaded and (saved := self.autosave.current.saved) and saved is not self._stored:
            self._stored = saved
            saves.save_game(self.storage, self.game.rules, saved)
            self._when = saves.last_change(self.storage, self.game.rules)
            if self.game.status != "playing":
                self._ended()

    def play(self, move: Move) -> None:
        self._played = self.game
        super().play(move)

    def _ended(self) -> None:
        if self.game is self._played:
            saves.keep_for_habits(self.storage, self.game)

    def returned(self, result: object) -> None:
        if isinstance(result, Game):
            played = self.game.root.children
            self.turn_to(OpenGame(result, counts=False))
            self._earlier = self._earlier if played else None
        else:
            super().returned(result)
        if saves.is_copying(self.storage, self.game.rules):
            self._stored = None
            if result is None:
                self.note = self._copy_kept()
        self._advise()

    def new_game(self) -> None:
        rules = self.game.rules
        if named_places(self.game):
            self._ended()
            self.turn_to(OpenGame(_blank(rules)))
            self._forgotten = saves.saved_table(self.storage, rules)
            saves.forget_table(self.storage, rules)

    def turn_to(self, current: OpenGame) -> None:
        """A table that was only copied is not among the recent games, so it needs the way back most."""
        earlier = self._earlier
        if named_places(self.game):
            earlier, self._forgotten = self.autosave.current, None
        earlier = self._displaced_by(current.game) or earlier
        super().turn_to(current)
        self._earlier = earlier

    def _displaced_by(self, game: Game) -> OpenGame | None:
        """The unplayed table that is stored for other rules, if a game under those is about to replace it."""
        stored = saves.saved_game(self.storage, game.rules) if game.rules != self.game.rules else None
        if stored is None or stored.outline.has_moves:
            return None
        other = OpenGame.resumed(stored)
        return other if named_places(other.game) and other.game.deal != game.deal else None

    def to_annotate(self) -> Game:
        return game_at(self.game.rules, self.game.position, self.game.auto)

    def panel(self) -> Panel:
        panel, advice = super().panel(), self._current()
        panel = replace(panel, counter="", beside=True)
        if self.naming.open:
            if self._done and not (panel.note.text or self.naming.correcting):
                panel.note = replace(panel.note, text=f"Played: {self._done}")
            return panel
        if advice is None:
            wanted = self.game.status == "playing"
            nudge = (_NUDGE, self._advise) if wanted else None
            return replace(panel, text=_LOOKING * wanted, tick=panel.tick or nudge)
        note = panel.note
        if not note.text:
            note = replace(
                advice.why, offers=[*note.offers, *self.naming.second_thoughts(), *advice.why.offers]
            )
        elif not (note.arrows or note.strokes):
            note = replace(note, arrows=advice.why.arrows)
        return replace(panel, text="" if note.comparison else advice.words, note=note)

    def _first_words(self) -> str:
        return ""

    def _note(self, ending: list[Move] | None) -> Message:
        """The hints go on to the end, since the real cards must all be moved too."""
        note = super()._note(None)
        finish = [Button("finish", "Finish", partial(self._finish, ending))] if ending else []
        return replace(note, offers=[*note.offers, *finish])

    def _bar(self, ending: list[Move] | None) -> list[Button]:
        game, advice = self.game, self._current()
        if game.waiting and not game.root.children and is_fresh(game.deal):
            return [*rules_button(self, self._change_rules), *self._copy_button("Game in progress")]
        undo = next(button for button in super()._bar(ending) if button.id == "undo")
        ready = bool(advice and advice.moves) and not self.naming.open
        return [undo, Button("did", "I did that", self._did_that, ready, "i", main=True)]

    def _menu(self, has_count: bool) -> dict[MenuGroup, list[Button | Switch]]:
        menu, game = super()._menu(has_count), self.game
        redo = [button for button in super()._bar(None) if button.id == "redo"]
        annotate = Button(
            "annotate", "Send to the editing board", partial(self._cover, "editor"), not game.waiting
        )
        rules = rules_button(self, self._change_rules)
        another = [
            Button("new", "New Game", self.new_game, key="n"),
            *self._copy_button(
                "Copy a game in progress" if is_fresh(game.deal) else "Change the copied table"
            ),
            *(control for control in menu["another"] if control.id == "recent"),
        ]
        return {"game": [*redo, *menu["game"], *rules], "another": another, "share": [annotate]}

    def _copy_button(self, label: str) -> list[Button]:
        return [Button("copy-table", label, self._copy)] if table_of(self.game.rules).setup().parts else []

    def _copy(self) -> None:
        self._cover(f"{self.route}/table")

    def _change_rules(self, rules: Rules) -> None:
        old, before, sheet = self.game, self.autosave.current, self.sheet
        if rules == old.rules:
            return
        try:
            game, dropped = _under(rules, old)
            words = ""
            if dropped:
                moves = counted(len(dropped), "move")
                words = f"Took back {moves}, since “{move_label(dropped[0])}” is not the same by these rules."
        except ValueError:  # Another deck, or too few passes.
            game, words = (
                _blank(rules),
                "The table that you had does not fit these rules." * bool(named_places(old)),
            )
        displaced = self._displaced_by(game)
        self.turn_to(OpenGame(game, counts=False))
        self._earlier = displaced
        if words:
            back = Button("old-rules", "Back to the old rules", partial(self._return_to, before))
            self.note = Message(words, "info", offers=[back])
        elif not displaced:
            self.sheet = sheet

    def _return_to(self, before: OpenGame) -> None:
        self._stored = None
        self._put_on_table(before)

    def _may_go_back(self) -> bool:
        """Only until a card of the new game is named."""
        return super()._may_go_back() and self.game.deal == self._arrived_with

    def _go_back(self) -> None:
        super()._go_back()
        if self._forgotten:
            saves.save_table(self.storage, self.game.rules, *self._forgotten)
            self._forgotten = None

    def _put_on_table(self, current: OpenGame) -> None:
        super()._put_on_table(current)
        self._arrived_with, self.watched = current.game.deal, saves.KEYS

    def _heard(self) -> None:
        self._done = ""
        super()._heard()
        self._advise()

    def _named(self) -> None:
        super()._named()
        self._advise()

    def _current(self) -> _Advice | None:
        fresh = self._advice and self._advice.position is self.game.position
        return self._advice if fresh else None

    def _advise(self) -> None:
        game = self.game
        if not (self._current() or self.context.job or game.waiting or game.status != "playing"):
            self.context.run(self._look(), "").shows_at = math.inf

    def _look(self) -> Work:
        from ....coach.hint import suggesting

        game, position = self.game, self.game.position
        plan, reason = yield from suggesting(game.seen)
        moves = one_step(plan, reason)
        self._own.show(moves)
        why = self._hints.explained(plan, reason)
        if not plan:
            why = replace(why, offers=[Button("again", "New Game", self.new_game), *why.offers])
        self._advice = _Advice(position, moves, _steps(game, moves), why)

    def _did_that(self) -> None:
        if advice := self._current():
            self._play_run(advice.moves)
            self._done = advice.words.replace("*", "").replace("\n\n", "; ")


def _blank(rules: Rules) -> Game:
    return Game(rules, deal=blank_deal(rules))


def _under(rules: Rules, old: Game) -> tuple[Game, list[Move]]:
    """The same cards and moves under other rules, and the moves that those would change or forbid."""
    game, path = Game(rules, deal=old.deal, auto=False), old.node.path()[1:]
    for node in path:
        if node.move not in game.legal_moves():
            break
        if engine_of(rules).referee.after(game.position, node.move, False) != node.position:
            break
        game.play(node.move)
        if not is_own(old, node):
            history_of(game).assisted.add(game.node)
    if game.node.depth < old.node.line()[-1].depth:
        # A card that was named under the wrong draw may lie elsewhere in the stock.
        shown = {place.number for node in game.node.path() for place in _places(game, node) if place.face_up}
        rename(game, {place.number: UNKNOWN for place in named_places(game) if place.number not in shown})
    return game, [node.move for node in path[game.node.depth :] if node.move]


def _places(game: Game, node: Node) -> list[Place]:
    return table_of(game.rules).places(node.position, places_of(game.deal))


def _steps(game: Game, moves: Sequence[Move]) -> str:
    """Each move, with the piles that it joins, since real cards have no arrows."""
    if all(map(is_routine, moves)):
        return f"**{run_label(moves)}**" if moves else ""
    table, after, position = table_of(game.rules), engine_of(game.rules).referee.after, game.position
    lines = []
    for move in moves:
        piles = table.scene(position).piles
        phrases = {pile.id: pile.phrase for pile in piles}
        phrases |= {str(spot.card): pile.phrase for pile in piles for spot in pile.spots}
        ends = table.arrows(move)[0] if move.card else ()
        places = [phrases[end] for end in ends if end in phrases]
        pairs = split_move(move)[1] == "+"
        where = (f"in {listed(places)}" if pairs else f"from {' to '.join(places)}") if places else ""
        label = move_label(move)
        lines.append(f"**{label[0].upper()}{label[1:]}** {where}".strip())
        position = after(position, move, game.auto)
    return "\n\n".join(lines)
