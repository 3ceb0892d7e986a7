"""Moves on compact columns: single ones, and the compound ones that empty columns allow.

A piece is as much of a run as is in one suit. Each empty column doubles the pieces that can move together.
"""

from __future__ import annotations

from collections.abc import Sequence

from .columns import ScoredColumn, ScoredColumns

Shift = tuple[int, int, int]
"""From a column, to a column, so many cards. A count below 0 swaps those cards for the target's end."""
DEAL: Shift = (0, 0, 0)


def shifts(columns: ScoredColumns, every: bool = False, compound: bool = False) -> list[Shift]:
    """Whole runs, and parts that make a longer run in one suit; or `every` legal move but the deal."""
    found: list[Shift] = []
    ending_in: dict[int, list[int]] = {}
    ranks = gaps = 0
    for target, column in enumerate(columns):
        ranks |= column.rank_bit
        gaps |= column.gaps
        ending_in.setdefault(-1 if column.empty else column.rank, []).append(target)
    empty = ending_in.get(-1, [])
    most = 1 << len(empty)
    for source, column in enumerate(columns):
        run, rank = column.run, column.rank
        if column.wanted & ranks:
            for count in range(1, run + 1):
                for target in ending_in.get(rank + count, ()):
                    other = columns[target]
                    if (
                        count == run
                        or every
                        or (other.last - column.last == count and other.run + count > run)
                    ):
                        found.append((source, target, count))
        if not (empty and run):
            continue
        if every:
            found += [(source, target, count) for target in empty for count in range(1, run + 1)]
        elif run < len(column.cards):
            found.append((source, empty[0], run))
        if compound and column.heads:
            ends = column.ends
            for count in ends[1:most]:
                for target in ending_in.get(rank + count, ()):
                    found.append((source, target, count))
            if column.heads & gaps:
                found += _swaps(columns, source, most // 2)
            if ends[-1] < len(column.cards) and 2 * len(ends) <= most:
                found.append((source, empty[0], ends[-1]))
    return found


def _swaps(columns: ScoredColumns, source: int, most: int) -> list[Shift]:
    """Those that put the source's end on its own suit. Neither end may have more than `most` pieces."""
    column = columns[source]
    return [
        (source, target, -count)
        for target, other in enumerate(columns)
        if column.heads & other.gaps
        for count in column.ends[:-1][:most]
        if other.gaps >> column.cards[-count] & 1 and count + column.rank - other.rank in other.ends[:most]
    ]


def swapped(one: ScoredColumn, other: ScoredColumn, count: int) -> tuple[ScoredColumn, ScoredColumn]:
    back = count + one.rank - other.rank
    return one.without(count).covered(other.cards[-back:]), other.without(back).covered(one.cards[-count:])


def shifted(columns: ScoredColumns, shift: Shift) -> ScoredColumns:
    source, target, count = shift
    after = list(columns)
    if count < 0:
        after[source], after[target] = swapped(columns[source], columns[target], -count)
    else:
        after[source] = columns[source].without(count)
        after[target] = columns[target].covered(columns[source].cards[-count:])
    return tuple(after)


def in_single_moves(columns: ScoredColumns, line: Sequence[Shift], rows: Sequence[bytes] = ()) -> list[Shift]:
    """The legal moves that make up a line. Moves that only lead back to a table are left out."""
    moves: list[Shift] = []
    met, left = [[column.key for column in columns]], iter(rows)
    for shift in line:
        for move in [DEAL] if shift == DEAL else _single_moves(columns, shift):
            columns = dealt(columns, next(left)) if move == DEAL else shifted(columns, move)
            moves.append(move)
            met.append([column.key for column in columns])
            first = met.index(met[-1])
            del moves[first:], met[first + 1 :]
    return moves


def _single_moves(columns: ScoredColumns, shift: Shift) -> list[Shift]:
    source, target, count = shift
    spare = [index for index, column in enumerate(columns) if not column.cards and index != target]
    mine = _pieces(columns[source], abs(count))
    if count > 0:
        return _carried(mine, source, target, spare)
    theirs = _pieces(columns[target], columns[source].rank - columns[target].rank - count)
    # The end that waits is moved twice.
    if len(theirs) < len(mine):
        mine, theirs, source, target = theirs, mine, target, source
    aside, *spare = spare
    return (
        _carried(mine, source, aside, spare)
        + _carried(theirs, target, source, spare)
        + _carried(mine, aside, target, spare)
    )


def _pieces(column: ScoredColumn, count: int) -> list[int]:
    """The sizes of those in its last `count` cards, the uncovered one first."""
    ends = [end for end in column.ends if end < count]
    return [end - start for start, end in zip([0, *ends], [*ends, count], strict=True)]


def _carried(pieces: list[int], source: int, target: int, spare: list[int]) -> list[Shift]:
    if len(pieces) == 1:
        return [(source, target, pieces[0])]
    aside, *spare = spare
    waiting = max(1, len(pieces) - (1 << len(spare)))
    return (
        _carried(pieces[:waiting], source, aside, spare)
        + _carried(pieces[waiting:], source, target, spare)
        + _carried(pieces[:waiting], aside, target, spare)
    )


def dealt(columns: ScoredColumns, row: bytes) -> ScoredColumns:
    return tuple([column.covered(row[i : i + 1]) if row[i:] else column for i, column in enumerate(columns)])


def can_deal(columns: ScoredColumns) -> bool:
    sizes = [len(column.cards) for column in columns]
    return all(sizes) or sum(sizes) < len(columns)


def cost_of(columns: ScoredColumns) -> int:
    return sum([column.cost for column in columns])


def mess_of(columns: ScoredColumns) -> int:
    return sum([column.mess for column in columns])


def filling(columns: ScoredColumns) -> Shift:
    """The cheapest way to fill one of the empty columns that stop a deal."""
    target = next(index for index, column in enumerate(columns) if not column.cards)
    ways = [
        (source, target, column.run if column.run < len(column.cards) else 1)
        for source, column in enumerate(columns)
        if len(column.cards) > 1
    ]
    return min(ways, key=lambda shift: cost_of(shifted(columns, shift)))
