from functools import cache

import pytest

import solitaire_widget as sw
from benchmarks.review import PLAYERS, game_by, sloppy_game
from solitaire_widget.coach.judge.rating import judge
from solitaire_widget.coach.judge.reasons import NO_CAUSE
from solitaire_widget.coach.review.annotate import reviewing
from solitaire_widget.coach.review.questions import PUT_OFF, is_pointless
from solitaire_widget.coach.review.words import Say
from solitaire_widget.core.advice import Reason
from solitaire_widget.core.engine import engine_of, referee_of
from solitaire_widget.core.work import run_to_end
from tests.support import played, table, winning_line


@cache
def sloppy_review(rules, seed):
    game = sloppy_game(rules, seed)
    before, reviewed = sw.dumps(game), sw.review(game)
    again = sw.loads(sw.dumps(reviewed))
    assert sw.dumps(game) == before and again.moves == game.moves
    assert [n.annotation for n in again.root.walk()] == [n.annotation for n in reviewed.root.walk()]
    return again


def broken_count():
    game = table("6H", "7S", "5D", "", "", "", "", stock="6C 7D 8C", cleared="...", rules="links")
    return played(game, "6H+7S")


@pytest.mark.proof
@pytest.mark.parametrize(
    ("rules", "seed"),
    [(sw.Links(), 2), (sw.Links(), 5), (sw.Klondike(draw=3), 2)],
    ids=str,
)
def test_marks_and_answers_are_the_judges(rules, seed):
    reviewed, referee = sloppy_review(rules, seed), referee_of(rules)
    asked = [node for node in reviewed.root.line() if node.annotation.question]
    assert 1 <= len(asked) <= 3
    for node in asked:
        seen, replies = referee.seen(node.position, True), dict(node.annotation.question.replies)
        mistake, better, *others = node.children
        assert mistake.mark in ("?", "??") and better.mark == "!" and not any(n.mark for n in others)
        assert run_to_end(judge(seen, mistake.move)).verdict == "mistake"
        for move in referee.legal_moves(node.position):
            good = run_to_end(judge(seen, move)).verdict in ("best", "fine")
            right = bool(node.child(move) and node.child(move).annotation.right)
            assert right == (move not in replies)
            assert good == (right or replies[move] == PUT_OFF)


@pytest.mark.proof
@pytest.mark.parametrize(("rules", "seed"), [(sw.Links(), 42), (sw.Klondike(draw=3), 5)], ids=str)
def test_a_hint_is_never_blamed(rules, seed):
    game = sw.Game(rules, seed=seed)
    while game.status == "playing" and (move := sw.bots.expert(game.seen, game.legal_moves())):
        game.play(move)
    line = sw.review(game).root.line()
    assert len(line) > 20 and not any(node.mark or node.annotation.question for node in line)


def test_a_mistake_has_its_cause_its_lesson_and_a_fall_in_the_prospects():
    reviewed = sw.review(broken_count())
    notes = reviewed.node.annotation
    assert notes.mark == "??" and Say.THAT_MOVE(verdict="a bad mistake").text in reviewed.root.comment
    assert notes.tip == "links/count" and NO_CAUSE.text not in notes.comment
    assert (reviewed.root.annotation.prospects, notes.prospects) == (100, 0)
    assert referee_of(sw.Links()).won(reviewed.root.children[1].line()[-1].position)


def test_a_review_tells_each_thing_once_and_explains_the_moves_that_it_names():
    reviewed = sw.review(game_by(PLAYERS["untaught"], sw.Klondike(draw=3), 7))
    line, summary = reviewed.root.line(), reviewed.root.comment
    assert "A plan of several moves, from A♦↑ to J♣→Q♦, would" in summary
    assert "too soon at move 13" in summary and not line[13].mark
    assert "The tip to remember" in line[13].comment and line[13].annotation.tip == "klondike/hold-back"
    marked, better = line[47].children
    assert "K♣" in marked.comment and "J♣→Q♦" not in marked.comment and "5♦" not in marked.comment
    assert "won 60 after this move, and 0 after yours" in better.comment


def test_a_cause_is_drawn_and_a_missing_one_is_admitted(monkeypatch):
    strategy = type(engine_of(sw.Links()).strategy)
    monkeypatch.setattr(strategy, "why_worse", lambda *_: Reason("Why.", None, (("5D", "stock"),), ("5D",)))
    notes = sw.review(broken_count()).node.annotation
    assert (notes.arrows, notes.highlights) == ((("5D", "stock"),), ("5D", "6H", "7S"))
    monkeypatch.setattr(strategy, "why_worse", lambda *_: None)
    assert NO_CAUSE.text in sw.review(broken_count()).node.comment


def test_a_move_that_fresh_layouts_clear_is_no_mistake(monkeypatch):
    def cleared(_, rating):
        yield
        return rating._replace(verdict="fine")

    monkeypatch.setattr("solitaire_widget.coach.review.decisions.confirm", cleared)
    assert sw.review(broken_count()).node.mark == "?!", "It is still the broken tip on which the game turned."


def test_a_mistake_that_got_lucky_is_marked_in_a_won_game():
    game = sw.Game(sw.Links(), seed=94)
    reviewed = sw.review(played(game, winning_line(game)))
    lucky = [node for node in reviewed.root.line() if node.mark in ("?", "??")]
    assert reviewed.root.comment.startswith(Say.WON().text) and lucky
    assert all(Say.LUCKY().text in node.comment for node in lucky)


def test_a_blind_choice_between_twins_is_bad_luck_and_no_exercise():
    reviewed = sw.review(played(sw.Game(sw.Klondike(), seed=737), "5D>6S"))
    assert not any(node.mark or node.annotation.question for node in reviewed.root.walk())
    assert all(Say.BAD_LUCK().text in node.comment for node in (reviewed.root, reviewed.node))
    assert set("♣♦♥♠") & set(reviewed.node.comment)


def test_a_king_between_gaps_is_no_answer():
    game = table("KS", "", "", "", "", "", "", cleared="...", auto=False)
    assert is_pointless(game.seen, next(move for move in game.legal_moves() if move == "KS>2"))
    game = table("", "", "", "", "", "", "", waste="KS", cleared="...", auto=False)
    assert not any(is_pointless(game.seen, move) for move in game.legal_moves())


def test_a_deal_lost_from_the_start_says_why():
    hopeless = table("6H 7S", "", "", "", "", "", "", stock="KS", cleared="...", rules="links")
    proof = engine_of(hopeless.rules).strategy.why_lost(hopeless.position)
    said = sw.review(played(hopeless, "draw")).root.comment.split("\n\n")[0]
    assert said == Say.NEVER_WINNABLE().then(proof).text and "be won" not in proof.text


@pytest.mark.proof
def test_a_move_that_puts_the_choice_off_is_no_answer():
    moves = (
        "9S>TD 8H>9S QH>KC TD>JS 5D>6S KC>3 6S>7D JC>QH draw 7S>8H draw draw draw draw JH>QC TC>JH 9D>TC "
        "draw draw 4C>5D 2D>F redeal draw 8C>9D 7D>8C draw 3C>4D draw draw draw redeal KD>2 QS>KD"
    )
    line = sw.review(played(sw.Game(sw.Klondike(draw=3), seed=4), moves)).root.line()
    (asked,) = [node for node in line if node.annotation.question]
    replies = {str(move): reply for move, reply in asked.annotation.question.replies}
    assert replies["draw"] == replies["2D>3C"] == PUT_OFF and asked.children[1].annotation.right


def test_a_game_in_progress_and_an_unknown(monkeypatch):
    game = played(sw.Game(sw.Klondike(), seed=7), "draw draw")
    monkeypatch.setattr(type(engine_of(game.rules).strategy), "move_for", lambda *_: None)
    assert Say.WINNABLE().text in sw.review(game).root.comment
    monkeypatch.setattr("solitaire_widget.coach.review.outlook._NODES", 1)
    reviewed = sw.review(game)
    assert {(node.annotation.outlook, node.mark) for node in reviewed.root.walk()} == {("unknown", "")}
    assert Say.UNKNOWN().text in reviewed.root.comment


def test_findings_come_before_the_end_and_progress_never_goes_back():
    news = list(reviewing(broken_count()))
    words, shares = [n for n in news if isinstance(n, str)], [n for n in news if not isinstance(n, str)]
    assert (
        Say.COACH_WINS_DEAL.value in words[0] and "until move 1" in words[1] and "a bad mistake" in words[2]
    )
    assert shares == sorted(shares) and shares[-1] <= 1


def test_a_comment_can_be_added_to_the_reviews():
    reviewed = sw.review(broken_count())
    notes = reviewed.node.annotation
    reviewed.annotate("Count first.", highlights="waste", append=True)
    assert reviewed.node.comment == f"{notes.comment}\n\nCount first." and reviewed.node.mark == "??"
    assert reviewed.node.annotation.highlights == (*notes.highlights, "waste")
    with pytest.raises(ValueError, match="append must be True or False"):
        reviewed.annotate("Again.", append="yes")


def test_the_names_of_a_reviews_notes_are_still_free_as_tags():
    text = '[Game "links"] [Seed 7] [Prospects "85%"] [Tip "a/b"] [Right "yes"] [Outlook "win"] draw'
    own = {"Prospects": "85%", "Tip": "a/b", "Right": "yes"}
    assert sw.loads(text).tags == own
    again = sw.loads(sw.dumps(sw.review(sw.loads(text))))
    assert own.items() <= again.tags.items() and again.root.annotation.prospects is not None


@pytest.mark.parametrize("note", ['[Prospects "101%"]', '[Tip "be careful"]', '[Right "no"]'])
def test_a_bad_note_is_refused_by_name(note):
    with pytest.raises(sw.RecordError, match=note[1:4]):
        sw.loads(f'[Game "links"] [Seed 7] draw {note}')
