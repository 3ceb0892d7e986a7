"""Drops settle before Python answers. The board is in a bare page, and each answer waits for the test."""

import math
from pathlib import Path

import pytest

import solitaire_widget as sw
from solitaire_widget.games import MENU
from solitaire_widget.table.base import table_of
from tests.browser.driver import BoardView, shows, watch_errors
from tests.support import played, wander

SCRIPT = (Path(__file__).parent / "held_back.js").read_text().rstrip().removesuffix(";")
GAMES = list({type(rules): rules for rules in reversed(MENU)}.values())


class HeldBack(BoardView):
    def __init__(self, page, board):
        self.board, self.page = board, page
        page.route("http://127.0.0.1/", lambda route: route.fulfill(content_type="text/html", body="<main>"))
        page.goto("http://127.0.0.1/")
        page.evaluate(SCRIPT, [board._esm, self._texts()])
        self.answer()
        super().__init__(page)
        self.rest()

    def _texts(self):
        return {name: getattr(self.board, name) for name in ("_frame", "_record", "_changes")}

    def answer(self, count=99):
        """Let Python hear so many messages, and the board its answers."""
        for message in self.page.evaluate("(count) => held.sent.splice(0, count)", count):
            self.board._handle_custom_msg(message, [])
            self.page.evaluate("(texts) => held.deliver(texts)", self._texts())

    def paints(self):
        """All since the last call, once the board has stopped painting. The last of them is kept."""
        return self.page.evaluate(
            """async () => {
                for (let count = -1; count < held.paints.length; ) {
                    count = held.paints.length;
                    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
                }
                held.now += 1000;
                return held.paints.splice(0, Infinity, held.paints.at(-1));
            }"""
        )

    def picture(self, game, card):
        """What is painted where the card lies in `game`, which mirrors the board's."""
        return picture_at(self.paints()[-1], self.point(game, card))


def picture_at(paint, point):
    x, y = point
    return [one for one in paint if one[1] < x < one[1] + one[3] and one[2] < y < one[2] + one[4]][-1]


@pytest.fixture
def held_back(new_context):
    opened = []

    def show(board, **options):
        page = new_context(**options).new_page()
        opened.append((board, watch_errors(page)))
        return HeldBack(page, board)

    yield show
    for board, errors in opened:
        board.close()
        assert errors == []


def seven():
    return sw.Game(sw.Klondike(), seed=7)


@pytest.mark.parametrize("rules", GAMES, ids=str)
def test_a_legal_drop_is_in_its_place_before_the_answer_and_stays_there(held_back, rules):
    table = table_of(rules)
    game, move = next(
        (game, move)
        for game in wander(sw.Game(rules, seed=7, auto=False), 1, 40)
        for move in game.legal_moves()
        if move.other or table.gesture(move) == (str(move.card),)
    )
    card = str([move.card, *table.landing(move)[1]][-1])
    view = held_back(sw.Board(game.copy()))
    after = played(game.copy(), str(move))
    for how in ("drag", "click", "keys"):
        face = view.picture(game, card)[0]
        view.part("pile").first.focus()
        view.gesture(game, move, how)
        early = view.paints()[-1]
        assert view.board.game.moves == game.moves
        view.answer()
        later = view.paints()
        landed = view.picture(after, card)
        assert landed[0] == face and landed in early and all(landed in paint for paint in later)
        assert view.board.game.moves == after.moves and shows(view, after)
        view.page.keyboard.press("z")
        view.answer()


@pytest.mark.parametrize(
    ("rules", "kind", "how"),
    [(sw.Klondike(), "up", "double"), (sw.Klondike(), "up", "f"), (sw.Links(), "king", "click")],
)
def test_so_is_a_card_that_is_sent_off(held_back, rules, kind, how):
    game, move = next(
        (game, move)
        for game in wander(sw.Game(rules, seed=7, auto=False), 1, 60)
        for move in game.legal_moves()
        if move.kind == kind
    )
    view, card = held_back(sw.Board(game.copy())), str(move.card)
    face = view.picture(game, card)[0]
    if how == "f":
        view.page.mouse.click(*view.point(game, card))
        view.page.keyboard.press("f")
    else:
        view.page.mouse.dblclick(*view.point(game, card))
    game.play(move)
    assert view.picture(game, card)[0] == face
    view.answer()
    assert view.board.game.moves == game.moves


def test_later_drops_count_once_and_no_card_turns_back(held_back):
    game = seven()
    view = held_back(sw.Board(seven()), reduced_motion="no-preference")
    faces = {card: view.picture(game, card)[0] for card in ("3D", "KH")}
    # The second needs the column that the first empties, so its card waits where it was let go.
    for move in ("3D>4C", "KH>2"):
        view.gesture(game, move)
        game.play(move)
    view.page.keyboard.press("d")
    view.paints()
    view.answer(1)
    paints = view.paints()
    assert view.board.game.moves == ["3D>4C"] and view.picture(game, "KH")[0] == faces["KH"]
    view.answer()
    paints += view.paints()
    assert view.board.game.moves == ["3D>4C", "KH>2", "draw"] and shows(view, played(game, "draw"))
    for face in faces.values():
        path = [one[1:3] for paint in paints for one in paint if one[0] == face]
        distances = [math.dist(place, path[-1]) for place in path]
        assert len(path) == len(paints) and distances == sorted(distances, reverse=True)


def test_a_drop_made_twice_is_played_once(held_back):
    view, game = held_back(sw.Board(seven())), seven()
    points = [view.point(game, card) for card in ("3D", "4C")]
    for _ in range(2):
        view.drag(*points)
    view.answer()
    view.rest()
    assert view.board.game.moves == ["3D>4C"] and shows(view, played(game, "3D>4C"))


@pytest.mark.parametrize("cause", ["stale", "silent", "lost", "lost later"])
def test_a_drop_that_python_does_not_make_is_put_back(held_back, cause):
    view, game = held_back(sw.Board(seven())), seven()
    before = view.picture(game, "3D")
    view.page.evaluate("(lost) => { held.lost = lost; }", cause == "lost")
    view.gesture(game, "3D>4C")
    assert (before in view.paints()[-1]) == (cause == "lost")
    if cause == "stale":
        view.board.game.play("draw")
        view.answer()
    elif cause == "silent":
        view.page.evaluate("held.waitLong()")
    else:
        view.page.evaluate("held.lost = true")
        view.page.keyboard.press("d")
    assert before in view.paints()[-1] and "3D>4C" not in view.board.game.moves
    said = {"stale": "The table had changed", "silent": "Waiting for Python"}.get(cause, "lost touch")
    assert said in view.root.inner_text()
    if cause == "silent":
        view.gesture(game, "3D>4C")
        view.answer()
        assert view.board.game.moves == ["3D>4C"] and before not in view.paints()[-1]


def test_a_wrong_answer_to_a_question_is_put_back(held_back):
    record = '[Game "klondike"] [Seed "7"] [Ask] [Otherwise "Look again."] 3D>4C'
    view, game = held_back(sw.replay(sw.loads(record))), seven()
    before = view.picture(game, "3D")
    view.gesture(game, "3D>4S")
    assert before not in view.paints()[-1]
    view.answer()
    assert before in view.paints()[-1] and "Look again." in view.text("note")
