"""Sentences about pairs and knots."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from ...core.advice import Reason
from ...core.cards import KING, Card
from ...core.words import a_rank, listed, rank_word
from .knots import Wait


def names(cards: Iterable[Card], joiner: str = "and") -> str:
    return listed((card.label for card in cards), joiner)


def ranks(number: int, rank: int) -> str:
    """`a 6`, `two 6s`, `no aces`."""
    return a_rank(rank) if number == 1 else f"{('no', '', 'two', 'three', 'four')[number]} {rank_word(rank)}s"


def family(card: Card) -> str:
    """`6s and 7s`."""
    low = min(card.rank, KING - card.rank)
    return f"{rank_word(low)}s and {rank_word(KING - low)}s"


def _are(cards: Sequence[Card]) -> str:
    return f"{names(cards)} {'is' if len(cards) == 1 else 'are'}"


def _wait_words(wait: Wait, source: str) -> str:
    card, several = wait.card, len(wait.needy) > 1
    covered = [(partner, cover) for cover, partners in wait.under.items() for partner in partners]
    if len(covered) == 1 and not (several or wait.over or source):
        return f"{card.label} needs {covered[0][0].label}, which is under {covered[0][1].label}."
    places = [f"{_are(partners)} under {cover.label}" for cover, partners in wait.under.items()]
    if wait.over:
        places.append(f"{names(wait.over)} must go before {card.label} is uncovered")
    if wait.free:
        places.append(f"only {_are(wait.free)} within reach")
    return (
        f"{names(wait.needy)} {'need' if several else 'needs'} {ranks(len(wait.needy), KING - card.rank)}"
        f"{source}, but {', and '.join(places) or 'none is left'}."
    )


def knot_reason(knot: Sequence[Wait], source: Callable[[Card], str] = lambda card: "") -> Reason:
    """A sentence for each card. `source` says where a partner must come from, as ` from the table`."""
    sentences = []
    said: dict[object, str] = {}
    for wait in knot:
        if wait.promised:
            card, only = wait.promised
            sentences.append(f"{only.label} must be kept for {card.label}, which can meet no other partner.")
        case = wait.card.rank, len(wait.needy), wait.free, wait.over, frozenset(wait.under.items())
        if case in said and len(wait.needy) == 1 and not wait.over:
            sentences.append(f"{wait.card.label} waits for the same cards as {said[case]}.")
        else:
            sentences.append(_wait_words(wait, source(wait.card)))
        said.setdefault(case, wait.card.label)
    if len(knot) > 1:
        sentences.append(f"So {'neither' if len(knot) == 2 else 'none of them'} can go first.")
    arrows = tuple(
        (str(wait.card), str(partner)) for wait in knot for partner in sum(wait.under.values(), wait.over)
    )
    cards = [str(card) for wait in knot for card in wait.needy] + [partner for _, partner in arrows]
    cards += [str(wait.promised[0]) for wait in knot if wait.promised]
    return Reason(" ".join(sentences), None, arrows, tuple(dict.fromkeys(cards)))
