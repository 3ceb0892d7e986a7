"""All that the coaches of Pyramid and King Tut can say, beside what the games of pairs share."""

from ...pairs.sentences import PairSentences


class Say(PairSentences):
    # What a move is for.
    KING = "{card} goes alone{freed:| and uncovers _}: a king needs no partner."
    TAKES_TWO = "{move} takes two cards from the pyramid{freed:| and uncovers _}."
    TAKES_ONE = "{partner} from the {pile} clears {card}{freed:| and uncovers _}."
    TAKES_NONE = (
        "{move} clears two cards from the stock and the waste"
        "{freed:|, and uncovers _ in the waste, which can clear }{wanting:or}."
    )
    TAKES_UNWANTED = (
        "{move} clears two cards from the stock and the waste. "
        "The pyramid needs neither, as it has no {low:rank}s or {high:rank}s left."
    )
    TURN_TO = "{move}, to get to {card}, which can clear {cleared}."
    TURN_TO_PAIR = "{move}, to get to {cards}, which can go {partner:together|with _}."
    TURN_TO_KING = "{move}, to get to {cards}, which goes alone."
    ON_THE_WAY = "On the way, take {first}."
    REACHES = "Taking {first} lets you reach {card}, which can clear {cleared}."
    TURN_PAST = "{move}, and leave {declined} for now."

    # What a move gives up.
    PUT_AT_END = "Redealing {would:puts|would put} {card} at the end of the stock."
    SPENDS_LAST = "{move} {would:uses|would use} {spent}, which {cards:or} needs."
    MISSES_PYRAMID_PAIR = (
        "{move} {would:uses|would use} {spent} from the {pile}, "
        "when {card} can go with {partner}{later:| later}."
    )
    TWO_AT_ONCE = "That would take two cards from the pyramid in one move."
    UNCOVERS_LESS = "{move} {would:uncovers|would uncover} {freed:nothing in the pyramid|only _}."
    UNCOVERS_MORE = "{card} could have gone with {partner}, and uncovered {freed}."
    LEAVES_COVER = "{move} {would:leaves|would leave} {card}, which has {number:card} under it."
    COVERED_FEWER = "{card} could have gone with {partner}, and {taken} has {number:none|only _} under it."
    SPENDS_PLANNED = "{move} {would:uses|would use} {spent}, which could be kept for {card}."
    SPENDS_NEEDED = (
        "{move} {would:uses|would use} {spent}, while {card} in the pyramid still needs {spent:a rank}."
    )
    PARTNERS_LEFT = "Now {card} can go only with {partners:or}."
    LEAVES_PARTNER = (
        "{move} {would:leaves|would leave} {card} in the {pile}, when it could go with {partner}."
    )
    FREES_IN_WASTE = "Taking {card} would uncover {freed} in the waste."

    # King Tut's draws of three.
    LOOK_FIRST = "Draw, and see the whole stock first: these draws will come round again."
    NEXT_IN_WASTE = "Then {card} is on top of the waste, to pair with {partner}."
    BRINGS = "That shifts the draws, so {card} will come to the top, to pair with {partner}."
    PASSES_BY = (
        "Drawing {would:buries|would bury} {card}, and drawing alone will not bring it back to the top."
    )
    SHIFTS_AWAY = "Taking {move} {would:shifts|would shift} the draws, so {card} no longer comes to the top."
    COULD_PAIR = "{card} could have gone with {partner}."
    OUT_OF_REACH = "{move} {would:leaves|would leave} {card} out of reach of the draws."
    OTHER_PLAN_REACHES = "A plan whose first removal is {first} gets to it, for {partner}."
    TAKES_BLIND = "{move} {would:changes|would change} the next pass before you have seen the whole stock."
    LOOKING_IS_FREE = (
        "Looking first is free: if you take nothing from the waste, the same draws come round again."
    )
    ONE_EARLIER = "Each card that is still in the stock will then come one place earlier."
    TAKES_TOO_SOON = "{move} {would:changes|would change} the later draws, by taking {card} from the waste."
    OTHER_PLAN_WAITS = "The better plan leaves it there, and its first removal is {first}."
    SPENDS_SHIFT = "{move} {would:uses|would use} {spent}, which is also a partner for {card} in the {pile}."
    ONLY_WASTE_SHIFTS = "Only taking a card from the waste changes which cards the draws bring."

    # The tally, and why a game is lost. The phrases say why `needy` cards are short of partners.
    ENOUGH_PARTNERS = "The stock and waste hold a partner for every card of the pyramid."
    PYRAMID_PAIRS = (
        "The stock and waste are short of partners: at least {number:pair} must be made of two pyramid cards."
    )
    DRAWS_BRING_NOTHING = "Drawing brings no pair that would help."
    UNDER = "{cards} {cards:is/are} under {needy:it/them}"
    OVER = "{cards} must go before {needy:it/them}"
    BETWEEN = "{cards} {cards:lies/lie} between them"
    ONLY = "{others:have|that leaves} only {partners}"
    NO_MORE = "no {others:|other }{rank:rank} is left"
