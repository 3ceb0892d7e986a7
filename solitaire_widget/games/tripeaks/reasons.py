"""All that the TriPeaks coach can say, and which of it is true of a choice."""

from __future__ import annotations

from math import factorial
from typing import Any, NamedTuple

from ...core.advice import Reason, Sentences
from ...core.cards import Card
from ...core.moves import Move
from ...core.words import a_rank, counted, listed
from ..stock import DRAW
from .bits import UNDER
from .chains import Chain, Facts, InView, Way, chains, points, unseen_neighbours
from .position import playing

LONGEST, UNCOVER, FORK, COUNT = (f"tripeaks/{tip}" for tip in ("longest-chain", "uncover", "fork", "count"))


class Say(Sentences):
    # What a move is for.
    NOTHING_FITS = "Draw: no face-up card is {wanted:any rank}."
    PLAYS = "{card} goes on {top}."
    CHAIN = "Playing {chain} in turn adds {length} cards to the chain."
    CHAIN_TURNS = "That turns over {turned:card}."
    WAITS = "Draw, and leave {cards} for now."

    # Why one move is worse than another.
    PASSES_OVER = "Drawing passes over {chain}, which can go now{chain:/, in that order}."
    SHORTER = "With {card}, the face-up cards add only {length} to the chain."
    TURNS_FEWER = "Playing {mine} turns over {fewer:few cards}."
    TURNS_MORE = "Playing {theirs} turns over {more:card}."
    LEAVES = "Playing {mine} leaves {other} on the table."
    FEWER_UNDER = (
        "The {other} that stays has {more:card} under it, and the {card} that goes has {fewer:none|only _}."
    )
    FEWER_RANKS = (
        "Of the cards now face up, playing {theirs} leaves {more:different rank}, "
        "and playing {mine} leaves {fewer:none|only _}."
    )
    FEWER_FIT = (
        "After {theirs}, {more} of the {unseen} unseen cards would fit a card that is now face up. "
        "After {mine}, {fewer:none|only _} would."
    )
    SCARCE = "Of the neighbours of {other}, {fewer:few are} unseen, while {card} has {more} unseen."
    UNSEEN = "Count what has gone: the {ranks:one unseen card is/unseen cards are} {ranks:a rank}."
    WINS_MORE = (
        "With best play, {better} wins in {more} of the {orders} ways that they can lie, "
        "and {move} in {fewer:none|only _}."
    )
    ONLY_ONE_WINS = "{better} leads to a win, and {move} does not."

    # Why a game is lost, and the count.
    LOST = "This game can't be won."
    STRANDED = "{cards} {cards:needs/each need} {wanted:any rank} to go on, and {left:few are} left."
    COUNTED_OUT = "No play clears the peaks{unseen:|, however the unseen cards lie}."
    TALLY = "{fit} of the {unseen:unseen card} would fit a face-up card."

    @classmethod
    def word(cls, fact: Any, form: str) -> str:
        if form == "any rank":
            return listed(map(a_rank, fact), "or")
        if form == "few cards":
            return f"only {counted(fact, 'card')}" if fact else "no card"
        if form == "few are":
            return "none is" if not fact else "only 1 is" if fact == 1 else f"only {fact} are"
        return super().word(fact, form)


class Choice(NamedTuple):
    """A position's moves, with the cards that its places stand for."""

    view: InView
    cards: dict[int, Card]
    ways: dict[int, Way]

    def move(self, place: int) -> Move:
        return playing(self.cards[place]) if place else DRAW

    def place(self, move: Move) -> int:
        return next((place for place, card in self.cards.items() if card == move.card), 0)

    def named(self, chain: Chain) -> list[Card]:
        return [self.cards[place] for place in chain]


def purpose(choice: Choice, place: int, top: Card) -> Reason:
    if not place:
        if fitting := choice.named(tuple(filter(None, choice.ways))):
            return Say.WAITS(COUNT, cards=fitting)
        return Say.NOTHING_FITS("tripeaks/stock", wanted=choice.view.near[top.rank])
    facts = choice.ways[place].facts
    turns = Say.CHAIN_TURNS(turned=facts.turned) if facts.turned else None
    if facts.chain[1:]:
        return _chain(choice, facts.chain).then(turns)
    return Say.PLAYS("tripeaks/neighbours", card=choice.cards[place], top=top).then(turns)


def _chain(choice: Choice, chain: Chain) -> Reason:
    cards = choice.named(chain)
    return Say.CHAIN(LONGEST, highlights=cards, length=len(cards), chain=cards)


def why_worse(choice: Choice, place: int, better: int) -> Reason | None:
    """The weightiest thing that `better` has over another move."""
    mine, theirs = choice.ways[place], choice.ways[better]
    if mine.wins != theirs.wins:
        return _by_counting(choice, place, better) if mine.wins < theirs.wins else None
    if not better:
        return None
    if not place:
        cards = choice.named(theirs.facts.chain)
        return Say.PASSES_OVER(LONGEST, highlights=cards, chain=cards)
    view = choice.view
    longest = max(len(chain) for chain in chains(view.near, view.up, view.top) if chain[0] == place)
    if longest < len(theirs.facts.chain):
        return _chain(choice, theirs.facts.chain).after(Say.SHORTER(card=choice.cards[place], length=longest))
    ahead, behind = points(view, theirs.facts), points(view, mine.facts)
    for tip in sorted(_FINDERS, key=lambda tip: behind[tip] - ahead[tip]):
        if ahead[tip] > behind[tip] and (reason := _FINDERS[tip](choice, mine.facts, theirs.facts)):
            return reason
    return None


def _by_counting(choice: Choice, place: int, better: int) -> Reason:
    ranks = [rank for rank, number in enumerate(choice.view.unseen) for _ in range(number)]
    moves: dict[str, Any] = {"move": choice.move(place), "better": choice.move(better)}
    if ranks[1:]:
        wins: dict[str, Any] = {"more": choice.ways[better].wins, "fewer": choice.ways[place].wins}
        verdict = Say.WINS_MORE(COUNT, orders=factorial(len(ranks)), **wins, **moves)
    else:
        verdict = Say.ONLY_ONE_WINS(COUNT if ranks else LONGEST, **moves)
    return verdict.after(Say.UNSEEN(ranks=ranks)) if ranks else verdict


def _side_by_side(choice: Choice, mine: Facts, theirs: Facts) -> dict[str, Any]:
    better = choice.named(theirs.chain)
    return {"highlights": better, "mine": choice.named(mine.chain), "theirs": better}


def _only_in(chain: Chain, other: Chain) -> list[int]:
    return [place for place in chain if place not in other]


def _uncovers_less(choice: Choice, mine: Facts, theirs: Facts) -> Reason | None:
    if mine.turned < theirs.turned:
        chains = _side_by_side(choice, mine, theirs)
        more = Say.TURNS_MORE(UNCOVER, more=theirs.turned, **chains)
        return more.after(Say.TURNS_FEWER(fewer=mine.turned, **chains))
    card = min(_only_in(mine.chain, theirs.chain), key=UNDER.__getitem__, default=0)
    other = max(_only_in(theirs.chain, mine.chain), key=UNDER.__getitem__, default=0)
    if not (card and other and UNDER[card] < UNDER[other]):
        return None
    return _swap(choice, Say.FEWER_UNDER, UNCOVER, (mine, card), other, fewer=UNDER[card], more=UNDER[other])


def _swap(choice: Choice, code: Say, tip: str, mine: tuple[Facts, int], other: int, **numbers: Any) -> Reason:
    """One chain takes a card and leaves another, which the better chain takes."""
    chain, card, left = choice.named(mine[0].chain), choice.cards[mine[1]], choice.cards[other]
    detail = code(tip, highlights=[left, card], card=card, other=left, **numbers)
    return detail.after(Say.LEAVES(mine=chain, other=left))


def _leaves_fewer_ranks(choice: Choice, mine: Facts, theirs: Facts) -> Reason | None:
    return Say.FEWER_RANKS(FORK, fewer=mine.ranks, more=theirs.ranks, **_side_by_side(choice, mine, theirs))


def _ignores_the_count(choice: Choice, mine: Facts, theirs: Facts) -> Reason | None:
    view = choice.view
    supply = {place: unseen_neighbours(view, rank) for place, rank in view.up}
    card = max(_only_in(mine.chain, theirs.chain), key=supply.__getitem__, default=0)
    other = min(_only_in(theirs.chain, mine.chain), key=supply.__getitem__, default=0)
    if card and other and supply[other] < supply[card]:
        return _swap(choice, Say.SCARCE, COUNT, (mine, card), other, fewer=supply[other], more=supply[card])
    if mine.fit >= theirs.fit:
        return None
    chains = _side_by_side(choice, mine, theirs)
    return Say.FEWER_FIT(COUNT, unseen=sum(view.unseen), fewer=mine.fit, more=theirs.fit, **chains)


_FINDERS = {"uncover": _uncovers_less, "fork": _leaves_fewer_ranks, "count": _ignores_the_count}


def stranded(view: InView, cards: dict[int, Card]) -> Reason | None:
    """Face-up cards of one rank, with too few neighbours left for each to go on one."""
    ranks = [rank for _, rank in view.up]
    for rank in ranks:
        wanted = view.near[rank]
        left = sum([view.unseen[other] + ranks.count(other) + (other == view.top) for other in wanted])
        if wanted and left < ranks.count(rank):
            needy = [card for card in cards.values() if card.rank == rank]
            return Say.STRANDED(COUNT, highlights=needy, cards=needy, wanted=wanted, left=left)
    return None
