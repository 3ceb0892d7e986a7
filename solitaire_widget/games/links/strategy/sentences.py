"""All that Links's coach can say, beside what the games of pairs share, and the lessons that it points to."""

from ...pairs.sentences import PairSentences

KINGS, PAIRS, WASTE, COUNT = "links/kings", "links/pairs", "links/waste", "links/count"
SAVE_PARTNERS, CHOOSE_EQUAL = "links/save-partners", "links/choose-equal"
LOOK_AHEAD, LOST_DEAL = "links/look-ahead", "links/lost-deal"


class Say(PairSentences):
    # What a move is for.
    KING = "{card} goes alone{freed:| and frees _}: a king needs no partner."
    CLEARS_WASTE = "{partner} clears {card} from the waste{freed:| and frees _}."
    FREES_FOR_WASTE = "{move} frees {partner}, which can clear {card} from the waste."
    DIGS = "{move} is the first of {number} removals that free {partner}, for {card} in the waste."
    SPARE_PAIR = (
        "{move} {freed:can go|frees _}, "
        "and leaves enough {low:rank}s and {high:rank}s for the stock and waste."
    )
    UNWANTED_PAIR = "{move} {freed:can go|frees _}, and nothing in the stock or waste needs either card."
    PAIR = "{cards} add up to 13."
    GUESSED = "With the discard unknown, the count is only a guess."
    SAVE_FOR_STOCK = "Draw, and save {card} as a partner: the stock still holds {coming}."
    SAVE_WASTE_CARD = "Draw, and save {card} for another {rank:rank}."
    KEEP_FOR_LATER = "Draw, and keep {cards} for later."
    KEEP_READY = "Draw, and keep {cards} ready as {cards:a partner/partners}: the stock still holds {coming}."
    KEEP_COUNT = (
        "Draw, and leave {low} and {high}: the stock and waste need all the {low:rank}s and {high:rank}s "
        "on the table as partners."
    )
    HOPE = "Hope for {rank:a rank}, to pair with {card}{freed:| and free _}{waiting:|, which can clear _}."
    THEN_PAIR = "Then {card} can go with {partner}."
    THEN_READY = "{card} is then ready for {rank:a rank} from the stock."
    ALSO_POSSIBLE = "{move} is possible too, and would free {freed:nothing|_}."

    # What a move gives up.
    BREAKS_COUNT = (
        "{move} {would:uses|would use} up {low:rank}s and {high:rank}s "
        "that the stock and waste need as partners."
    )
    LEFT_IN_WASTE = "{move} {would:leaves|would leave} {card} in the waste, for the next draw to bury."
    WAITS_IN_WASTE = "Now it must wait until every card drawn onto it has gone."
    FATAL_DRAW = "If {card} is drawn next, the game is lost:"
    LEFT_COVERING = "{move} {would:leaves|would leave} {card} covering {held}."
    NO_TABLE_PARTNER = (
        "{move} {would:leaves|would leave} no spare partner on the table for {card}, which covers {held}."
    )
    WAITS_FOR = "{card} must now wait for {partners:or}."
    FROM_STOCK = "{rank:a rank} from the stock"
    IN_WASTE = "{card} (buried in the waste)"
    IN_PILE = "{card} (under {cover})"
    TAKES_ONLY_PARTNER = (
        "{move} {would:takes|would take} the only uncovered {card:rank}, "
        "while the stock still holds {coming}."
    )
    NONE_READY = "{places}, so {rank:a rank} drawn now would find no partner ready."
    ONE_PARTNER_LEFT = (
        "{move} {would:leaves|would leave} {card} with only one partner, {partner}, "
        "which more draws will bury."
    )
    DRAWN_ONTO = "Every card drawn onto {partner} must go before {card} can."

    # The count, and why a game is lost.
    TOTALS = (
        "{needy:card} in the stock and waste {needy:needs/need} a partner from the table. "
        "That leaves {pairs:pair} to make table to table."
    )
    SHORT = (
        "{now:|now }the {piles} {piles:holds/hold} {needy}, and the table has {partners:|only }{partners} "
        "to pair with {needy:it/them}."
    )
    BLOCKED = "The stock is empty, and no order of removals clears every card."
    FROM_TABLE = "from the table"
    NOT_FROM_TABLE = (
        "from the {sources:or} (each {rank:rank} on the table "
        "must be kept for {card:a rank} from the {piles:or})"
    )
