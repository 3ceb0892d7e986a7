"""The annotated deals that come with the package, by name."""

from __future__ import annotations

from pathlib import Path

from ..core.game import Game
from ..core.words import listed
from ..records.files import load

_FOLDER = Path(__file__).parent / "deals"


def _files() -> dict[str, Path]:
    # deals/klondike/1-easy-win.sol is klondike/easy-win; the number gives the order.
    paths = sorted(_FOLDER.glob("*/*.sol"))
    return {f"{path.parent.name}/{path.stem.partition('-')[2]}": path for path in paths}


def examples() -> list[str]:
    """The names of the annotated deals, for `replay`."""
    return list(_files())


def example_named(name: str) -> Game:
    path = _files().get(name.strip().lower())
    if path is None:
        raise ValueError(
            f"There is no file or example called {name!r}. The examples are {listed(examples())}."
        )
    return load(path)
