"""All that Spider's coach can say, and the lessons that it points to. Columns are counted from 1."""

from ....core.advice import Sentences

IN_SUIT, TURN_CARDS, EMPTY_COLUMN = "spider/in-suit", "spider/turn-cards", "spider/empty-column"
HIGH_FIRST, BEFORE_DEALING = "spider/high-first", "spider/before-dealing"


class Say(Sentences):
    # What a move gains. With no move, it is the one just named.
    COMPLETES = "{move:that|_} completes a run from king to ace."
    TURNS = "{move:that|_} turns over a card in column {column}."
    EMPTIES = "{move:that|_} empties column {column}."
    JOINS = "{move:that|_} joins two cards of one suit, so that they move together."
    AFTER = "after {first}, {gain:clause}"
    AFTER_MANY = "after {number} more moves, {gain:clause}"
    PLAYABLE = "{move} could still be played."

    # A hint: its goal, and then its steps.
    PLAN = "{goal:clause}: {more:|first }{first:clause}"
    BUILD = "move {card}{run:| and its run} from column {source} onto {onto} in column {target}."
    FILL = "move {card}{run:| and its run} from column {source} to empty column {target}."
    THEN = "Then {moves}."
    THEN_MANY = "Then {number} more moves, ending with {last}."
    TO_CLEAR = "complete a run from king to ace"
    TO_TURN = "turn over a card in column {column}"
    TO_EMPTY = "empty column {column}"
    TO_JOIN = "make a run in suit from {high} to {low}"
    TO_ORDER = "put {card} in order"
    TO_FILL = "fill column {column}, since a deal needs a card in every column"
    KEEP = "{goal:clause} and keep your empty {number:column/columns}"
    STILL_HAVE = "{goal:clause} and still have {number:an empty column/as many empty columns}"
    WIN = "{goal:clause} and win {number:an empty column/empty columns}"
    SPEND_ONLY = "spend your empty column to {goal:clause}"
    SPEND = "spend {number:empty column} to {goal:clause}"

    # What a hint may add.
    HIGHER_FIRST = "Move the higher card first, before {lower} holds it in place."
    ALSO_FITS = "It also fits on {other}, but only cards of one suit move together."
    WAITS = "{card} only waits there, and goes back on {under}."
    FILLED_ANYWAY = "The next deal needs every column filled anyway."
    UNCOVERS = "That uncovers {card}."

    # Why to deal.
    DEAL = "Deal a row: {why:clause}"
    NO_MOVE = "no card can move."
    WOULD_SPLIT = "every move would split a run in suit, as at {card} in column {column}."
    WOULD_MIX = "{tried:clause} would mix suits, just to uncover {under}."
    WOULD_SHIFT = "{tried:clause} would just shift {card} from one {under:rank} to another."
    ONLY_MOVE = "the only move, {move},"
    ONE_MOVE = "a move such as {move}"
    NO_BETTER = "the coach likes the table better as it is than after {move}."
    NEEDS = "To turn over a card in column {column}, {card} needs {rank:a rank}."
    NO_FURTHER = "The stock is empty, and the coach sees no move that gets any further."

    # What a move gives up. A column tells apart the moves of two equal cards.
    DEALT_TOO_SOON = "A deal covers every column, and there was more to do first: {gain:clause}"
    MISSED_OWN_SUIT = (
        "{card} went on {onto}, though {own}, of its own suit, was uncovered in column {column}."
    )
    TOOK_FROM_SUIT = "{card} took {onto}, where {other} could have gone in its own suit."
    ONE_SUIT_MOVES = "Only cards of one suit move together."
    BLOCKS_HIGHER = (
        "{card} covers {onto}, of another suit, so {better} is blocked. Move the higher card first."
    )
    FILLS_NEEDLESSLY = (
        "{card} fills empty column {target}, where any card or run could have gone. "
        "{better}{better_column:| from column _} keeps it empty."
    )
    FILLS_POORLY = (
        "{card} fills empty column {target}, and turns no card over. The column had a better use: "
        "{gain:clause}"
    )
    TAKES_PLACE = "{card} takes the place on {onto}. {gain}"
    TAKES_TWINS_PLACE = (
        "{card} from column {column} takes the place on {onto}. The other {card} should go there: "
        "{gain:clause}"
    )
    NO_WHOLE_RUN = (
        "{better}{better_column:| from column _} leads to a whole run from king to ace. "
        "After {move}{column:| from column _}, the coach has none so soon."
    )
    FEWER_EMPTY = (
        "With {better}{better_column:| from column _}, the coach has {more:empty column} when the next card "
        "shows. After {move}{column:| from column _}, the coach has {fewer:none|_}."
    )
    NO_TURN = (
        "{better}{better_column:| from column _} leads to turning a card over. "
        "After {move}{column:| from column _}, the coach turns none over with the cards in view."
    )
    SPLITS = "It takes {card} off {under}, and so breaks a run that moved as one."
    DIGS_DEEPER = (
        "Column {source} had {more:face-down card}, and column {other} only {fewer}. "
        "{better}{better_column:| from column _} works on the column that is nearer to being empty."
    )
    WEAKER_PLAN = (
        "{better}{better_column:| from column _} begins a plan that leaves the cards in better order "
        "than any that the coach finds after {move}{column:| from column _}."
    )
    IN_THAT_PLAN = "In that plan, {gain:clause}"
    WORSE_FOR_THE_DEAL = "The cards are ready for a deal, and {move} leaves the cards in worse order for it."
    PINS = "{card} covers {onto}, of another suit. Now {onto} cannot move until {card} has moved again."

    LOST = "The stock is empty, and no order of moves turns a card over or completes a run from king to ace."
