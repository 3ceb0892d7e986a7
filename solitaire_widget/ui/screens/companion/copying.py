"""Copying a game in progress, a pile at a time. It lies over the game, which is given the result."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from ....core.cards import UNKNOWN, Card, is_unknown
from ....core.deal import Deal, cards_in, is_fresh
from ....core.engine import engine_of, referee_of
from ....core.game import Game
from ....core.unknown import read_names
from ....core.words import counted, listed
from ....table.base import table_of
from ....table.setup import Copy, Count, Part
from ...session.panel import Button, Choice, Message, Panel
from ...session.screen import Context, Screen
from ..play.naming import WORD, alike, as_codes, card_picker, unused
from . import saves

_GAP = re.compile(r"[-–—]+")
_NEXT_PILE = re.compile(r"(?:[;/|] *)?(?:\r\n|[\r\n])|[;/|]")


class Copying(Screen):
    """`game` is the one below. The copy begins as it was last left, or else with that game's first cards."""

    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context, game)
        self._rules, self._table = game.rules, table_of(game.rules)
        self._setup = self._table.setup()
        self._parts = self._setup.parts
        self._copy, self._step, self._unread = self._fresh(), 0, ""
        self._handed_back: tuple[int, bool] | None = None
        """After a refusal: the words left for this pile, and whether the text showed face-down cards."""
        self._stored = self._state()
        self._loaded, self._when = False, -1

    @property
    def route(self) -> str:
        return f"{saves.route_of(self._rules)}/table"

    def load(self) -> None:
        """Again whenever a later one is stored, so that two tabs make one copy."""
        if (when := saves.last_change(self.storage, self._rules)) <= self._when:
            return
        self._loaded, self._when = True, when
        if saved := saves.saved_table(self.storage, self._rules):
            copy, at = saved
            if (copy.cards.keys(), copy.counts.keys()) == (self._copy.cards.keys(), self._copy.counts.keys()):
                self._copy, self._step = copy, at % len(self._parts)
                self._stored = self._state()

    def save(self) -> None:
        if self._loaded and self._stored != (state := self._state()):
            self._stored = state
            saves.save_table(self.storage, self._rules, self._copy, self._step)
            self._when = saves.last_change(self.storage, self._rules)

    def tap(self, pile: str, card: Card | None) -> None:
        for index, part in enumerate(self._parts):
            if pile in self._table.areas.get(part.place, [part.place]):
                self._go(index)

    def drop(self, card: Card, pile: str | None) -> None:
        return

    def panel(self) -> Panel:
        part, deal, last = self._part, self._deal(), self._step == len(self._parts) - 1
        controls: list[Button | Choice] = [
            _choice(count, self._copy.counts[count.id], partial(self._copy.counts.__setitem__, count.id))
            for count in part.counts
        ]
        if part.unseen:
            controls.insert(0, _choice(part.unseen, self._unseen(part), partial(self._set_unseen, part)))
        if part.gaps:
            label = "Empty or face down" if part.hides else "Empty place"
            controls.append(Button("no-card", label, partial(self._take, "-"), repeats=True))
        question = f"{part.name}: {part.ask}"
        picker = card_picker(self._rules, question, self._take, unused(self._rules, deal), self._unread)
        named = listed(card.label if card else "empty" for card in self._named(part))
        before, after = partial(self._go, self._step - 1), partial(self._go, self._step + 1)
        return Panel(
            "play",
            engine_of(self._rules).title,
            f"Step {self._step + 1} of {len(self._parts)}",
            replace(self.note, highlights=[part.place]),
            [
                Button("previous", "Previous", before, self._step > 0, "p", repeats=True),
                Button("next", "Next", after, not last, "n", main=not last, repeats=True),
                Button("done", "Done", self._finish_copy, main=last),
            ],
            text=f"**{part.name}.** {f'So far: {named}.' if named else part.ask}",
            menu={"game": [Button("clear", "Clear the table", self._ask_to_clear)]},
            pointing=True,
            picker=replace(picker, buttons=controls, left=picker.left if part.most else ()),
            beside=True,
            scene=self._table.scene(self._setup.position(deal)),
        )

    @property
    def _part(self) -> Part:
        return self._parts[self._step]

    def _state(self) -> str:
        return repr((self._copy, self._step))

    def _empty(self) -> Copy:
        counts = {count.id: count.usual for part in self._parts for count in part.counts}
        cards: dict[str, list[Card | None]] = {
            part.place: [UNKNOWN] * part.unseen.usual if part.unseen else [] for part in self._parts
        }
        return Copy(cards, counts)

    def _fresh(self) -> Copy:
        """A fresh deal, with the cards that have been named in the one below."""
        copy = self._empty()
        if is_fresh(self.game.deal) and not self.game.root.children:
            piles = {pile.id: pile for pile in self._table.scene(self.game.position).piles}
            for part in (part for part in self._parts if part.most):
                spots = (
                    spot for id in self._table.areas.get(part.place, [part.place]) for spot in piles[id].spots
                )
                copy.cards[part.place] += (s.card for s in spots if s.face_up and not is_unknown(s.card))
        return copy

    def _unseen(self, part: Part) -> int:
        return sum(card is not None and is_unknown(card) for card in self._copy.cards[part.place])

    def _named(self, part: Part) -> list[Card | None]:
        return self._copy.cards[part.place][self._unseen(part) :]

    def _set_unseen(self, part: Part, count: int) -> None:
        self._copy.cards[part.place] = [*[UNKNOWN] * count, *self._named(part)]
        self.note = Message()

    def _deal(self) -> Deal:
        """A face-up card that must be there, but has no name yet, is an unknown one."""
        cards = {}
        for part in self._parts:
            named = len(self._named(part))
            lacking = part.most - named if part.gaps else int(self._unseen(part) > 0 and not named)
            cards[part.place] = [*self._copy.cards[part.place], *[UNKNOWN] * lacking]
        return self._setup.deal(Copy(cards, self._copy.counts))

    def _go(self, index: int) -> None:
        self._step, self.note, self._handed_back = min(index, len(self._parts) - 1), Message(), None

    def _take(self, text: str | None) -> None:
        self._unread, self.note = "", Message()
        if text is None:
            if not self._named(self._part) and self._step:
                self._step -= 1
            if self._named(self._part):
                self._copy.cards[self._part.place].pop()
            return
        lines = _NEXT_PILE.split(text := as_codes(text))
        # Text that shows face-down cards, or has several piles, gives each of its piles whole.
        counts_down, whole = "?" in text, len(list(filter(str.strip, lines))) > 1
        # But text that was handed back, and has been mended, goes on from where it was refused.
        left, showed_down = self._handed_back or (-1, False)
        mended = len(WORD.findall(lines[0])) <= left
        counts_down |= mended and showed_down
        for number, line in enumerate(lines):
            start = self._step
            if line.strip() and (whole or counts_down) and self._part.most and (number or not mended):
                self._copy.cards[self._part.place] = [UNKNOWN] * (
                    0 if counts_down else self._unseen(self._part)
                )
            rest_of_text = zip(self._parts[start + 1 :], lines[number + 1 :], strict=False)
            replaced = [part for part, its_line in rest_of_text if its_line.strip() and whole]
            for word in WORD.finditer(line):
                try:
                    self._add(word[0], replaced)
                except ValueError as error:
                    parts = [line[word.start() :], *lines[number + 1 :]]
                    rest = " / ".join(map(str.strip, parts)).rstrip("/ ")
                    if text != word[0]:
                        self._handed_back = len(WORD.findall(parts[0])), counts_down
                    self._unread, self.note = rest * (text != word[0]), Message(str(error), "bad")
                    return
            if number < len(lines) - 1 and self._step == start:
                self._go(start + 1)

    def _add(self, word: str, replaced: Sequence[Part]) -> None:
        """`replaced` are the piles that the same text goes on to give, so their cards are free."""
        part = self._part
        cards = self._copy.cards[part.place]
        if _GAP.fullmatch(word) and not part.gaps:
            cards.clear()
            return
        for named in [None] if _GAP.fullmatch(word) else read_names(self._rules, word):
            card = None if part.hides and named and is_unknown(named) else named
            if card and is_unknown(card):
                if self._named(part) or not part.unseen or len(cards) >= part.unseen.values[-1]:
                    raise ValueError(f"{part.name}: a card with no name can't go there.")
            elif len(self._named(part)) >= part.most:
                raise ValueError(f"{part.name}: there is no room for a card. Press **Next**, or **Done**.")
            cards.append(card)
            for later in replaced if card and self._repeated() else ():
                del self._copy.cards[later.place][self._unseen(later) :]
            if card and (fault := self._repeated()):
                cards.pop()
                raise ValueError(fault)
        if len(self._named(part)) == part.most:
            self._go(self._step + 1)

    def _repeated(self) -> str:
        """A card that the table has more of than the deck, and where it lies."""
        deck, deal = referee_of(self._rules).deck, self._deal()
        have = Counter(card for card in cards_in(deal) if not is_unknown(card))
        same = partial(alike, self._rules)
        for card in have:
            if sum(n for one, n in have.items() if same(card, one)) > sum(same(card, one) for one in deck):
                piles = self._table.scene(self._setup.position(deal)).piles
                where = [pile.phrase for pile in piles if any(same(card, spot.card) for spot in pile.spots)]
                return f"That would be one {card.label} too many, counting {listed(where)}."
        return ""

    def _finish_copy(self) -> None:
        deal, deck = self._deal(), referee_of(self._rules).deck
        if extra := len(cards_in(deal)) - len(deck):
            words = f"That is {counted(abs(extra), 'card')} too {'many' if extra > 0 else 'few'}: "
            words += f"the game has {len(deck)}. Check each count against your table."
            self.note = Message(words, "bad")
            return
        try:
            game = Game(self._rules, deal=deal, auto=False)
        except ValueError as error:
            self.note = Message(str(error), "bad")
            return
        self.save()
        self.context.pop(game)

    def _ask_to_clear(self) -> None:
        def clear() -> None:
            self._copy = self._empty()
            self._go(0)

        keep = Button("keep", "Keep them", partial(self._go, self._step), key="escape")
        self.note = Message(
            "Forget these cards?", "bad", offers=[keep, Button("forget", "Yes, clear it", clear)]
        )


def _choice(count: Count, value: int, change: Callable[[int], None]) -> Choice:
    values = count.values
    index = values.index(value) if value in values else 0
    items = [f"{count.label}: {one}" for one in values]
    return Choice(f"count/{count.id}", count.label, index, len(values), lambda i: change(values[i]), items)
