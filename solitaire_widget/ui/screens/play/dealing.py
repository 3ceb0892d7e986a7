"""New games in free play: any deal, one that can be won, one of a grade, or one by its number."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial

from ....coach.new_deals import GRADES, Grade, graded_seed, has_grades, winnable_seed
from ....core.engine import engine_of, game_info
from ....core.game import Game
from ....core.rules import Rules
from ....games import MENU
from ...session.panel import Button, Field, Message, Row, Sheet
from ...session.screen import Job, Screen, Work
from ...storage.keys import rules_key

NONE_FOUND = "No deal that can be won was found in the search, so this one may not be winnable."
_NO_PROMISE = "Not every deal can be won."
_MOST_DIGITS = 18
_MEANINGS = {
    "easy": "Simple computer players all win it.",
    "medium": "Some of them win it, and some lose.",
    "hard": "None of them wins it. It may take luck, or Undo.",
}
_WITH_NOTHING_HIDDEN = _MEANINGS | {"hard": "None of them wins it. It takes a long look ahead."}


def seed_in(deal: str) -> int:
    """The number in a route. Any other name is that of a game from a file."""
    if not (deal.isascii() and deal.isdecimal() and len(deal) <= 100):
        raise ValueError("That game is not among this browser's recent games.")
    return int(deal)


class Dealing:
    """`start` puts a new game on the table, and gives any words about the last.

    `winnable` says whether the player wants only deals that can be won.
    """

    def __init__(self, screen: Screen, start: Callable[[Game], str], winnable: Callable[[], bool]) -> None:
        self._screen, self._start, self._winnable = screen, start, winnable
        self._menu = dict.fromkeys([*MENU, screen.game.rules])
        self._search: Job | None = None
        self._search_again: Callable[[], None] = self.new

    @property
    def searching(self) -> bool:
        return self._search is not None and self._search is self._screen.context.job

    def offer(self, rules: Rules) -> None:
        """List these beside the usual rules, since they have been on this table."""
        self._menu[rules] = None

    def if_interrupted(self) -> Message | None:
        """What to say should a move now end the search for a deal."""
        if not self.searching:
            return None
        again = Button("another", "Look again", self._search_again)
        return Message("You played on, so the search for a new deal has stopped.", "info", offers=[again])

    def list_games(self) -> None:
        self._screen.show_sheet(self._games_sheet)

    def list_deals(self, typed: str = "", fault: str = "") -> None:
        number = Field("deal/number", "Deal number", "Deal", self._numbered, typed, fault)
        self._screen.show_sheet(partial(self._deals_sheet, number))

    def new(self, rules: Rules | None = None) -> None:
        rules = rules or self._screen.game.rules
        if self._winnable() and engine_of(rules).solver:
            self._look(
                "Finding a deal that can be won…", self._find_winnable(rules), partial(self.new, rules)
            )
        else:
            self._deal(rules, None, f"A new game. {_NO_PROMISE}")

    def _look(self, doing: str, search: Work, again: Callable[[], None]) -> None:
        self._screen.sheet, self._screen.note, self._search_again = None, Message(), again
        self._search = self._screen.context.run(search, doing)

    def _deal(self, rules: Rules, seed: int | None, words: str, *offers: Button) -> None:
        if parting := self._start(Game(rules, seed=seed, auto=self._screen.game.auto)):
            words = f"{words}\n\n{parting}"
        elif not offers and has_grades(rules):
            offers = (Button("grades", "Easy or hard…", self.list_deals),)
        self._screen.note = Message(words, "info", offers=offers)

    def _find_winnable(self, rules: Rules) -> Work:
        seed = yield from winnable_seed(rules, self._screen.game.auto)
        self._deal(rules, seed, f"A new game. {NONE_FOUND if seed is None else 'This deal can be won.'}")

    def _graded(self, grade: Grade) -> None:
        self._look(f"Finding a deal that is {grade}…", self._find_graded(grade), partial(self._graded, grade))

    def _find_graded(self, grade: Grade) -> Work:
        game, again = self._screen.game, self._search_again
        seed = yield from graded_seed(game.rules, game.auto, grade)
        if seed is None:
            words = f"No {grade} deal turned up in a few seconds, so your game is as it was."
            self._screen.note = Message(words, "info", offers=[Button("another", "Look again", again)])
        else:
            another = Button("another", f"Another {grade} deal", again)
            self._deal(game.rules, seed, f"A new game. This deal is {grade}, and can be won.", another)

    def _numbered(self, typed: str) -> None:
        # As boards and players write it: "Deal 664", "Game #617" or "11,982".
        digits = re.sub(r"(?i)^(deal|game)?\s*#?\s*", "", typed.strip())
        if re.fullmatch(r"\d{1,3}(,\d{3})+", digits):
            digits = digits.replace(",", "")
        if not digits.isdecimal():
            self.list_deals(typed, "Type a whole number in digits alone, such as 664.")
        elif len(digits) > _MOST_DIGITS:
            self.list_deals(typed, f"That number is too long. Type {_MOST_DIGITS} digits at most.")
        else:
            rules, seed = self._screen.game.rules, int(digits)
            note = engine_of(rules).referee.seed_note(seed) or _NO_PROMISE
            self._deal(rules, seed, f"This is deal {seed}. {note}")

    def _games_sheet(self) -> Sheet:
        """A row for each game, with a button for each way to play it."""

        def button(rules: Rules, label: str) -> Button:
            present = rules == self._screen.game.rules
            return Button(f"game/{rules_key(rules)}", label, partial(self.new, rules), main=present)

        rows = []
        for rules in self._menu:
            info = game_info(rules)
            if rules not in info.menu or info.blurb is None:
                rows.append(Row(engine_of(rules).title, "", 0, [button(rules, "Play")]))
            elif rules == info.menu[0]:
                ways = info.blurb.ways or {rules: "Play"}
                buttons = [button(*way) for way in ways.items()]
                rows.append(Row(info.blurb.title, info.blurb.text, 0, buttons))
        text = "Each button deals a new game. If you have moved in this one, it stays in Recent games."
        return Sheet("Choose a game", text, rows)

    def _deals_sheet(self, number: Field) -> Sheet:
        engine, rows = engine_of(rules := self._screen.game.rules), []
        if has_grades(rules):
            text = "Easy, medium and hard deals can all be won."
            for grade in GRADES:
                button = Button(
                    f"deal/{grade}", "Deal", partial(self._graded, grade), spoken=f"Deal: {grade}"
                )
                meanings = _WITH_NOTHING_HIDDEN if engine.exact else _MEANINGS
                rows.append(Row(grade.capitalize(), meanings[grade], 0, [button]))
        else:
            luck = engine.strategy.all_luck if engine.strategy else ""
            text = f"This game has no easy or hard deals to choose from. {luck}".strip()
        rows.append(Row("By number", "The same number always gives the same cards.", 0, [], number))
        return Sheet("Choose a deal", f"{engine.title}. {text}", rows)
