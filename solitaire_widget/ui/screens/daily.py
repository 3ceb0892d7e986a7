"""Free play on the deal of the day, with a calendar of the days won: `daily/RULES`, or `daily/RULES/DAY`."""

from __future__ import annotations

from calendar import monthrange
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from ...core.game import Game
from ...core.moves import Move
from ...core.rules import Rules
from ...core.words import counted
from ...course.daily import daily_seed, day_dealt, day_of
from ..session.panel import Button, Message, Month, Panel, Row, Sheet
from ..session.screen import Context, Screen
from ..storage import keys
from ..storage.autosave import BoardSave
from ..storage.counter import day_key, days_won
from ..storage.games import OpenGame, Saved
from .play import Play
from .recent_games import CarryOn

_WON = {False: ("★", "won"), True: ("☆", "won with help")}
_BEGUN = ("•", "begun")


def open_screen(
    context: Context,
    path: str,
    rules: Rules | None = None,
    day: date | str | None = None,
    resume: CarryOn | None = None,
) -> Screen:
    name, _, named_day = path.partition("/")
    asked, today = named_day or day, context.today()
    day = None if asked is None else day_of(asked)
    # A player's own day may be one ahead of the machine that runs Python.
    if day and (day - today).days > (not context.storage.loaded):
        raise ValueError(f"{day} has not come yet. Choose today, {today}, or an earlier day.")
    screen = Daily(context, rules or keys.rules_from_key(name), day)
    if resume and resume.saved:
        screen.load()
        screen.resume(resume.saved, resume.moves)
    return screen


class Daily(Play):
    def __init__(self, context: Context, rules: Rules, day: date | None) -> None:
        """With no `day`, it is the player's today."""
        self._asked_for, self._first_day = day, (day := day or context.today())
        game = Game(rules, seed=daily_seed(rules, day))
        board_save = BoardSave(context.storage, rules, game.auto, game.seed)
        super().__init__(context, game, board_save=board_save, pinned=True, winnable_by_default=True)
        self._rules, self._days = rules, {game.deal: day}
        self._key, self._loaded = keys.rules_key(rules), False

    @property
    def route(self) -> str:
        if (day := self._day()) is None:
            return super().route
        # A bookmark of today's deal is for every day's.
        return f"daily/{self._key}" + ("" if day == self.context.today() else f"/{day}")

    def load(self) -> None:
        first, self._loaded = not (self._loaded or self.game.root.children), True
        super().load()
        # Only now is the browser's date known.
        day = self._asked_for or self.context.today()
        if first and (day != self._first_day or (not self.game.root.children and day in self._begun())):
            self._open_day(day)
            self._earlier = None

    def play(self, move: Move) -> None:
        super().play(move)
        if (day := self._day()) and self.game.status == "won" and self.autosave.current.counts:
            self.storage.put(day_key(self._key, day, self.autosave.had_help()))

    def panel(self) -> Panel:
        panel, day = super().panel(), self._day()
        days = [Button("calendar", "Calendar", partial(self._turn, day or self.context.today()))]
        if day != self.context.today():
            days.append(Button("today", "Today's deal", lambda: self._open_day(self.context.today())))
        subtitle = f"Daily deal, {day.day} {day:%B %Y} · {panel.subtitle}" if day else panel.subtitle
        note = panel.note
        if day and self.game.status == "won" and day in self._won():
            more = " There is a new daily deal tomorrow." if day == self.context.today() else ""
            offers = [replace(one, label="Another deal") if one.id == "again" else one for one in note.offers]
            offers = [days[0] if one.id == "review" else one for one in offers]
            note = replace(
                note, text=f"{note.text} This day is marked in the **Calendar**.{more}", offers=offers
            )
        return replace(panel, subtitle=subtitle, note=note).with_in_menu("another", *days)

    def _day(self, game: Game | None = None) -> date | None:
        """The day whose deal a game has: with none, the game on the table."""
        game = game or self.game
        if game.rules != self._rules:
            return None
        return self._days.get(game.deal) or day_dealt(self._rules, game.seed, self.context.today())

    def _turn(self, day: date) -> None:
        self.show_sheet(partial(self._calendar, day.replace(day=1)))

    def _won(self) -> dict[date, bool]:
        return {day: helped for (name, day), helped in days_won(self.storage).items() if name == self._key}

    def _begun(self) -> dict[date, Saved]:
        """The player's latest game of each day that has one among the recent games."""
        mine = [saved for saved in self.autosave.recent.games() if saved.counts and saved.outline.has_moves]
        return {day: saved for saved in reversed(mine) if (day := self._day(saved.game()))}

    def _open_day(self, day: date) -> None:
        self.show_sheet(None)
        game = Game(self._rules, seed=daily_seed(self._rules, day))
        self._days[game.deal] = day
        if self._day() == day and self.game.root.children and self.autosave.current.counts:
            return
        if saved := self._begun().get(day):
            self.resume(saved)
        else:
            self.turn_to(OpenGame(game))
            self.note = Message(f"The deal of {day.day} {day:%B}. It can be won.", "info")

    def _calendar(self, month: date) -> Sheet:
        """`month` is its first day."""
        today, won, begun = self.context.today(), self._won(), self._begun()

        def button(day: date) -> Button:
            sign, words = _WON[won[day]] if day in won else _BEGUN if day in begun else ("", "")
            spoken = [f"{day:%A} {day.day} {day:%B %Y}", "today" * (day == today), words]
            label = f"{day.day} {sign}".strip()
            return Button(
                f"day/{day}",
                label,
                partial(self._open_day, day),
                day <= today,
                main=day == today,
                spoken=", ".join(filter(None, spoken)),
            )

        def step(id: str, label: str, days: int, enabled: bool) -> Button:
            return Button(
                id, label, lambda: self._turn(month + timedelta(days)), enabled, spoken=f"{label} month"
            )

        steps = [
            step("month/earlier", "Earlier", -1, month > date.min),
            step("month/later", "Later", 31, month < today.replace(day=1)),
        ]
        wins = sum(day.replace(day=1) == month for day in won)
        rows = [Row(f"{month:%B %Y}", f"{counted(wins, 'day')} won", 0, steps)]
        weekday, length = monthrange(month.year, month.month)
        days = Month([button(month.replace(day=n + 1)) for n in range(length)], weekday)
        key = ", ".join(
            " ".join(mark).replace(" ", "\N{NO-BREAK SPACE}") for mark in (*_WON.values(), _BEGUN)
        )
        text = f"Every day has a deal that can be won. Choose a day to play it. {key}."
        return Sheet("Daily deals", text, rows, month=days)
