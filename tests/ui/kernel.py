"""A stand-in for a notebook's kernel: cells to run, and a restart that forgets every board."""

from types import SimpleNamespace

import IPython

from tests.ui.view import View


class Kernel:
    def __init__(self, monkeypatch, notebook="games.ipynb"):
        self.stored, self.boards, self._shell = {}, [], SimpleNamespace(parent_header={})
        self._monkeypatch = monkeypatch
        self.rename(notebook)

    def rename(self, notebook):
        self._monkeypatch.setenv("JPY_SESSION_NAME", notebook)

    def run(self, cell, *makers):
        """Run a cell that makes these boards, and give a view of each."""
        self._shell.parent_header = {"header": {}, "metadata": {"cellId": cell}}
        with self._monkeypatch.context() as patch:
            patch.setattr(IPython, "get_ipython", lambda: self._shell)
            boards = [make() for make in makers]
        self.boards += boards
        return [View(board, self.stored) for board in boards]

    def restart(self):
        while self.boards:
            self.boards.pop().close()
