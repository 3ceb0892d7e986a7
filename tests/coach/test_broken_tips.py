"""Which tips a move goes against, and what Compare moves and Review then say."""

from functools import cache

import pytest

import solitaire_widget as sw
from benchmarks.review import PLAYERS, game_by
from solitaire_widget.coach.judge.layouts import unseen
from solitaire_widget.coach.judge.plans import plan_from
from solitaire_widget.coach.judge.rating import BLAMED, judge, won_by
from solitaire_widget.coach.judge.tips import broken_tips, chances_in
from solitaire_widget.coach.judge.trial import Trial
from solitaire_widget.coach.review.taking_over import play_on
from solitaire_widget.coach.review.words import Say
from solitaire_widget.core.engine import engine_of
from solitaire_widget.core.game import game_at, history_of, is_own
from solitaire_widget.core.work import run_to_end
from solitaire_widget.course.lesson import load_lesson
from solitaire_widget.games import MENU
from solitaire_widget.games.klondike.strategy.sentences import Say as Klondike
from tests.coach.claims import cards_in
from tests.support import KLONDIKES, played, table, wander

IDLE_KING = (
    "6S>7D draw draw draw draw 6D>7C draw 3S>4H draw 5C>6D 4H>5C draw draw 8C>9D 7D>8C 6C>7H draw draw 3S>F "
    "draw draw TS>JH 9D>TS 5H>6C 3H>4S 4S>5H draw 3C>4H draw draw draw KD>1 draw"
)


def legal(game, text):
    return next(move for move in game.legal_moves() if move == text)


def against(game, text):
    """By the cards alone, before the judge counts."""
    work = engine_of(game.rules).strategy.against(game.seen, game.legal_moves(), [legal(game, text)], [])
    return [(reason.tip.removeprefix("klondike/"), reason.code) for reason in run_to_end(work)]


@pytest.mark.parametrize(
    ("columns", "piles", "move", "broken"),
    [
        ("? 8H|? ? 9H|? QS", {"waste": "7C"}, "7C>8H", [("stock-can-wait", Klondike.EARLY_STOCK)]),
        ("? 8H|? ? 6H|? QS", {"waste": "7C"}, "7C>8H", []),  # It makes a place for 6♥.
        ("? 8H|? 7S|? ? ? 7C", {}, "7S>8H", [("dig-deep", Klondike.SHALLOW)]),
        ("? 8H|? 7S|? ? ? 7C", {}, "7C>8H", []),
        ("? 8H|? 7S|? ? ? 4C|? 5D", {}, "7S>8H", []),  # 4♣ can still move next.
        ("? 8H|7S|? QS", {}, "7S>8H", [("king-ready", Klondike.IDLE_GAP)]),
        ("? 8H|7S|? KS", {}, "7S>8H", []),
        (
            "? 8H|7S|? 7C",
            {},
            "7S>8H",
            [("reveal", Klondike.SPOILS_REVEAL), ("king-ready", Klondike.IDLE_GAP)],
        ),
        (
            "? 8H|7S|? 7C",
            {"waste": "KD"},
            "7S>8H",
            [("reveal", Klondike.SPOILS_REVEAL), ("king-ready", Klondike.USELESS_GAP)],
        ),
        ("? 6H 5S|? QS", {"cleared": "AS-4S"}, "5S>F", [("hold-back", Klondike.IDLE_UP)]),
        ("|? KS|? KH|? QC", {}, "KS>1", [("choose-king", Klondike.LONELY_KING)]),
        ("|? KS|? KH|? QC", {}, "KH>1", []),
    ],
)
def test_klondike_reads_a_broken_tip_off_the_cards(columns, piles, move, broken):
    idle = ["? 2H", "? 2D", "? TH", "? TD", "? TC"]
    assert against(table(*[*columns.split("|"), *idle][:7], auto=False, **piles), move) == broken


@pytest.mark.parametrize("rules", KLONDIKES, ids=str)
def test_any_klondike_move_can_be_asked_about_and_no_unseen_card_is_named(rules):
    strategy, named = engine_of(rules).strategy, 0
    for game in wander(sw.Game(rules, seed=3), 3, 60):
        for move in game.legal_moves():
            for reason in run_to_end(strategy.against(game.seen, (), [move], [])):
                assert not set(cards_in(reason.text)) & set(unseen(game.seen))
                named += 1
    assert named or rules.passes


def test_with_limited_passes_a_stock_card_need_not_wait():
    columns = ["? 8H", "? 9H", "? QS", "? 2H", "? 2D", "? 4H", "? 4D"]
    assert against(table(*columns, waste="7C", rules=sw.Klondike(passes=3), auto=False), "7C>8H") == []


@pytest.mark.parametrize("rules", [rules for rules in MENU if engine_of(rules).strategy], ids=str)
def test_every_tip_has_its_lesson(rules):
    tips = engine_of(rules).strategy.tips.values()
    assert [load_lesson(tip.lesson).id for tip in tips] == [tip.lesson for tip in tips]
    assert len({tip.lesson for tip in tips}) == len(tips)


@pytest.mark.proof
@pytest.mark.parametrize(
    ("rules", "tip", "games"),
    [
        (sw.Klondike(), "stock-can-wait", 1),
        (sw.Links(), "choose-equal", 11),
        (sw.Pyramid(), "last-partner", 1),
        (sw.KingTut(), "draw-three", 1),
        (sw.Spider(), "turn-cards", 1),
    ],
    ids=str,
)
def test_a_coach_without_a_tip_breaks_it_and_the_coach_breaks_none(rules, tip, games):
    def missed(bot):
        chances = []
        for seed in range(5001, 5001 + games):
            game = game_by(lambda seen, moves, _: bot(seen, moves), rules, seed)
            chances += run_to_end(chances_in(rules, game.auto, game.node.path()[1:25]))
        return {lesson for chance in chances if chance.missed for lesson in chance.tips}

    assert engine_of(rules).strategy.tips[tip].lesson in missed(sw.bots.coach.without(tip))
    assert not missed(sw.bots.coach)


def test_a_change_of_order_breaks_no_tip():
    game = table("6H", "7S", "5D", "8D", "", "", "", stock="KC", cleared="...", rules="links")
    assert len(pairs := [move for move in game.legal_moves() if move.card]) == 2
    assert not any(run_to_end(broken_tips(game.seen, move)) for move in pairs)


def test_a_move_that_the_judge_counts_higher_breaks_no_tip():
    game = game_by(PLAYERS["sloppy"], sw.Klondike(), 162)
    game.goto(game.node.path()[9])
    seen, move, trial = game.seen, legal(game, "8H>9S"), Trial(game.seen, 40, 0)
    mine, usual = (len(run_to_end(won_by(plan_from(seen, start), trial))) for start in ([move], []))
    assert against(game, move) and mine > usual and not run_to_end(broken_tips(seen, move))


@pytest.mark.proof
def test_compare_moves_and_review_give_one_verdict_and_one_cause():
    game = played(sw.Game(sw.Klondike(), seed=101), IDLE_KING)
    row = next(row for row in sw.analyse(game).rows if row["move"] == "KH>4")
    node = sw.review(played(game, "KH>4")).node
    assert (row["verdict"], node.mark) == ("doubtful", "?!") and row["reason"] in node.comment


@cache
def reviewed(player, seed):
    game = game_by(PLAYERS[player], sw.Klondike(), seed)
    return game, sw.loads(sw.dumps(sw.review(game)))


@pytest.mark.proof
def test_a_missed_way_forward_comes_first_is_asked_for_and_continues_the_game():
    game, review = reviewed("greedy", 119)
    stop, hint = review.node, sw.hint(game)
    assert review.moves == game.moves and review.root.comment.startswith(Say.WAY_FORWARD().text)
    assert stop.annotation.question and (stop.children[0].move, stop.children[0].comment) == (
        hint.move,
        hint.reason,
    )
    assert not any(is_own(review, node) for node in stop.line()[1:])
    review.goto(stop.line()[-1])
    assert review.status == "won"


@pytest.mark.proof
def test_only_the_broken_tip_on_which_the_game_turned_is_marked():
    game, review = reviewed("sloppy", 117)
    (node,) = [node for node in review.root.line() if node.mark]
    chances = run_to_end(chances_in(game.rules, game.auto, game.node.path()[1:]))
    assert sum(chance.missed for chance in chances) > 3
    assert (node.mark, node.annotation.tip) == ("?!", "klondike/stock-can-wait")
    assert [run_to_end(play_on(game, one.position)).won for one in (node.parent, node)] == [True, False]
    before = game_at(game.rules, node.parent.position, game.auto)
    assert run_to_end(judge(before.seen, node.move)).verdict in BLAMED
    assert node.parent.children[1].move == sw.hint(before).move
    # The coach's win keeps 7♥ for the other black 6.
    assert "6S>7H" in [later.move for later in node.parent.children[1].line()] and "6♠" in node.comment
    assert not any(say.value in review.root.comment for say in (Say.BAD_LUCK, Say.NO_MISTAKE))


@pytest.mark.proof
def test_a_move_that_was_not_the_players_is_no_habit_of_theirs():
    game = played(sw.Game(sw.Klondike(), seed=101), f"{IDLE_KING} KH>4")
    history_of(game).assisted.update(game.node.path())
    assert Say.TO_WORK_ON.value not in sw.review(game).root.comment
