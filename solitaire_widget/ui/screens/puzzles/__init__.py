"""Puzzles in turn: `puzzles/GAME`, `puzzles/GAME/THEME` or `puzzles/GAME/due`. GAME may be `all`."""

from __future__ import annotations

from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Literal

from ....coach.review.questions import PUT_OFF
from ....core.engine import engine_of, referee_of
from ....core.game import game_at
from ....core.moves import IllegalMove, Move
from ....core.rules import Rules
from ....core.words import counted
from ....course.index import stored_puzzles
from ....course.puzzle_bank import entries_under, entry_at, puzzle_bank
from ....games import rules_of
from ....teaching.puzzles.attempt import STAGES, PuzzleAttempt
from ....teaching.puzzles.failing import Demonstration
from ....teaching.puzzles.prompt import instruction_of
from ....teaching.puzzles.puzzle import Puzzle, to_line
from ...render.known import known_cards
from ...session.panel import Button, Message, Panel, Sheet
from ...session.screen import Context, Link, Screen, Work
from ...storage.keys import now
from ...storage.practice import (
    HELPED,
    MISSED,
    OPEN,
    RESULTS,
    SOLVED,
    OpenPuzzle,
    Practice,
    PuzzleTry,
    SavedPuzzle,
    add_fact,
    open_puzzle_in,
    practice_in,
)
from . import words
from .shelf import MINE, Shelf, next_of, theme_sheet, title_of
from .watching import Watching

_CARRYING_ON = "Carrying on with the puzzle that you were on."
_SEEN = " You have seen this one before."


def open_screen(
    context: Context,
    path: str,
    game: str | Rules | None = None,
    theme: str | None = None,
    puzzles: Sequence[Puzzle] | None = None,
) -> Screen:
    if puzzles:
        return Puzzles(context, puzzles=puzzles)
    if path:
        named, _, theme = path.partition("/")
        game = None if named == "all" else named
    name, due = None if game is None else rules_of(game).name, bool(path) and theme == "due"
    if path and (due or theme in ("", MINE)):
        return Puzzles(context, name, MINE if theme == MINE else None, pinned=True, due=due)
    themes = {one.theme for one in stored_puzzles() if name in (None, one.game)}
    if path and f"{name}/{theme}" in themes:
        theme = f"{name}/{theme}"
    elif theme is not None and theme not in themes:
        # The bank names the themes in its error, and knows their other spellings.
        theme = next((one.theme for one in puzzle_bank(name, theme)), theme)
    if not (themes if theme is None else theme in themes):
        which = "" if theme is None else f" of the theme {theme!r}"
        raise ValueError(f"The bank has no puzzles{which} for {name or 'any game'}.")
    if isinstance(game, Rules) and not any(
        theme in (None, one.theme) for one in entries_under(game) & stored_puzzles().keys()
    ):
        raise ValueError(f"The bank has no such puzzles for {game!r}. Give {name!r} for all its rules.")
    return Puzzles(context, game if isinstance(game, Rules) else name, theme, pinned=bool(path))


class Puzzles(Screen):
    """The bank's puzzles, or those of a game, a set of rules or a theme; or else `puzzles`, in their order.

    A theme picked on the board is taken up again next time, unless it is `pinned` to `theme`.
    With `due`, it begins with those that are due, and another that is in hand waits.
    A result is counted the moment that it is known, and can then only get worse.
    """

    back = "Puzzle", "Back to the puzzle"
    shareable = True
    state: Literal["trying", "wrong", "right"]
    stage: int
    """How many stages of help have been given for this move."""
    result: str
    _watching: Watching | None

    def __init__(
        self,
        context: Context,
        game: str | Rules | None = None,
        theme: str | None = None,
        puzzles: Sequence[Puzzle] | None = None,
        *,
        pinned: bool = False,
        due: bool = False,
    ) -> None:
        self._shelf = Shelf(game, theme, puzzles)
        self._theme, self._pinned, self._for_due = theme or "", pinned, due
        self._met: list[str] = []
        self._fresh = self._may_write = True
        self._origin, self._seen_before, self._day = "", False, context.today()
        self._stored_state: OpenPuzzle | None = None
        self._change = 0
        """What this puzzle has done to the rating."""
        self._acting, first = False, self._pick_from(Practice({}), self._day)
        super().__init__(context, first.game)
        self._begin(first)
        self._met.append(first.id)
        self._stored_state = self._state()

    @property
    def route(self) -> str:
        theme = self._theme.removeprefix(f"{self._shelf.game}/") or "due" * self._for_due
        return f"puzzles/{self._shelf.game or 'all'}/{theme}".rstrip("/")

    @property
    def finished(self) -> bool:
        return self.state == "right"

    @property
    def today(self) -> date:
        return self.context.today()

    @property
    def practice(self) -> Practice:
        return practice_in(self.storage)

    def links(self) -> list[Link]:
        start = self.attempt.puzzle.game
        if entry_at(start):
            return [Link("This puzzle", "It opens unsolved.", start, is_puzzle=True)]
        return [Link("This position", "It opens for free play, with no answer.", start, is_puzzle=True)]

    def load(self) -> None:
        text = self.storage.get(self._state_key)
        left = open_puzzle_in(text) if text else None
        self._may_write = left is not None or not text
        if self._fresh and self._state() == self._stored_state:
            self._resume(left)
            self._stored_state = self._state()
        self._fresh = False

    def save(self) -> None:
        if self._may_write and (left := self._state()) != self._stored_state:
            self._stored_state = left
            self.storage.put(self._state_key, left._replace(when=now()).text)

    def panel(self) -> Panel:
        note, done = self._shown_note(), self.state == "right"
        # While Yes and No are on offer, N would be taken to mean No.
        key = "" if self._asks_yes_or_no else "n"
        onward = Button("next", "Skip" if self.state == "trying" else "Next", self._next, key=key, main=done)
        themes = [] if self._shelf.is_list else [Button("themes", "Themes", self._list_themes, key="t")]
        origin, trying = self._origin + _SEEN * self._seen_before, self.state == "trying"
        return Panel(
            "lesson",
            engine_of(self.game.rules).title,
            self._subtitle(),
            self._with_theme(note) if done else note,
            [*themes, *self._bar(), onward],
            text=f"{instruction_of(self.attempt)} {origin.strip()}".strip() if trying else "",
            known=known_cards(self.attempt.game) if trying else (),
            tick=self._watching.tick() if self._watching else None,
        )

    def _count(self, result: str) -> None:
        if self.result == SOLVED or (self.result and RESULTS.index(result) >= RESULTS.index(self.result)):
            return
        self.result = result
        puzzle, before = self.attempt.puzzle, self.practice
        own, banked = self._is_own(puzzle), puzzle.id in self._shelf.bank
        if result != SOLVED and not banked:
            add_fact(self.storage, SavedPuzzle.of(puzzle, to_line(puzzle), mine=own))
        level = 0 if own else puzzle.level
        add_fact(self.storage, PuzzleTry(puzzle.id, self.today, result, now(), puzzle.theme, level, banked))
        self._change += self.practice.rating - before.rating

    @property
    def _state_key(self) -> str:
        return OPEN + self._shelf.name + "/due" * self._for_due

    def _state(self) -> OpenPuzzle:
        if self.solved:
            return OpenPuzzle(0, self._theme, "", "", 0, "")
        sound = self.attempt.game.node if self.state == "trying" else self._from
        moves = " ".join(one.move for one in sound.path() if one.move)
        return OpenPuzzle(0, self._theme, self.attempt.puzzle.id, moves, self.stage, self.result)

    def _resume(self, left: OpenPuzzle | None) -> None:
        practice, self._met = self.practice, []
        if left and self._pinned and left.theme != self._theme:
            left = None
        if left and self._shelf.entries(left.theme, practice):
            self._theme = left.theme
        puzzle = self._shelf.puzzle(left.id, practice) if left and left.id else None
        if not (left and puzzle) or self._gives_way(left):
            self._next()
            return
        self._set(puzzle)
        days = practice.history.get(left.id)
        # A miss on an earlier day has been counted, and this is the puzzle's coming back.
        if not (left.result and days and days[-1].day < self.today):
            if left.result and days and len(days) == 1:
                self._seen_before = False
            self._carry_on(left.moves.split(), left.help, left.result)

    def _gives_way(self, left: OpenPuzzle) -> bool:
        """Whether that puzzle has been tried elsewhere since, or should wait for one that is due."""
        days = self.practice.history.get(left.id)
        if days and days[-1].when > left.when:
            return True
        here = {entry.id for entry in self._shelf.entries(self._theme, self.practice)}
        due, begun = here.intersection(self.practice.due(self.today)), left.moves or left.result
        return bool(due) and left.id not in due and (self._for_due or not begun)

    def _pick_from(self, practice: Practice, day: date) -> Puzzle:
        for theme in (self._theme, ""):
            entries = self._shelf.entries(theme, practice)
            while entries:
                entry = next_of(entries, practice, day, self._met, self._shelf.is_list)
                if puzzle := self._shelf.puzzle(entry.id, practice):
                    return puzzle
                entries.remove(entry)  # A kept puzzle that cannot be read.
        raise ValueError("There are no puzzles to set.")

    def _next(self) -> None:
        if self._day != self.today:
            self._day, self._met = self.today, self._met[-1:]
        practice = self.practice
        self._set(puzzle := self._pick_from(practice, self.today))
        if self._all_solved() and puzzle.id not in practice.due(self.today):
            self.note = Message("You have solved every puzzle here. This one is for practice.", "good")

    def _all_solved(self) -> bool:
        practice = self.practice
        return all(practice.is_solved(entry.id) for entry in self._shelf.entries(self._theme, practice))

    def _set(self, puzzle: Puzzle) -> None:
        practice = self.practice
        self._met = [*(id for id in self._met if id != puzzle.id), puzzle.id]
        self._origin, self._change = "From one of your own games." if self._is_own(puzzle) else "", 0
        self._seen_before = puzzle.id in practice.history
        if not (practice.history or self._origin):
            self._origin = "Help costs a little of your rating, and Skip is free."
        self._begin(puzzle)

    def _is_own(self, puzzle: Puzzle) -> bool:
        """Whether it is from one of the player's games."""
        kept = self.practice.kept.get(puzzle.id)
        return kept is not None and kept.mine

    def _subtitle(self) -> str:
        puzzle = self.attempt.puzzle
        name = self._shelf.place(puzzle.id) or title_of(self._theme)
        change = f" ({self._change:+})".replace("-", "−") if self._change else ""
        level = f"{name} · level" if name else "Level"
        return f"{level} {puzzle.level} · your rating {self.practice.rating}{change}"

    def _with_theme(self, note: Message) -> Message:
        puzzle, lesson = self.attempt.puzzle, self.attempt.details.lesson
        theme, practice = title_of(puzzle.theme), self.practice
        words = [f"Theme: **{theme}**."] if theme else []
        if (day := practice.comes_back(puzzle.id)) and (wait := (day - self.today).days) > 0:
            words.append(
                f"This puzzle comes back {'tomorrow' if wait == 1 else 'in ' + counted(wait, 'day')}."
            )
        if self._all_solved():
            words.append("**You have solved them all.**")
        offers = (
            [Button("lesson", "Open the lesson", partial(self.context.push, f"lesson/{lesson}"), key="l")]
            if lesson
            else []
        )
        return replace(note, text=f"{note.text}\n\n{' '.join(words)}".strip(), offers=[*note.offers, *offers])

    def _themes_sheet(self) -> Sheet:
        practice = self.practice
        entries = self._shelf.entries("", practice, and_retired=True)
        return theme_sheet(entries, practice, self.today, self._theme, self._pick)

    def _list_themes(self) -> None:
        if self._watching:
            self._watching.pause()
        self.show_sheet(self._themes_sheet)

    def _pick(self, theme: str) -> None:
        self._theme, self.sheet = theme, None
        # The sheet has said that these are due, even if one was skipped or is on the table.
        due = self.practice.due(self.today)
        self._met = [id for id in self._met if id not in due]
        self._next()

    @property
    def _asks_yes_or_no(self) -> bool:
        return self.attempt.details.kind == "winnable" and self.state == "trying"

    def _begin(self, puzzle: Puzzle) -> None:
        self.attempt = PuzzleAttempt(puzzle)
        self.stage, self.result = 0, ""
        self.solved = False
        """Whether it has been answered rightly, whatever has been tried since."""
        self._from = self.attempt.game.root
        """Where Try again goes back to."""
        self._try_again()

    def _carry_on(self, moves: Sequence[str], stage: int, result: str) -> None:
        """Take up a puzzle where it was left. `result` has been counted already."""
        self.result = result
        with self._own_moves(), suppress(IllegalMove):
            for move in moves:
                self.game.play(move)
        self.stage, self.jumped = min(max(stage, 0), STAGES), True
        if moves or result:
            self.note = Message(_CARRYING_ON, "info")
            self._think(self._catch_up())

    def _catch_up(self) -> Work:
        """Help that was paid for is shown again."""
        if self.game.moves:
            yield from self._judge()
        if self.stage and self.state == "trying" and (clue := (yield from self._clue(self.stage))):
            self.note = replace(clue, text=f"{_CARRYING_ON} {clue.text}")

    def play(self, move: Move) -> None:
        if self.state != "trying" or self._asks_yes_or_no:
            self.note = Message(words.no_moves_now(self.attempt, self.state), "info")
        elif not (self.attempt.details.kind == "choice" and self.game.moves):
            self.game.play(move)

    def _shown_note(self) -> Message:
        if self.state == "trying":
            return replace(self.note, offers=self._offers())
        verdict = self._watching.note() if self._watching else self._verdict
        aside = f"{verdict.text}\n\n*{self.note.text}*" if self.note.text else verdict.text
        return replace(verdict, text=aside)

    def _bar(self) -> list[Button]:
        trying, wrong = self.state == "trying", self.state == "wrong"
        moved = not trying or bool(self.game.moves)
        label = words.HELP_LABELS[min(self.stage, STAGES - 1)]
        undo = Button("undo", "Undo", self.game.undo, trying and moved, "z", repeats=True)
        again = self._try_again if wrong else self._start_again
        return [
            *([undo] if self.attempt.is_played_out else []),
            Button("retry", "Try again" if wrong else "Retry", again, moved, "r", wrong),
            Button("help", label if trying else "Help", self._ask_for_help, trying, "h"),
        ]

    def _offers(self) -> list[Button]:
        if self._asks_yes_or_no:
            return [Button(word.lower(), word, partial(self._say, word == "Yes")) for word in ("Yes", "No")]
        game = self.game
        ending = self.attempt.details.kind == "finish" and referee_of(game.rules).finish(
            game.position, game.auto
        )
        if ending and game.moves and not self.context.job:
            return [Button("finish", "Finish", partial(self._finish, ending), main=True)]
        return []

    def _moved(self) -> None:
        if self._acting or self.state != "trying":
            return
        # Whoever needed to be shown one move should not have to ask three times for the next.
        self.stage = STAGES - 1 if self.stage >= STAGES else 0
        if self.game.moves and not self._asks_yes_or_no:
            self._think(self._judge())

    def _think(self, work: Work) -> None:
        self.context.run(work, "Checking your answer…", quiet=True, stopped=self._unanswer)

    def _unanswer(self) -> None:
        """A move whose verdict was stopped is taken back, or the puzzle could not go on."""
        if self.state == "trying":
            with self._own_moves():
                self.game.undo()
            self.note = Message("Stopped, and your move is taken back.")

    def _judge(self) -> Work:
        attempt = self.attempt
        verdict = yield from attempt.judging()
        if verdict == "right":
            self._right()
        elif verdict == "put off" and attempt.proof:
            why = attempt.proof.why_not(self.game.node)
            with self._own_moves():
                self.game.undo()
            self.note = Message(f"{why.text} Your move is taken back.", "info")
        elif verdict == "put off":
            with self._own_moves():
                self.game.restart()
            self.note = Message(PUT_OFF, "info")
        elif verdict == "wrong":
            slip = yield from attempt.slip()
            self._from = attempt.last_sound(slip)
            self._count(MISSED)
            cost = yield from attempt.cost(slip)
            with self._own_moves():
                self.game.goto(slip)
            self._wrong(words.wrong_move(attempt, slip, cost))
            self._watch((yield from attempt.showing(slip)))
        else:
            self.note = self.note if self.note.text else words.so_far(attempt, verdict == "on track")

    def _say(self, winnable: bool) -> None:
        if winnable == self.attempt.details.winnable:
            self._right()
        else:
            self._count(MISSED)
            self._wrong(words.wrong_call(self.attempt))
            self._think(self._disprove())

    def _disprove(self) -> Work:
        self._watch((yield from self.attempt.disproof()))

    def _right(self) -> None:
        self._count(SOLVED)
        self.solved = True
        self.state, self.note, self.context.job = "right", Message(), None
        self._verdict = words.right(self.attempt, self.game)
        if self.game.moves and self.attempt.puzzle.tempting:
            self._verdict = replace(self._verdict, offers=[Button("why", "Show why", self._show_why)])

    def _show_why(self) -> None:
        """The explanation is about the table as it was before the answer."""
        verdict = self._verdict
        self.game.restart()
        self._verdict = replace(words.right(self.attempt, self.game), text=verdict.text)

    def _wrong(self, verdict: Message) -> None:
        self.state, self._verdict, self.note = "wrong", verdict, Message()

    def _watch(self, showing: Demonstration | None) -> None:
        if showing is None:
            self._verdict = words.got_by(self.attempt, self._verdict)
            return
        if showing.start != self.game.position:
            self._show(game_at(self.game.rules, showing.start, self.game.auto))
        self._watching, self.note = Watching(self.game, showing, self._verdict), Message()

    def _start_again(self) -> None:
        self._from = self.attempt.game.root
        self._try_again()

    def _try_again(self) -> None:
        self._watching = None
        self._verdict = Message()
        with self._own_moves():
            self.attempt.game.goto(self._from)
            self._show(self.attempt.game)
        self.state, self.note, self.context.job, self.jumped = "trying", Message(), None, True

    def _ask_for_help(self) -> None:
        # A verdict that is on its way must not be lost.
        if not self.context.job:
            self.context.run(self._help(), "Looking for a way to help…", quiet=True)

    def _help(self) -> Work:
        stage = min(self.stage + 1, STAGES)
        if (clue := (yield from self._clue(stage))) is None:
            self.note = Message(words.no_way(self.attempt), "info")
            return
        self.stage, self.note = stage, clue
        self._count(MISSED if stage == STAGES else HELPED)

    def _clue(self, stage: int) -> Generator[None, None, Message | None]:
        if self._asks_yes_or_no:
            return words.clue(self.attempt, stage, None)
        move = yield from self.attempt.answer_at(self.game.node)
        return words.clue(self.attempt, stage, move) if move else None

    @contextmanager
    def _own_moves(self) -> Iterator[None]:
        """Moves that are no answer. The job that makes them goes on."""
        job, self._acting = self.context.job, True
        try:
            yield
        finally:
            self.context.job, self._acting = job, False
