"""`sw.insights`, and a class's commonest habits."""

import pytest

import solitaire_widget as sw
from solitaire_widget.coach.habits import group
from solitaire_widget.core.game import history_of
from tests.teaching.test_class_report import hand
from tests.ui.view import View

RULES, TIP = sw.Pyramid(), "pyramid/uncover"


@pytest.fixture(scope="module")
def results():
    return sw.simulate(RULES, sw.bots.coach.without("uncover"), 12, seed=3)


@pytest.fixture(scope="module")
def games(results):
    return [results.game(number) for number in range(12)]


@pytest.fixture(scope="module")
def report(games):
    return sw.insights(games)


def test_the_tip_that_a_bot_lacks_is_found_and_the_coach_has_no_habit(results, games, report):
    coach = sw.simulate(RULES, sw.bots.coach, 12, seed=3)
    wins = [sum(row["won"] for row in one.rows) for one in (results, coach)]
    assert [report.games, report.won, report.coach_won] == [12, *wins]
    (row,) = report.rows
    assert list(row) == ["rules", "tip", "chances", "missed", "cost", "examples"]
    assert (row["rules"], row["tip"], len(row["examples"])) == (RULES, TIP, 3)
    for example in row["examples"]:
        made = example.node.children[0]
        game = next(game for game in games if game.seed == example.seed)
        assert game.moves[: made.depth] == [*example.moves, made.move]
        assert made.comment and made.comment != game.root.line()[made.depth].comment
    page = report._repr_html_()
    assert page.count("<img") == 2 and f'sw.lesson("{TIP}")' in page and "7–12" in page
    assert all(f"in {row['missed']} of {row['chances']} chances" in text for text in (page, repr(report)))
    clean = sw.insights(coach)
    assert (clean.rows, clean.puzzles, clean.won) == ([], [], clean.coach_won)


def test_puzzles_are_the_players_positions_and_then_the_banks(games, report):
    positions = {node.position for game in games for node in game.root.line()}
    own = [puzzle for puzzle in report.puzzles if puzzle.game.position in positions]
    assert own == report.puzzles[:4] and len(report.puzzles) == 8
    assert set(report.puzzles[4:]) <= set(sw.puzzle_bank(RULES, TIP))
    for puzzle in own:
        verdicts = {row["move"]: row["verdict"] for row in sw.analyse(puzzle.game).rows}
        assert (puzzle.theme, puzzle.answers[0]) == (TIP, sw.hint(puzzle.game).move)
        assert {verdicts[move] for move in puzzle.answers} <= {"best", "fine"}
        assert verdicts[puzzle.tempting] in ("doubtful", "mistake")
    board = sw.puzzles(report.puzzles)
    View(board)
    assert board.game.position == own[0].game.position


def test_a_folder_is_read_in_order_and_a_bad_file_stops_nothing(games, report, tmp_path):
    for number, game in enumerate(games):
        sw.save(game, tmp_path / f"game {number}.{'sol' if number % 2 else 'SOL.txt'}")
    for name in ("._game 1.sol", "notes.ipynb", "<b>$x$.sol"):
        (tmp_path / name).write_text("nonsense")
    with pytest.warns(UserWarning, match="is left out") as caught:
        read = sw.insights(tmp_path)
    assert len(caught) == 1 and repr(read).splitlines()[:-1] == repr(report).splitlines()
    assert [game.seed for game in read.rows[0]["examples"]] == [
        game.seed for game in report.rows[0]["examples"]
    ]
    assert "&lt;b&gt;$x$.sol" in read._repr_html_()
    with pytest.raises(sw.RecordError) as error:
        sw.insights([games[0], tmp_path / "<b>$x$.sol"])
    assert error.value.path.endswith("$x$.sol")


def test_a_game_downloaded_with_its_review_counts_once_and_is_not_won(tmp_path):
    game = sw.Game(sw.Thirteens(), seed=0)
    for move in sw.simulate(game.rules, sw.bots.coach, seeds=[0]).game(0).moves[:12]:
        game.play(move)
    sw.save(reviewed := sw.review(game), tmp_path / "a review.sol")
    sw.save(game, tmp_path / "game.sol")
    with pytest.warns(UserWarning, match="the same game as 'a review.sol'"):
        read = sw.insights(tmp_path)
    assert reviewed.node.children and repr(read).splitlines()[:-1] == [repr(sw.insights(game))]


def test_too_few_games_and_wrong_arguments_are_named(games, tmp_path):
    sw.save(games[0], path := tmp_path / "one.sol")
    for one in map(sw.insights, (games[0], path, str(path), iter(games[:1]))):
        assert (one.games, one.rows) == (1, []) and "needs 9 more games" in one._repr_html_()
    others = games[0].copy()
    history_of(others).assisted.update(others.root.walk())
    nobodys = sw.insights(others)
    assert nobodys.games == 0 and "1 game is left out" in repr(nobodys) and "takes 10" in repr(nobodys)
    (tmp_path / "empty").mkdir()
    with pytest.warns(UserWarning, match="has no .sol file"):
        sw.insights(tmp_path / "empty")
    with pytest.raises(FileNotFoundError, match="missing"):
        sw.insights(tmp_path / "missing")
    for wrong, said in [(None, "NoneType"), (b"x", "bytes"), ([3], "int"), (sw.Board(others), r"its \.game")]:
        with pytest.raises(TypeError, match=said):
            sw.insights(wrong)


def test_the_class_report_lists_the_commonest_habits(report, tmp_path, monkeypatch):
    example = report.rows[0]["examples"][0]
    week = sw.Assignment("Week 3", [sw.Game(RULES, seed=example.seed)])
    sound, slip = [f"move {move}" for move in example.moves], f"move {example.node.children[0].move}"
    work = [
        [slip],
        [slip],
        [f"move {sw.hint(example).move}"],
        ["help hint", slip],
        ["help line", slip],
        [slip],
    ]
    for number, ending in enumerate(work):
        hand(tmp_path, f"Student {number}", ["move draw", "retry"] * number + sound + ending, assignment=week)

    def habits():
        return " ".join(sw.class_report(week, tmp_path)._repr_html_().split("commonest habits")[1].split())

    assert (
        "3 of 4 students, in 3 of 4 chances" in habits()
        and TIP in habits()
        and "To save time" not in habits()
    )
    monkeypatch.setattr(group, "MOST_MOVES", 1)
    assert "4 of the 6 students who played" in habits()
