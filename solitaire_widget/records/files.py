"""Games to and from text and files, in every format.

The readers are imported on first use: a new board only writes, and a site compiles all that is imported.
"""

from __future__ import annotations

import hashlib
import json
import os
import re
import shutil
import warnings
from collections.abc import Callable
from functools import partial
from pathlib import Path
from weakref import WeakKeyDictionary

from ..core.engine import referee_of
from ..core.game import Game, bare_copy
from ..core.rules import Rules
from ..core.words import listed
from .sol.writer import write_record
from .source import MOST_BYTES, UnnamedGame
from .source import NewerVersion as NewerVersion
from .source import RecordError as RecordError

_FOREIGN = ("pysol", "digits", "solvitaire")
# A record with at most a title above it. More than that is some other document, such as an e-mail.
_RECORD_ALONE = re.compile(r"\s*(?:[^\s\[`~>][^\n\r]*[\n\r]\s*)?\[")
_versions: WeakKeyDictionary[Game, set[str]] = WeakKeyDictionary()


def dumps(game: Game, format: str = "sol") -> str:
    """A game as a record: its rules, deal, tags, moves, variations, notes and cursor.

    The formats `"pysol"`, `"digits"` and `"solvitaire"` are other programs', and hold a deal alone.
    `"fc-solve"` is the present position of a game of FreeCell, for Freecell Solver.
    """
    if not isinstance(game, Game):
        raise TypeError(f"game must be a Game, such as board.game, not {type(game).__name__}.")
    if format == "sol":
        return write_record(game)
    from .foreign import common, digits, pysol, solvitaire

    writers = {"pysol": pysol.write, "digits": digits.write, "solvitaire": solvitaire.write}
    writers["fc-solve"] = pysol.write
    if format not in writers:
        raise ValueError(f"format must be {listed(map(repr, ['sol', *writers]), 'or')}, not {format!r}.")
    common.check_rules(game.rules, common.rules_in(format))
    deal = referee_of(game.rules).deal_of(game.position) if format == "fc-solve" else game.deal
    return writers[format](deal, game.rules)


def record_of(game: Game) -> str:
    """With no cursor, so that stepping through a game does not change it."""
    game = game.copy()
    game.goto(game.root.line()[-1])
    return dumps(game)


def earlier_versions(game: Game) -> set[str]:
    """Digests of the files and records that a game has been. What it has dropped since, it meant to drop."""
    return _versions.setdefault(game, set())


def digest(text: str | bytes) -> str:
    return hashlib.sha256(text.encode(errors="replace") if isinstance(text, str) else text).hexdigest()[:12]


def loads(text: str | bytes, rules: Rules | None = None) -> Game:
    """The game in a record, in another program's deal, or with a PySolFC game number. Raises RecordError.

    `rules` supplies what the text does not say: other programs' deals are otherwise Klondike, draw one.
    A list of one deck's cards needs it. Spider is known by its cards.
    """
    if not isinstance(text, str | bytes):
        raise TypeError(f"loads reads text, not {type(text).__name__}. To open a file, use load.")
    from .reading import read_game

    return read_game(text, rules, None)


def opened(data: bytes, on_table: Rules) -> Game:
    """The game in a file that a board opens. A bare list of cards is a deal of the game `on_table`."""
    try:
        return loads(data)
    except UnnamedGame:
        return loads(data, on_table)


def save(game: Game, path: str | os.PathLike[str], format: str = "sol", *, overwrite: bool = False) -> None:
    """Write `dumps(game, format)` to a file in UTF-8. If that fails, any file there stays as it was.

    Unless `overwrite`, it raises FileExistsError rather than replace a file that is no record, another game,
    or annotations that this game lacks.
    """
    data = dumps(game, format).encode()
    write_guarded(data, path, partial(_objection, game, format), overwrite=overwrite)
    earlier_versions(game).add(digest(data))


def _objection(game: Game, format: str, data: bytes) -> str | None:
    from .losses import bare_loss, loss

    # Only to compare it, so an accent in some code page need not stop a game from going back to its file.
    text = data.decode(json.detect_encoding(data), "replace")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            old = loads(text)
    except RecordError as error:
        return f"is not a record that can be read ({error.cause.removesuffix('.')})"
    if not _RECORD_ALONE.match(text):
        written = next((name for name in _FOREIGN if _is_written_as(old, name, text)), None)
        if written is None:
            return "was not written by save"
        if written == format.replace("fc-solve", "pysol"):
            return None
    new = game if format == "sol" else bare_copy(game)
    own = format == "sol" and earlier_versions(game) & {digest(data), digest(record_of(old))}
    return (bare_loss if own else loss)(old, new)


def _is_written_as(game: Game, format: str, text: str) -> bool:
    try:
        return dumps(game, format).split() == text.split()
    except ValueError:
        return False


def write_guarded(
    data: bytes, path: str | os.PathLike[str], objection: Callable[[bytes], str | None], *, overwrite: bool
) -> None:
    """Write a whole file, but raise FileExistsError rather than lose what is there, unless `overwrite`.

    `objection` gets the bytes that are there. It gives None if they may go, or else the cause, as the rest
    of a sentence that starts with the file's name: "is not a handout".
    """
    if not isinstance(overwrite, bool):
        raise TypeError(f"overwrite must be True or False, not {overwrite!r}.")
    target = Path(path).expanduser()
    if not overwrite and target.is_file():
        with target.open("rb") as file:
            old = file.read(max(MOST_BYTES, len(data)) + 1)
        if old.strip() and old != data and (cause := objection(old)):
            advice = "It is unchanged. Choose another name, or pass overwrite=True to replace it."
            raise _briefly(FileExistsError(f"{os.fspath(path)!r} {cause}. {advice}"))
    write_safely(data, path)


def write_safely(data: bytes, path: str | os.PathLike[str]) -> None:
    """Write a whole file, or leave any file there as it was."""
    target = Path(path).expanduser().resolve()
    if target.exists() and not (target.is_file() or target.is_dir()):
        raise FileExistsError(f"{os.fspath(path)!r} is a device or a pipe, not a file. Choose another name.")
    draft = target.parent / f".{os.urandom(8).hex()}.part"
    try:
        # Replacing needs no right to write to the file itself, so look first.
        if target.exists():
            target.open("ab").close()
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        # Name the file that was asked for, not the draft.
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None


def load(path: str | os.PathLike[str], rules: Rules | None = None, *, encoding: str | None = None) -> Game:
    """The game in a file: see `loads`. A file that is not Unicode needs its `encoding`, such as "cp1252"."""
    from .reading import read_game

    try:
        with Path(path).expanduser().open("rb") as file:
            data = file.read(MOST_BYTES + 1)
        game = read_game(data, rules, encoding)
    except RecordError as error:
        error.path = os.fspath(path)
        raise
    except OSError as error:
        _briefly(error)
        raise
    earlier_versions(game).add(digest(data))
    return game


def _briefly(error: OSError) -> OSError:
    """Make IPython show the error's one line in place of a traceback."""
    vars(error)["_render_traceback_"] = partial(list, [f"{type(error).__name__}: {error}"])
    return error
