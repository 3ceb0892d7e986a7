import solitaire_widget as sw
from tests.ui.view import View

RECORD = """[Game "klondike"] [Seed "7"]
{Welcome.} [Ask] [Reply draw "Look first."] [Otherwise "No."]
3D>4C! {Empties column 2.} [Arrows "KH>2"] [Highlights "KH"] (3D>4S! KH>2)
KH>2 draw draw draw draw {A card.} draw
"""


def start():
    return View(sw.replay(sw.loads(RECORD)))


def labels(view):
    return [label for _, _, label, _ in view.frame["pickers"]["moves"]["items"]]


def test_a_question_waits_hides_its_answers_and_replies():
    view = start()
    assert "What would you play here?" in view.frame["text"] and "Next" not in view.buttons()
    assert labels(view) == ["Start", "…"]
    view.tap("stock")
    assert "Look first." in view.note and view.game.moves == []
    view.play("3D>4S")
    assert view.note.startswith("**Yes**")
    view.press("Leave the variation", "Next")
    assert view.game.moves == ["3D>4C"] and view.frame["text"] == "Empties column 2."
    assert view.frame["pointed"] == "An arrow points from K♥ to column 2. Highlighted: K♥."


def test_draws_fold_and_every_way_of_moving_about_works():
    view = start()
    view.press("Show the answer")
    assert labels(view) == ["Start", "3♦→4♣!", "3♦→4♠!", "K♥→2", "K♥→2", "draw ×4", "draw"]
    for act, depth in [
        (lambda: view.press("Next", "Next"), 6),
        (lambda: view.press("Back"), 2),
        (lambda: view.press("Last"), 7),
        (lambda: view.choose("slider", 4), 4),
        (lambda: view.press("First"), 0),
        (lambda: view.choose("moves", 3), 2),
    ]:
        act()
        assert len(view.game.moves) == depth
    assert view.game.moves[0] == "3D>4S"


def test_autoplay_has_a_speed_and_ends_by_itself():
    view = start()
    view.press("Show the answer", "Autoplay")
    normal = view.frame["tick"]
    view.choose("speed", 2)
    assert view.frame["tick"] < normal
    while view.frame["tick"]:
        view.send("tick")
    assert len(view.game.moves) == 7


def test_the_learners_own_line_leaves_the_record_alone():
    game = sw.loads(RECORD)
    before, view = sw.dumps(game), View(sw.replay(game))
    view.play("3D>4C draw draw")
    assert view.frame["text"] == "This is your own line."
    view.press("Back to the annotated game")
    assert view.game.moves == ["3D>4C"] and len(labels(view)) == 7
    assert sw.dumps(game) == before == view.board._record


def test_hidden_cards_show_only_by_the_switch():
    view = start()
    for on in (True, False):
        view.choose("hidden", on)
        assert all(card[1] for pile in view.frame["piles"] for card in pile["cards"]) == on


def test_a_long_game_still_has_a_small_frame(tmp_path):
    game = sw.Game(sw.Klondike(), seed=7)
    for _ in range(2000):
        game.play(game.legal_moves()[0])
    sw.save(game, tmp_path / "long.sol")
    view = View(sw.replay(str(tmp_path / "long.sol")))
    view.choose("slider", 1000)
    assert len(view.game.moves) == 1000
    assert len(view.board._frame.encode()) <= 10_000


def test_looking_ahead_leaves_the_questions_on():
    view = start()
    for look in (lambda: view.press("Last"), lambda: view.choose("slider", 3)):
        look()
        view.press("First")
        assert "What would you play here?" in view.frame["text"]


def test_the_learners_own_line_is_among_the_recent_games():
    view = start()
    view.play("3D>4C draw draw")
    assert sw.loads(view.board._record).moves == ["3D>4C", "draw", "draw"]
    view.press("Back to the annotated game")
    board = View(sw.play(), view.stored)
    (row,) = board.recent()
    board.choose(row["buttons"][0]["id"], None)
    assert board.game.moves == ["3D>4C", "draw", "draw"]
