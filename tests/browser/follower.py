"""Someone with a game on one board and the companion on another, who goes only by what the two boards say."""

import re

from solitaire_widget.core.cards import RANK_NAMES
from solitaire_widget.core.moves import move_label
from solitaire_widget.ui.screens.play.hints import run_label

UNKNOWN = "an unknown card"
_CARD = re.compile(rf"{UNKNOWN}|\w+ of (?:clubs|diamonds|hearts|spades)")


class Follower:
    """`mirror` is the real board's game. It only says where on that board a card lies."""

    def __init__(self, real, companion, mirror, touch=False):
        self.real, self.companion, self.mirror, self.taps = real, companion, mirror, 0
        self._touch = touch

    def name(self, card):
        """By the picker's keys, from a name such as "seven of hearts"."""
        rank, suit = card.split(" of ")
        number = RANK_NAMES.index(rank)
        for label in (str(number) if 1 < number < 11 else f"{rank[0].upper()}, {rank}", suit):
            key = self.companion.part("picker").get_by_role("button", name=label, exact=True)
            # A greyed key can be pressed, which Playwright would not do.
            (key.tap if self._touch else key.click)(force=True)
            self.taps += 1

    def turned(self):
        """The real cards that lie where the companion has unknown ones, in the order in which it asks."""
        found = []
        for mine, real in zip(self.companion.labels(), self.real.labels(), strict=True):
            pairs = list(zip(_CARD.findall(mine), _CARD.findall(real), strict=True))
            # A spread pile is read out from its top card down.
            found += [
                card for shown, card in (pairs[::-1] if "on top" in mine else pairs) if shown == UNKNOWN
            ]
        return found

    def name_all(self):
        picker = self.companion.part("picker")
        cards = self.turned() if picker.is_visible() else []
        for card in cards[:-1]:
            self.name(card)
        self.companion.rest()
        # The last unknown card of a game names itself.
        if cards and picker.is_visible():
            self.name(cards[-1])
        self.companion.rest()

    def hint(self):
        """Its lines, or none if the game is over."""
        self.companion.part("text").filter(has_text="Looking for").wait_for(state="hidden", timeout=60_000)
        lines = self.companion.part("text").locator("p").all_text_contents()
        return [line.replace("\ufe0e", "") for line in lines]

    def follow(self, lines):
        """Make a hint's moves on the real board, and say so."""
        for line in lines:
            for move in self._moves(line):
                self.real.root.scroll_into_view_if_needed()
                self.real.play(self.mirror, move)
        self.companion.press("I did that")

    def _moves(self, line):
        game, columns = self.mirror.copy(), re.findall(r"column (\d+)", line)
        for move in game.legal_moves():
            # Spider has equal cards, and its moves are written as the columns that they join.
            fits = move[0] not in "123456789" or not move.split(">")[0].isdecimal()
            fits = fits or move.split("x")[0].split(">") == columns[-2:]
            if move.card and line.startswith(f"{move_label(move)} ") and fits:
                return [move]
        run = []
        while not run or run_label(run) != line:
            assert len(run) < 60, line
            run.append(next(move for move in game.legal_moves() if not move.card))
            game.play(run[-1])
        return run
