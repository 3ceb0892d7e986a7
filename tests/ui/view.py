"""A stand-in for one view in a browser: it sends gestures to a board and reads its frames."""

import base64
import json
from itertools import count

from solitaire_widget.core.engine import referee_of
from solitaire_widget.table.base import table_of
from tests.places import locate

_clients = count()


def frame_of(board):
    return json.loads(board._frame)


class View:
    """`stored` is the browser's storage, which the view reads and writes."""

    path = None
    """Its notebook's, if the page knows."""

    def __init__(self, board, stored=None):
        self.board, self.client, self.n = board, f"view{next(_clients)}", 0
        self.stored = {} if stored is None else stored
        self._told = None
        self.follow()

    def follow(self):
        """Do for the latest frame what js/storage/sync.js does."""
        changes = json.loads(self.board._changes) if self._told is not None else []
        for stored in (self.stored, self._told) if changes else ():
            for _, key, text, unless in changes:
                if text is not None and unless not in stored:
                    stored[key] = text
            for _, key, text, _ in changes:
                if text is None:
                    stored.pop(key, None)
        if changes:
            self.board._handle_custom_msg({"stored": changes[-1][0]}, [])
        frame, changed = self.frame, self.stored.items() ^ (self._told or {}).items()
        watched = frame["watched"] and any(frame["watched"] in key for key, _ in changed)
        if self._told is None or frame["delivery"] or watched:
            self.hello()

    def hello(self, **fields):
        self._told = dict(self.stored)
        self.send("hello", value=dict(self.stored), path=self.path, **fields)

    @property
    def screen(self):
        return self.board._session.top

    @property
    def frame(self):
        return frame_of(self.board)

    @property
    def game(self):
        """The game on the table, which in a review is not the board's own."""
        return self.screen.game

    @property
    def note(self):
        return self.frame["note"]

    def send(self, kind, **fields):
        serial = self.frame["position_serial"]
        if kind != "hello" and self._told != self.stored:
            self.hello()
        self.n += 1
        message = {
            "client": self.client,
            "n": self.n,
            "position_serial": serial,
            "do": kind,
            **fields,
        }
        self.board._handle_custom_msg(message, [])
        assert "went wrong in Python" not in self.note
        self.follow()
        return message

    def menu(self):
        return [control for group in self.frame["menu"].values() for control in group]

    def buttons(self):
        """Those that can be pressed, on the board or in its menu."""
        controls = [*self.frame["bar"], *self.frame["offers"], *self.frame["tools"], *self.menu()]
        if back := self.frame.get("way_back"):
            controls.append({**back, "label": back["spoken"]})
        return {control["label"]: control["id"] for control in controls if control.get("enabled")}

    def press(self, *labels):
        for label in labels:
            self.send("press", id=self.buttons()[label])

    def choose(self, id, value):
        self.send("press", id=id, value=value)

    def open(self, data):
        self.send("open", value=base64.b64encode(data).decode())

    def recent(self):
        """The rows of the Recent games sheet, which is left open."""
        self.press("Recent games")
        return self.frame["sheet"]["rows"]

    def tap(self, place):
        pile, index = locate(self.game, place)
        spot = pile.spots[index] if pile.spots else None
        return self.send("tap", pile=pile.id, card=str(spot.card) if spot and spot.face_up else "")

    def drop(self, card, place):
        return self.send("drop", card=card, pile=locate(self.game, place)[0].id)

    def play(self, moves):
        for text in moves.split() if isinstance(moves, str) else moves:
            move = referee_of(self.game.rules).parse(self.game.position, text)
            places = table_of(self.game.rules).gesture(move)
            (self.tap if len(places) == 1 else self.drop)(*places)
