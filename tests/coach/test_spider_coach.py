"""Spider's hints, and the judge's way of playing on. Claims are checked against the referee alone."""

import random
from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

import solitaire_widget as sw
from solitaire_widget.coach.hint import suggesting
from solitaire_widget.coach.judge import trial
from solitaire_widget.coach.judge.analysis import comparing
from solitaire_widget.coach.judge.chance import beyond_chance
from solitaire_widget.coach.judge.layouts import laid_out, layouts_for
from solitaire_widget.coach.judge.plans import plan_from
from solitaire_widget.coach.judge.rating import BLAMED, judge, rate
from solitaire_widget.core.advice import Reason
from solitaire_widget.core.cards import DECK
from solitaire_widget.core.engine import engine_of, referee_of
from solitaire_widget.core.game import game_at
from solitaire_widget.core.moves import move_label
from solitaire_widget.core.work import run_to_end
from solitaire_widget.games.spider.solver.search import explore
from solitaire_widget.games.spider.solver.shifts import shifted, shifts
from solitaire_widget.games.spider.strategy import planner
from solitaire_widget.games.spider.strategy.sentences import Say
from solitaire_widget.ui.screens.replay.graph import graph_of

RULES = sw.Spider()
REFEREE, STRATEGY = referee_of(RULES), engine_of(RULES).strategy


@cache
def coached(seed, suits=2):
    """A game played by hints: each position, with its hint."""
    game, line = sw.Game(sw.Spider(suits=suits), seed=seed), []
    while (hint := sw.hint(game)).move:
        line.append((game.position, hint))
        assert len(line) < 500
        game.play(hint.move)
    return game, line


def seen(position):
    return REFEREE.seen(position, True)


def column_with(position, card):
    return next(i for i, column in enumerate(position.columns) if card in column)


def empty(position):
    return sum(not column for column in position.columns)


def until_a_card_shows(position, plan):
    for move in plan:
        position = position if move == "deal" else REFEREE.apply(position, move)
    return position


@pytest.mark.proof
@pytest.mark.parametrize("suits", [1, 2, 4])
def test_hints_never_meet_a_table_twice(suits):
    game, line = coached(1000, suits)
    assert len({seen(position) for position, _ in line}) == len(line) > 40
    assert game.status == "won" or (suits > 1 and not game.position.stock)


def test_a_search_that_circles_gives_way_to_one_that_does_not(monkeypatch):
    def dither(columns, stock, effort, tidy):
        yield
        there = [(shift, shifted(columns, shift)) for shift in shifts(columns, every=True)]
        return [next(shift for shift, table in there if planner.mess_of(table) == least and shift[2] == 1)]

    # With a column empty, some move can always be taken back.
    position = next(position for position, _ in coached(1000, 1)[1] if empty(position) > 1)
    table = referee_of(sw.Spider(suits=1)).seen(position, True)
    least = planner.mess_of(planner.columns_of(table))
    monkeypatch.setattr(planner, "plan", dither)
    monkeypatch.setattr(planner, "_first_steps", {})
    assert planner.line_for(table) == planner.line_for(table, frozenset(["plan-ahead"])) != ()


def test_a_hint_depends_on_the_seen_cards_and_not_on_what_was_asked_before():
    for position, hint in coached(1000)[1][::-9]:
        planner._first_steps.clear()
        planner.shelf_for().forget()
        other = REFEREE.imagine(seen(position), random.Random(1))
        move, reason = STRATEGY.advise(seen(other), REFEREE.legal_moves(other))
        assert (move, reason.text, reason.tip) == (hint.move, hint.reason, hint.tip)


@pytest.mark.parametrize("suits", [2, 4])
def test_a_hint_and_a_comparison_pause_often_and_tell_their_progress(suits, monkeypatch):
    def counting(*args):
        work[-1] += 1
        return shifts(*args)

    table = referee_of(sw.Spider(suits=suits)).seen(
        max((at for at, _ in coached(1000, suits)[1][:60]), key=empty), True
    )
    # A search calls it once for each table that it expands.
    monkeypatch.setitem(explore.__globals__, "shifts", counting)
    for job in (suggesting(table), comparing(table, 4)):
        monkeypatch.setattr(planner, "_first_steps", {})
        planner.best_cost.cache_clear()
        work, shares = [0], []
        for share in job:
            shares.append(share)
            work.append(0)
        assert sum(work) > 100 and max(work) <= 50
    assert shares == sorted(shares) and len(set(shares)) > 6 and shares[-1] < 1


@pytest.mark.parametrize("tip", STRATEGY.tips)
def test_each_tip_changes_some_move(tip):
    bot = sw.bots.coach.without(tip)
    assert any(bot(seen(at), REFEREE.legal_moves(at)) != hint.move for at, hint in coached(1000)[1])


def test_the_quick_player_plans_without_peeking(monkeypatch):
    def watched(columns, *rest):
        tables.append(columns)
        return plan(columns, *rest)

    tables, plan = [], planner.plan
    monkeypatch.setattr(planner, "plan", watched)
    run_to_end(STRATEGY.player.wins(sw.Game(RULES, seed=1000).position))
    assert len(tables) > 20
    assert not any(any(column.cards[: column.hidden]) for table in tables for column in table)


def is_true(said, position, plan):
    """A sentence about the gain that a plan leads to."""
    facts = said.facts
    if said.code in (Say.AFTER, Say.AFTER_MANY):
        first, rest = plan[: facts["number"]], plan[facts["number"] :]
        return list(first) == facts["first"] and is_true(
            facts["gain"], until_a_card_shows(position, first), rest
        )
    move = plan[0]
    after, source = REFEREE.apply(position, move), column_with(position, move.card)
    true = {
        Say.PLAYABLE: True,
        Say.TURNS: after.hidden[source] < position.hidden[source],
        Say.EMPTIES: not after.columns[source],
        Say.JOINS: move.other and move.other.suit == move.card.suit,
        Say.COMPLETES: len(after.cleared) > len(position.cleared),
    }
    return facts.get("move") in (None, move) and facts.get("column") in (None, source + 1) and true[said.code]


def lies_on(position, card):
    """The face-up card under a card, if any."""
    index = column_with(position, card)
    return next(
        (a for a, b in pairwise(position.columns[index][position.hidden[index] :]) if b == card), None
    )


def is_run(cards):
    return all((a.suit, a.rank) == (b.suit, b.rank + 1) for a, b in pairwise(cards))


def has_run(position, high, low):
    column = position.columns[column_with(position, high)]
    return low in column[column.index(high) :] and is_run(column[column.index(high) : column.index(low) + 1])


def is_in_order(position, card):
    return (under := lies_on(position, card)) and under.rank == card.rank + 1


def claims_of_hint(position, plan, line, facts):
    """For each code, a check of a sentence or phrase with these facts. `line` is the moves to the goal."""
    move, moves = plan[0], [move for move in REFEREE.legal_moves(position) if move.card]
    end, number, card = until_a_card_shows(position, line), facts.get("number"), facts.get("card")
    column, gained = facts.get("column", 0) - 1, empty(end) - empty(position)
    off_suit = [m for m in moves if m.other and m.other.suit != m.card.suit]
    tried = facts["tried"].facts["move"] if "tried" in facts else None

    def names_the_move():
        source = column_with(position, move.card)
        target = move.column or column_with(position, move.other) + 1
        run = position.columns[source][-1] != move.card
        return facts == {
            "card": move.card,
            "run": run,
            "source": source + 1,
            "onto": move.other,
            "target": target,
        }

    def is_tried():
        return tried in off_suit and (card, facts["under"]) == (tried.card, lies_on(position, card))

    def is_split(m):
        return (under := lies_on(position, m.card)) and is_run([under, m.card])

    def is_held_later():
        last = position.columns[column_with(position, move.card)][-1]
        pair = facts["lower"], last
        return all(any((m.card, m.other) == pair for m in some) for some in (off_suit, plan[1:]))

    def is_needed():
        face_up = position.columns[column][position.hidden[column] :]
        waits = position.hidden[column] and face_up[0] == card and is_run(face_up)
        return waits and facts["rank"] == card.rank + 1 and all(m.card != card for m in moves)

    return {
        Say.PLAN: lambda: line and line == plan[: len(line)] and facts["more"] == (len(line) > 1),
        Say.BUILD: lambda: move.other and names_the_move(),
        Say.FILL: lambda: not move.other and names_the_move(),
        Say.THEN: lambda: facts["moves"] == line[1:],
        Say.THEN_MANY: lambda: (number, facts["last"]) == (len(line) - 1, line[-1]),
        Say.TO_CLEAR: lambda: len(end.cleared) > len(position.cleared),
        Say.TO_TURN: lambda: end.hidden[column] < position.hidden[column],
        Say.TO_EMPTY: lambda: position.columns[column] and not end.columns[column] and gained > 0,
        Say.TO_JOIN: lambda: has_run(end, **facts) and not has_run(position, **facts),
        Say.TO_ORDER: lambda: is_in_order(end, card) and not is_in_order(position, card),
        Say.TO_FILL: lambda: plan[-1] == "deal" and move.column == column + 1,
        Say.KEEP: lambda: (
            number == empty(end) > 0 and [*map(bool, end.columns)] == [*map(bool, position.columns)]
        ),
        Say.STILL_HAVE: lambda: number == empty(end) == empty(position) > 0,
        Say.WIN: lambda: number == gained > 0,
        Say.SPEND_ONLY: lambda: (empty(position), empty(end)) == (1, 0),
        Say.SPEND: lambda: number == -gained > 0,
        Say.HIGHER_FIRST: is_held_later,
        Say.ALSO_FITS: lambda: (
            move not in off_suit and any((m.card, m.other) == (move.card, facts["other"]) for m in off_suit)
        ),
        Say.WAITS: lambda: (
            move.column
            and (card, facts["under"]) == (move.card, lies_on(position, card))
            and any((m.card, m.other) == (card, facts["under"]) for m in line[1:])
        ),
        Say.FILLED_ANYWAY: lambda: plan[-1] == "deal" and gained < 0,
        Say.UNCOVERS: lambda: card == lies_on(position, move.card),
        Say.DEAL: lambda: move == "deal",
        Say.NO_MOVE: lambda: not moves,
        Say.WOULD_SPLIT: lambda: (
            all(map(is_split, moves))
            and any(m.card == card for m in moves)
            and card in position.columns[column]
        ),
        Say.WOULD_MIX: is_tried,
        Say.WOULD_SHIFT: lambda: is_tried() and is_in_order(position, card),
        Say.ONLY_MOVE: lambda: moves == [facts["move"]],
        Say.ONE_MOVE: lambda: facts["move"] in moves and len(moves) > 1,
        Say.NO_BETTER: lambda: facts["move"] in moves,
        Say.NEEDS: is_needed,
    }


def phrases(reason):
    for part in reason.parts:
        yield part
        for fact in part.facts.values():
            yield from phrases(fact) if isinstance(fact, Reason) else ()


def test_all_that_a_hint_says_is_true_and_no_sentence_is_boilerplate():
    checked, said = set(), Counter()
    hints = [
        (suits, *hint)
        for seed, suits in [(1000, 2), (1001, 2), (5, 2), (1000, 4)]
        for hint in coached(seed, suits)[1]
    ]
    for suits, position, hint in hints:
        plan, reason = run_to_end(suggesting(referee_of(sw.Spider(suits=suits)).seen(position, True)))
        assert reason.text == hint.reason and len(reason.text) <= 230
        assert reason.code is (Say.DEAL if hint.move == "deal" else Say.PLAN)
        for phrase in phrases(reason):
            assert claims_of_hint(position, plan, reason.line, phrase.facts)[phrase.code](), (
                hint,
                phrase.code,
            )
            checked.add(phrase.code)
        said.update(part.text for part in reason.parts)
    assert len(checked) >= 27, checked
    assert max(said.values()) < len(hints) / 30


def test_a_hint_says_what_the_only_empty_column_is_spent_for():
    spent = [
        hint.reason
        for (position, hint), (after, _) in pairwise(coached(5)[1])
        if empty(position) == 1 and not empty(after) and sum(after.hidden) < sum(position.hidden)
    ]
    assert spent and all(reason.startswith("Spend your empty column to turn over a card") for reason in spent)


def test_a_deal_with_no_other_move_says_so_and_names_a_card_to_hope_for():
    columns = [
        "? 7S",
        "? ? 7H",
        "? ? 9S",
        "? ? 9H",
        "? ? JS",
        "? ? JH",
        "? ? KS",
        "? ? KH",
        "? ? 3S",
        "? ? 3H",
    ]
    game = sw.Step("Look.", sw.goals.look(), rules=RULES, columns=columns).game
    plan, reason = run_to_end(suggesting(game.seen))
    assert [phrase.code for phrase in phrases(reason)] == [Say.DEAL, Say.NO_MOVE, Say.NEEDS]
    assert all(claims_of_hint(game.position, plan, (), one.facts)[one.code]() for one in phrases(reason))


def claims_of_causes(position, plan, better):
    """Each cause's code, and whether it is true here."""
    move, best, moves = plan[0], better[0], REFEREE.legal_moves(position)
    if move == "deal":
        return {Say.DEALT_TOO_SOON: best != "deal"}
    after, source = REFEREE.apply(position, move), column_with(position, move.card)
    mine, theirs = until_a_card_shows(position, plan), until_a_card_shows(position, better)
    off_suit = move.other and move.other.suit != move.card.suit
    in_suit = [m for m in moves if m.other and m.other.suit == m.card.suit]
    pairs = pairwise(position.columns[source][position.hidden[source] :])
    under = next((under for under, card in pairs if card == move.card), None)
    hidden = sum(position.hidden)
    return {
        Say.MISSED_OWN_SUIT: off_suit and any(m.card == move.card for m in in_suit),
        Say.TOOK_FROM_SUIT: off_suit and best in in_suit and best.other == move.other,
        Say.BLOCKS_HIGHER: off_suit and all(m.card != best.card for m in REFEREE.legal_moves(after)),
        Say.FILLS_NEEDLESSLY: move.kind == "gap" and best.kind == "build" and empty(theirs) > empty(mine),
        Say.FILLS_POORLY: move.kind == best.kind == "gap" and after.hidden == position.hidden,
        Say.TAKES_PLACE: move.other and move.other == best.other,
        Say.TAKES_TWINS_PLACE: move.other and move.other == best.other and move.card.label == best.card.label,
        Say.NO_WHOLE_RUN: len(theirs.cleared) > len(mine.cleared) == len(position.cleared),
        Say.FEWER_EMPTY: empty(theirs) > empty(mine),
        Say.NO_TURN: sum(theirs.hidden) < sum(mine.hidden) == hidden,
        Say.SPLITS: under and (under.suit, under.rank) == (move.card.suit, move.card.rank + 1),
        Say.DIGS_DEEPER: best.card
        and 0 < position.hidden[column_with(position, best.card)] < position.hidden[source],
        Say.PINS: off_suit and not any(m.card == move.other for m in REFEREE.legal_moves(after)),
    }


@pytest.mark.proof
def test_each_cause_is_true_of_its_position():
    checked = set()
    for position, hint in coached(1000)[1][::2] + coached(1001)[1][::3]:
        table, moves = seen(position), REFEREE.legal_moves(position)
        for move in {*moves[:3], *moves[-2:]} - {hint.move}:
            plan, better = plan_from(table, [move]).moves, plan_from(table).moves
            if cause := STRATEGY.why_worse(table, plan, better):
                assert claims_of_causes(position, plan, better)[cause.code], (move, cause.text)
                given = {"move": move, "card": move.card, "onto": move.other, "better": better[0]}
                assert all(cause.facts.get(name, fact) == fact for name, fact in given.items())
                assert "gain" not in cause.facts or is_true(cause.facts["gain"], position, better)
                in_view = {card.label for column in table.columns for card in column if card}
                assert {card.label for card in DECK if card.label in cause.text} <= in_view
                assert cause.tip.startswith("spider/")
                checked.add(cause.code)
    assert len(checked) >= 9, checked


def test_a_proof_of_loss_agrees_with_the_solver():
    proofs = 0
    for seed in range(1000, 1008):
        game = sw.simulate(RULES, sw.bots.greedy, 1, seed, progress=False).game(0)
        if STRATEGY.why_lost(game.position):
            proofs += 1
            assert sw.solve(game, nodes=20_000).outcome == "loss"
    assert proofs >= 3 and not STRATEGY.why_lost(coached(1000, 1)[0].position)


@pytest.mark.parametrize(
    ("ahead", "behind", "real"), [(0, 0, False), (5, 0, False), (6, 0, True), (14, 6, False), (15, 5, True)]
)
def test_the_sign_test(ahead, behind, real):
    assert beyond_chance(ahead, behind) == real


@pytest.mark.proof
def test_equal_moves_are_not_blamed_however_noisy_the_player(monkeypatch):
    def toss(position):
        yield
        return chance.random() < 0.5

    chance, first, shown = random.Random(0), [], []
    monkeypatch.setattr(STRATEGY.player, "wins", toss)
    monkeypatch.setattr(trial, "_remembered", type(trial._remembered)())
    for position, hint in coached(1000)[1][:36]:
        for move in sorted(set(REFEREE.legal_moves(position)[-3:]) - {hint.move}):
            first.append(run_to_end(rate(seen(position), move)))
            shown.append(run_to_end(judge(seen(position), move)))
    # Many look a tenth worse, which would be doubtful if the counts were proofs.
    assert sum(rating.better_wins - rating.wins >= 4 for rating in first) >= 5
    assert all(rating.broken for rating in shown if rating.verdict in BLAMED)
    assert not any(rating.verdict == "mistake" for rating in shown)


@cache
def blunder():
    """The last row is dealt too soon, in a game that the hints win."""
    for seed in range(1000, 1020):
        for position, hint in coached(seed)[1]:
            game = game_at(RULES, position, True)
            if len(position.stock) == 10 and not game.why_not("deal") and hint.move != "deal":
                deal = game.legal_moves()[-1]
                if STRATEGY.player.regret(game.seen, deal) > 100:
                    if run_to_end(judge(game.seen, deal)).verdict == "mistake":
                        return game, hint.move
                    break
    raise AssertionError("No early deal was blamed.")


@pytest.mark.proof
def test_comparing_moves_blames_a_blunder_and_says_that_the_coach_played_on():
    game, best = blunder()
    analysis = sw.analyse(game)
    (row,) = (row for row in analysis.rows if row["move"] == "deal")
    assert analysis.best == best and row["verdict"] == "mistake"
    cause = STRATEGY.why_worse(game.seen, [row["move"]], plan_from(game.seen).moves)
    assert cause.code is Say.DEALT_TOO_SOON and row["reason"].startswith(cause.text)
    for shown in (repr(analysis), analysis._repr_html_()):
        assert "played on" in shown and "solver" not in shown and "proved" not in shown


def test_a_review_blames_a_blunder_and_says_that_the_coach_played_on():
    game, best = blunder()
    game = game.copy()
    game.play("deal")
    line = sw.review(game).root.line()
    assert line[1].mark in ("?", "??") and line[0].annotation.question
    assert move_label(best) in line[1].comment and "the coach played on" in line[0].children[1].comment
    assert "coach plays on" in graph_of(line, True).words


def test_a_rating_is_the_same_wherever_the_unseen_cards_lie():
    game, _ = blunder()
    deal = game.legal_moves()[-1]
    other = game_at(RULES, laid_out(game.seen, layouts_for(game.seen, 1, 9)[0][0]), True)
    assert other.position != game.position and (
        run_to_end(rate(other.seen, deal, 8)) == run_to_end(rate(game.seen, deal, 8))
    )


def test_compared_moves_of_equal_cards_do_not_read_alike():
    analysis = sw.analyse(sw.Game(sw.Spider(suits=2), seed=3), layouts=1)
    for shown in (repr(analysis), analysis._repr_html_().replace("&gt;", ">")):
        assert "6♥→7♠ (3>10)" in shown and "6♥→7♠ (6>10)" in shown and "10♠→J♠ (" not in shown
