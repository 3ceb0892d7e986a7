"""Deals with cards that nobody has named yet.

An unknown card is a card like any other, which fits nothing. So a position never holds a made-up card, and
nothing that shows one can give such a card away.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from .cards import (
    RANKS,
    UNKNOWN,
    Card,
    find_card,
    first_copy,
    is_rank_alone,
    is_unknown,
    is_whole,
    parse_cards,
    rank_alone,
)
from .deal import Cards, Deal, cards_in, is_count, map_deal, told_apart
from .engine import Place, engine_of, referee_of
from .history import History
from .moves import IllegalMove, Move, Refusal, is_routine
from .rules import Rules
from .tree import PLAIN, Annotation, Node
from .words import a_rank, counted, listed, rank_word

T = TypeVar("T")

WAITING = Refusal("waiting", "A card has come into view, and is not named yet. Say which card it is first.")


class Renamed(NamedTuple):
    """What a change of cards did to a game's moves."""

    dropped: list[Move]
    """Those of the present line, from the first that is no longer legal."""
    why: Refusal | None = None
    """Why the first of them is not."""
    others: int = 0
    """How many were dropped from other lines."""


def has_unknown(deal: Deal) -> bool:
    return any(map(is_unknown, cards_in(deal)))


def check_known(deal: Deal, name: str, use: str) -> None:
    """For what is played with no real cards beside it, so that nobody could say which card has turned."""
    if unknown := sum(map(is_unknown, cards_in(deal))):
        raise ValueError(
            f"{name} has {counted(unknown, 'unknown card')}, and {use} needs them all. "
            "Use a game whose every card is named."
        )


def blank_deal(rules: Rules) -> Deal:
    """A fresh deal of which no card is known."""
    referee = referee_of(rules)
    return referee.lay_out([UNKNOWN] * len(referee.deck))


def with_unknown_stock(rules: Rules, deal: Deal) -> Deal:
    """With the cards that it lacks at the end of its stock."""
    lacking = len(referee_of(rules).deck) - len(cards_in(deal))
    return replace(deal, stock=deal.stock + (UNKNOWN,) * lacking)


def free_ranks(rules: Rules, deal: Deal) -> Counter[int]:
    """How many cards of each rank have not been named."""
    deck = referee_of(rules).deck
    return Counter(card.rank for card in deck) - Counter(card.rank for card in cards_in(deal))


def free_cards(rules: Rules, deal: Deal) -> Counter[Card]:
    """What an unknown card may yet be, with how many there are of each."""
    left = Counter(map(first_copy, referee_of(rules).deck)) - Counter(map(first_copy, cards_in(deal)))
    ranks = free_ranks(rules, deal)
    return Counter({card: number for card, number in left.items() if ranks[card.rank]})


def read_names(rules: Rules, names: Cards | Card) -> list[Card]:
    """Cards as a player names them: where suits do not matter, a rank is enough."""
    if isinstance(names, Card) or not isinstance(names, Iterable):
        names = [names]
    referee, found = referee_of(rules), list[Card]()
    for word in names.replace(",", " ").split() if isinstance(names, str) else names:
        bare = isinstance(word, str) and re.fullmatch("10|[2-9TJQKA]", word.strip().upper())
        for card in [rank_alone(RANKS.index(bare[0].replace("10", "T")))] if bare else parse_cards([word]):
            like = {first_copy(other) for other in referee.deck if other.rank == card.rank}
            if is_rank_alone(card):
                check_suits(rules, [card])
            elif is_whole(card) and first_copy(card) not in like:
                raise ValueError(f"There is no {card.label} in {engine_of(rules).title}.")
            found.append(like.pop() if len(like) == 1 else first_copy(card))
    return found


def check_suits(rules: Rules, cards: Iterable[Card]) -> None:
    if referee_of(rules).suits_matter and (card := next(filter(is_rank_alone, cards), None)):
        title = engine_of(rules).title
        raise ValueError(f"Suits matter in {title}, so give one with the rank, as in {card.label}S.")


def with_cards(deal: Deal, changes: Mapping[int, Card]) -> Deal:
    """With other cards at some places. A place is a card's index in `cards_in`."""
    places = iter(range(len(cards_in(deal))))
    return map_deal(deal, lambda card: changes.get(next(places), card))


def with_last_named(rules: Rules, deal: Deal) -> Deal:
    """With its unknown cards named, if there is only one thing that they can be."""
    ranks, cards = free_ranks(rules, deal), free_cards(rules, deal)
    unknown = [place for place, card in enumerate(cards_in(deal)) if is_unknown(card)]
    name = UNKNOWN
    if len(ranks) == 1 and ranks.total() == len(unknown):
        if len(cards) == 1:
            (name,) = cards
        elif cards.total() > len(unknown):  # Others of its rank have no suit, so it can have none.
            name = rank_alone(*ranks)
    return with_cards(deal, dict.fromkeys(unknown, name))


def start_of(rules: Rules, deal: Deal) -> Any:
    """`Referee.start`, with the unknown cards told apart."""
    referee = referee_of(rules)
    referee.start(deal)  # So that a fault is named in the cards as they were written.
    return referee.start(told_apart(deal))


def places_of(deal: Deal) -> dict[Card, int]:
    """Each card as a game's first position has it, and its place."""
    return {card: place for place, card in enumerate(cards_in(told_apart(deal)))}


def cards_of(position: object) -> list[Card]:
    """The cards in a position, or in what is seen of one. Some may come twice."""
    cards, piles = [], [position]
    for pile in piles:
        for part in pile if isinstance(pile, tuple | frozenset) else ():
            if isinstance(part, Card):
                cards.append(part)
            elif part:
                piles.append(part)
    return cards


def unknown_in(position: object) -> list[Card]:
    """The unknown cards in a position, or in what is seen of one."""
    cards = cards_of(position)
    return sorted(set(filter(is_unknown, cards))) if is_unknown(max(cards, default=0)) else []


def map_cards(position: T, change: Callable[[Card], Card]) -> T:
    """A position with each card changed. Positions are named tuples, of tuples of cards."""
    part: Any = position
    if isinstance(part, Card):
        part = change(part)
    elif isinstance(part, tuple | frozenset):
        part = getattr(part, "_make", type(part))(map_cards(each, change) for each in part)
    changed: T = part
    return changed


def move_text(move: Move, names: Mapping[str, str]) -> str:
    """A move's notation, with some of its cards called otherwise."""
    return re.sub(r"\w+", lambda word: names.get(word[0], word[0]), str(move))


def turns_to_unknown(rules: Rules, position: Any) -> Move | None:
    """The routine move, such as a draw, if a run of them would bring an unknown card into view."""
    engine, met, first = engine_of(rules), set(), None
    while position not in met and unknown_in(position):
        met.add(position)
        if not (move := next(filter(is_routine, engine.referee.legal_moves(position)), None)):
            break
        before, position, first = position, engine.referee.apply(position, move), first or move
        if engine.table.unnamed(position, before):
            return first
    return None


# Naming a game's cards: what is refused, and its moves laid out afresh.


def legal_among(rules: Rules, position: Any, text: str, cards: Mapping[Card, int]) -> Move:
    """`Referee.legal`, in a game that has only these cards. A referee takes any other to be in play."""
    referee = referee_of(rules)
    move = referee.parse(position, text)
    for card in (move.card, move.other):
        if card and card not in cards:
            raise IllegalMove(
                Refusal("face-down", f"{card.label} is not face up. Only face-up cards are in play.")
            )
    if refusal := referee.why_not(position, move):
        raise IllegalMove(refusal)
    return move


def _where(places: Sequence[Place]) -> str:
    return listed(dict.fromkeys(f"{'face down ' * (not one.face_up)}in {one.phrase}" for one in places))


def renamed_deal(rules: Rules, deal: Deal, changes: Mapping[int, Card], lying: Sequence[Place]) -> Deal:
    """Raises ValueError for a card that the deck has no more of, and says where it is."""
    deck, cards = referee_of(rules).deck, dict(enumerate(cards_in(deal)))
    named = {place: card for place, card in cards.items() if place not in changes}
    for place, card in changes.items():
        same = [at for at, other in named.items() if first_copy(other) == card]
        alike = [at for at, other in named.items() if other.rank == card.rank]
        if 0 < sum(first_copy(other) == card for other in deck) <= len(same):
            if not (
                where := _where([one for one in lying if one.number in same and one.number not in changes])
            ):
                raise ValueError(f"{card.label} is named more often than the deck has it.")
            if len(same) == 1:
                raise ValueError(f"{card.label} is already {where}.")
            raise ValueError(f"The deck has {len(same)} of {card.label}, and they are already {where}.")
        if 0 < sum(other.rank == card.rank for other in deck) <= len(alike):
            if not (
                where := _where([one for one in lying if one.number in alike and one.number not in changes])
            ):
                raise ValueError(f"That names {a_rank(card.rank)} more often than the deck has one.")
            raise ValueError(f"Every {rank_word(card.rank)} is named already. Look {where}.")
        named[place] = card
    return with_last_named(rules, with_cards(deal, changes))


def place_meant(rules: Rules, text: str | Card | int, lying: Sequence[Place]) -> Place:
    """The named card that text means: `7H`; among equal cards `9S@4`, the least covered one in pile 4.

    A whole number is a place.
    """
    if is_count(text) and not isinstance(text, Card):
        if not (found := [one for one in lying if one.number == text]):
            raise ValueError(f"No named card is at place {text}. Give the card that is wrong, such as 7H.")
        return found[0]
    face, _, pile = str(text).partition("@")
    cards = read_names(rules, face)
    if len(cards) != 1 or is_unknown(cards[0]):
        raise ValueError(f"Give the one card that is wrong, such as 7H, not {text!r}.")
    card, exact = cards[0], find_card(face) if "_" in face else None

    def by_rank(one: Place) -> bool:
        return is_rank_alone(card) or is_rank_alone(one.card)

    found = [
        one
        for one in lying
        if (one.card.rank == card.rank if by_rank(one) else first_copy(one.card) == card)
        and pile.strip().lower() in ("", one.pile.lower())
        and exact in (None, one.card)
    ]
    found = [one for one in found if first_copy(one.card) == card] or found
    if not found:
        raise ValueError(f"No card {'there' if pile else 'in this game'} has been named {card.label}.")
    if found[1:] and not pile:
        choices = listed(dict.fromkeys(f"{face.strip()}@{one.pile}" for one in found), "or")
        raise ValueError(f"More than one card is named {card.label}. Say which: {choices}.")
    return found[-1]


def lay_again(
    rules: Rules, history: History, old: Deal, new: Deal, start: Any, announce: Callable[[], None]
) -> Renamed:
    """Play every line again from `start`, the position of `new`. A move follows its card, by its place.

    `announce` is called once nothing can fail, before any listener hears.
    """
    engine, was, now = engine_of(rules), places_of(old), places_of(new)
    changed = [(one, other) for one, other in zip(was, now, strict=True) if not is_unknown(one)]
    names = {str(one): str(other) for one, other in changed if one != other}
    corrected = any(first_copy(one) != first_copy(other) for one, other in changed)
    laid: dict[Node, tuple[Any, Move | None, Annotation]] = {}
    refused: dict[Node, Refusal] = {}

    def notes_at(node: Node, position: Any) -> Annotation:
        notes = node.annotation
        if notes is PLAIN:
            return notes
        lying = {one.number: str(one.card) for one in engine.table.places(position, now)}
        codes = {str(one.card): lying[one.number] for one in engine.table.places(node.position, was)}
        arrows = [(codes.get(start, start), codes.get(end, end)) for start, end in notes.arrows]
        highlights = [codes.get(place, place) for place in notes.highlights]
        notes = replace(
            notes,
            arrows=tuple(arrow for arrow in arrows if "?" not in arrow),
            highlights=tuple(place for place in highlights if place != "?"),
        )
        if question := notes.question:
            replies = [(attempt(position, move), reply) for move, reply in question.replies]
            kept = tuple((move, reply) for move, reply in replies if isinstance(move, Move))
            notes = replace(notes, question=replace(question, replies=kept))
        # A review's figures were for other cards.
        return replace(notes, outlook="", prospects=None) if corrected else notes

    def attempt(position: Any, move: Move) -> Move | Refusal:
        try:
            return legal_among(rules, position, move_text(move, names), now)
        except IllegalMove as error:
            return error.refusal

    laid[history.root] = start, None, notes_at(history.root, start)
    for node in history.root.walk():
        if node not in laid or not node.children:
            continue
        position, before = laid[node][0], laid[node.parent][0] if node.parent else None
        waits, made = corrected and engine.table.unnamed(position, before), set()
        for child in node.children:
            assert child.move is not None
            move = WAITING if waits else attempt(position, child.move)
            if isinstance(move, Refusal):
                refused[child] = move
            elif move not in made:
                made.add(move)
                after = engine.referee.apply(position, move)
                laid[child] = after, move, notes_at(child, after)
    lost = [node for node in history.line() if node not in laid]
    others = sum(node not in laid for node in history.root.walk()) - len(lost)
    result = Renamed(
        [node.move for node in lost if node.move], refused.get(lost[0]) if lost else None, others
    )
    announce()
    history.rewrite(laid)
    return result
