"""The picker in a game with unknown cards: naming those that come into view, and correcting a slip."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from ....core.cards import RANK_NAMES, RANKS, SUITS, UNKNOWN, Card, first_copy, is_unknown
from ....core.deal import Deal
from ....core.engine import Place, engine_of, referee_of
from ....core.game import Game, named_places, rename, waiting_places
from ....core.moves import move_label
from ....core.rules import Rules
from ....core.tree import Node
from ....core.unknown import free_cards, free_ranks, has_unknown, read_names
from ....core.words import counted
from ...session.panel import Button, Message, Panel, Picker
from ...session.screen import Screen

WORD = re.compile(r"[^\s,;/|]+")
"""A card as it is typed."""
_LONGEST_WORD = 20
_RANK_WORDS = {name: RANKS[rank] for rank, name in enumerate(RANK_NAMES) if name}
_SUIT = "(?:club|diamond|heart|spade)s?|[cdhs♣♦♥♠]"
_RANK = f"{'|'.join(_RANK_WORDS)}|10|[2-9tjqka]"
_IN_WORDS = re.compile(rf"(?<!\w)({_RANK})(?:(?: +of)? *({_SUIT}))?(?!\w)", re.IGNORECASE)
_SHORT = re.compile("(?:10|[2-9tjqka])[cdhs♣♦♥♠]", re.IGNORECASE)


def as_codes(text: str) -> str:
    """Typed text with a word for each card, from "seven of hearts", "7 h" or "7hqh". The rest is left."""

    def joined(card: re.Match[str]) -> str:
        return _RANK_WORDS.get(card[1].lower(), card[1]) + (card[2] or "")[:1]

    def parted(word: re.Match[str]) -> str:
        if not _SHORT.sub("", word[0]):
            return " ".join(_SHORT.findall(word[0]))
        # An error repeats the word, and must still fit a phone.
        return word[0] if len(word[0]) <= _LONGEST_WORD else f"{word[0][:_LONGEST_WORD]}…"

    # A phone's keyboard marks a suit as an emoji.
    return WORD.sub(parted, _IN_WORDS.sub(joined, re.sub("[\ufe0e\ufe0f]", "", text)))


def _by_columns(game: Game, text: str) -> str:
    """A whole face-up deal that was written row by row, in the order that the picker asks for its cards."""
    columns = game.deal.tableau
    widest = max((len(WORD.findall(line)) for line in text.splitlines()), default=0)
    if engine_of(game.rules).exact and widest == len(columns) and not named_places(game):
        with suppress(ValueError):
            deal = referee_of(game.rules).read_deal(text)
            if deal and list(map(len, deal.tableau)) == list(map(len, columns)):
                return " ".join(str(card) for column in deal.tableau for card in column)
    return text


def card_picker(
    rules: Rules, label: str, act: Callable[[str | None], object], left: Iterable[Card], unread: str
) -> Picker:
    referee = referee_of(rules)
    suits = "".join(suit for suit in SUITS[::-1] if any(card.suit == suit for card in referee.deck))
    codes = sorted({str(card)[:2] for card in left})
    if not referee.suits_matter:
        return Picker("cards", label, act, codes, "", "Or type: 7 q 10", unread)
    return Picker("cards", label, act, codes, suits, "Type: 7h qs", unread)


def unused(rules: Rules, deal: Deal) -> list[Card]:
    """The cards that may still be named. Where suits do not matter, only their ranks count."""
    referee = referee_of(rules)
    if referee.suits_matter:
        return list(+free_cards(rules, deal))
    ranks = +Counter(free_ranks(rules, deal))
    return [card for card in referee.deck if card.rank in ranks]


def alike(rules: Rules, one: Card, other: Card) -> bool:
    """Whether the picker has one name for both."""
    return one.rank == other.rank and (one.suit == other.suit or not referee_of(rules).suits_matter)


class Naming:
    """`changed` is called once a card has a new name. With `always`, every card was named by the player."""

    def __init__(self, screen: Screen, changed: Callable[[], None], *, always: bool = False) -> None:
        self._screen, self._changed, self._always = screen, changed, always
        self._own: Game | None = None
        self._at: Node | None = None
        self._named: list[int] = []
        """The places named since the last move, in order."""
        self._choosing = False
        """Whether the player is to say which card is wrong."""
        self._wrong: int | None = None
        self._unread = ""

    @property
    def correcting(self) -> bool:
        if self._at is not self._screen.game.node:
            self._at, self._named = self._screen.game.node, []
            self._choosing, self._wrong = False, None
        return self._choosing or self._wrong is not None

    @property
    def open(self) -> bool:
        return self.correcting or bool(self._screen.game.waiting)

    def button(self) -> list[Button]:
        """None in a game whose cards were all known when it came to this board."""
        game = self._screen.game
        if has_unknown(game.deal) or (self._always and game.seed is None and not game.auto):
            self._own = game
        if game is not self._own:
            return []
        return [Button("correct", "Correct a card", self._choose, bool(named_places(game)), "e")]

    def second_thoughts(self) -> list[Button]:
        """For the card that has just been named."""
        last = None if self.open else self._last()
        return (
            [Button("slip", f"Not\u00a0{last.card.label}?", partial(self._ask_about, last))] if last else []
        )

    def tap(self, card: Card | None) -> bool:
        """Take a tap on the table, if it is meant for the picker."""
        if not self.open:
            return False
        place = next((one for one in named_places(self._screen.game) if one.card == card), None)
        if place and self.correcting:
            self._ask_about(place)
        elif place:
            fix = Button("slip", f"Correct {place.card.label}", partial(self._ask_about, place))
            self._screen.note = Message("First name the card that is lit.", "info", offers=[fix])
        return True

    def over(self, panel: Panel) -> Panel:
        """The panel with the picker, if that is open."""
        if not self.open:
            return panel
        game, lit, more = self._screen.game, None, ""
        left = unused(game.rules, game.deal)
        if self._choosing:
            question, more = "Which card is wrong?", "Choose it on the table, or name it here."
            left = [place.card for place in named_places(game)]
        elif lit := self._place(self._wrong):
            question = f"What is {lit.card.label} in {lit.phrase} really?"
        else:
            lit, *later = waiting_places(game)
            question = f"Which card is in {lit.phrase}?"
            if last := self._last():
                more = f"The last was {last.card.label}."
            elif any(place.pile == lit.pile for place in later):
                more = "The deepest first."
            elif later:
                more = f"{len(later) + 1} to name."
        note = replace(panel.note, arrows=(), strokes=())
        if self.correcting:
            note = replace(note, offers=[*note.offers, Button("cancel", "Cancel", self._stop, key="escape")])
        return replace(
            panel,
            text=f"**{question}** {more}".strip(),
            note=note,
            picker=card_picker(game.rules, question, self._take, left, self._unread),
            lit=lit and (lit.x, lit.y),
            pointing=True,
        )

    def _place(self, number: int | None) -> Place | None:
        return next((place for place in named_places(self._screen.game) if place.number == number), None)

    def _last(self) -> Place | None:
        return self._place(self._named[-1]) if self._named else None

    def _stop(self) -> None:
        self._choosing, self._wrong, self._screen.note = False, None, Message()

    def _choose(self) -> None:
        self._stop()
        self._choosing, self._at = True, self._screen.game.node

    def _ask_about(self, place: Place) -> None:
        self._stop()
        self._wrong = place.number

    def _take(self, text: str | None) -> None:
        self._unread, self._screen.note = "", Message()
        if text is None:
            self._take_back()
            return
        text, correcting = _by_columns(self._screen.game, as_codes(text)), self.correcting
        asked = {place.number for place in waiting_places(self._screen.game)}
        for word in WORD.finditer(text):
            card = None
            try:
                cards = read_names(self._screen.game.rules, word[0])  # A range has several.
                for done, card in enumerate(cards):
                    if not self.open and asked.difference(self._named) & {
                        place.number for place in self._holding(card)
                    }:
                        continue  # The last card of the deck had named itself.
                    if not self.open or (correcting and not self.correcting):
                        extra = counted(len(cards) - done + len(WORD.findall(text[word.end() :])), "card")
                        words = f"No more cards were needed, so {extra} of yours had no place."
                        self._screen.note = Message(words, "bad")
                        return
                    self._use(card)
            except ValueError as error:
                # One card from the keys is not put in the box.
                self._unread = " ".join(text[word.start() :].split()) if text != word[0] else ""
                self._screen.note = Message(str(error), "bad", offers=self._ways_out(card))
                return

    def _use(self, card: Card) -> None:
        game = self._screen.game
        if is_unknown(card):  # A pasted table has one for each card that is face down.
            return
        if self._choosing:
            if len(found := self._holding(card)) != 1:
                cause = "is in more than one place. Choose it on the table" if found else "has not been named"
                raise ValueError(f"{card.label} {cause}.")
            self._ask_about(found[0])
        elif wrong := self._place(self._wrong):
            self._correct({wrong.number: card}, f"{wrong.card.label} is now {card.label}.")
        else:
            number = waiting_places(game)[0].number
            game.reveal([card])
            self._named.append(number)
            self._changed()

    def _holding(self, card: Card) -> list[Place]:
        game = self._screen.game
        return [place for place in named_places(game) if alike(game.rules, place.card, card)]

    def _ways_out(self, card: Card | None) -> list[Button]:
        """A card that seems to be used up is how an earlier slip comes to light."""
        game = self._screen.game
        if (
            card is None
            or self._choosing
            or any(alike(game.rules, card, one) for one in unused(game.rules, game.deal))
        ):
            return []
        if len(found := self._holding(card)) != 1:
            return self.button() if found else []
        other = found[0]
        if wrong := self._place(self._wrong):
            names = {wrong.number: first_copy(other.card), other.number: first_copy(wrong.card)}
            words = f"{wrong.card.label} and {other.card.label} have changed places."
            return [Button("swap", "Swap the two", partial(self._try, names, words))]
        return [Button("slip", f"Correct that {other.card.label}", partial(self._ask_about, other))]

    def _take_back(self) -> None:
        if self.correcting:
            self._stop()
        elif last := self._last():
            self._named.pop()
            self._try({last.number: UNKNOWN}, "")
        elif named_places(self._screen.game):
            self._choose()

    def _try(self, names: dict[int, Card], words: str, sure: bool = False) -> None:
        try:
            self._correct(names, words, sure)
        except ValueError as error:
            self._screen.note = Message(str(error), "bad")

    def _correct(self, names: dict[int, Card], words: str, sure: bool = False) -> None:
        """No move is dropped unasked, since the correction may be a slip itself."""
        game = self._screen.game
        dropped, why, _ = rename(game if sure else game.copy(), names)
        if dropped and not sure:
            later = f" It would be taken back, with {counted(len(dropped) - 1, 'later move')}."
            cost = f"Then {move_label(dropped[0])} could not have been played. {why or ''}"
            go = Button("anyway", "Correct it anyway", partial(self._try, names, words, True))
            text = cost + (later if dropped[1:] else " It would be taken back.")
            self._screen.note = Message(text, "bad", offers=[go])
            return
        if not sure:
            rename(game, names)
        self._stop()
        if dropped:
            words += f" Took back {counted(len(dropped), 'move')}, from {move_label(dropped[0])} on."
        elif words and game.root.children:
            words += " Your moves all stand."
        self._changed()
        self._screen.note = Message(words, "good")
