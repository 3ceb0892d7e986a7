"""What a board is on any host. A notebook's is a widget; a site's has no widget behind it."""

from __future__ import annotations

from typing import Any, TypeVar

from ..core.game import Game
from .session.frame import as_json
from .session.session import Session, Update

B = TypeVar("B", bound="BaseBoard")


class BaseBoard:
    """A session, and the game under it. Each host says how the session's updates reach the browser."""

    _session: Session | None = None

    def __init__(self, game: Game, **widget_options: Any) -> None:
        self._begin("play", _free_play(game), **widget_options)

    def _begin(self, route: str, given: dict[str, Any], **options: Any) -> None:
        self._session = self._session or Session(self._show)
        self._session.begin(route, **given)

    def _show(self, update: Update) -> None:
        raise NotImplementedError

    @property
    def game(self) -> Game:
        """The game under the board. New Game puts another one here."""
        screen = session_of(self).main
        screen.game_was_read = True
        return screen.game

    @game.setter
    def game(self, game: Game) -> None:
        session_of(self).begin("play", **_free_play(game))

    def close(self) -> None:
        if self._session is not None:
            self._session.close()

    def __repr__(self) -> str:
        return str(self._session.main.game) if self._session and self._session.stack.screens else "Board()"


def new_board(kind: type[B], route: str, given: dict[str, Any]) -> B:
    """A board on any screen. `Board(game)` gives only free play."""
    board = kind.__new__(kind)
    board._begin(route, given)  # noqa: SLF001
    return board


def session_of(board: BaseBoard) -> Session:
    session = board._session  # noqa: SLF001
    assert session is not None
    return session


def model_texts(update: Update) -> dict[str, str]:
    """What the browser's model holds. The frame is last, since a view acts when that changes.

    As JSON text: a nested value is walked and copied at both ends, which delays every move.
    """
    texts = {"_record": update.record, "_changes": as_json(update.changes), "_frame": as_json(update.frame)}
    return {name: _sendable(text) for name, text in texts.items()}


def _sendable(text: str) -> str:
    """Half of an emoji cannot be encoded, and would stop the whole message."""
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _free_play(game: object) -> dict[str, Any]:
    if not isinstance(game, Game):
        raise TypeError(
            f"A Board takes a Game, not {game!r}. To choose a game by name, use play('klondike')."
        )
    return {"game": game}
