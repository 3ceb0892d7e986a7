"""Picking up a game that the browser has saved, and knowing when it is safe to save over it."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from ..core.game import Game
from ..records.files import NewerVersion, RecordError, loads
from .keys import aside_key
from .panel import Json


class Keeper:
    def __init__(self, key: str) -> None:
        self.key = key
        self.fault = ""
        """Why the save could not be read."""
        self._heard = False

    def read(self, stored: Mapping[str, str]) -> Game | None:
        """The saved game, the first time that a view offers it."""
        if self._heard:
            return None
        self._heard = True
        if self.key not in stored:
            return None
        try:
            return loads(stored[self.key])
        except NewerVersion:
            self.fault = "Your saved game comes from a newer version of this package."
        except RecordError as error:
            self.fault = f"Your saved game could not be read. {error}"
        return None

    def data(self, worth_saving: bool, marks: Collection[str]) -> Json:
        """Nothing is written until the old save has been read, or found unreadable and set aside."""
        return {"key": self.key, "write": self._heard and worth_saving and aside_key(self.key) not in marks}
