"""A Jupyter server extension: saved, reopened and exported notebooks show boards as they are.

Only the server imports this.
"""

from __future__ import annotations

import atexit
import os
import shutil
import tempfile
import uuid
from typing import Any
from urllib.parse import urlsplit

import nh3
from jupyter_server.services.contents.handlers import ContentsHandler
from jupyter_server.utils import ensure_async, url_path_join
from nbconvert.preprocessors import Preprocessor

from .render.picture import svg_in
from .snapshots import FOLDER_VARIABLE, read_snapshot

_VIEW = "application/vnd.jupyter.widget-view+json"
_HOW_TO_START = (
    "<p>This is a picture. To play, choose <strong>Run ▸ Run All Cells</strong> from the menu.</p>"
)
_KERNEL_SECONDS = 2
_ATTRIBUTES = {"aria-label", "class", "dir", "id", "lang", "open", "role", "style", "tabindex", "title"}
# Enough for tables and pictures. None can lay a thing over the rest of the page.
_STYLES = """background border border-collapse border-radius border-top color display flex flex-wrap font-size
font-weight gap height max-height max-width min-width opacity overflow overflow-wrap padding table-layout
text-align vertical-align white-space width"""


def sanitised(html: object) -> str:
    return nh3.clean(
        str(html),
        attributes={**nh3.ALLOWED_ATTRIBUTES, "*": _ATTRIBUTES},
        filter_style_properties=set(_STYLES.split()),
        # A board's picture is a data address. As an image it runs no script, but as a link it would.
        url_schemes={"data", "http", "https", "mailto"},
        attribute_filter=lambda _, name, to: None if name == "href" and urlsplit(to).scheme == "data" else to,
        link_rel=None,
    )


class KeepPictures(Preprocessor):
    """Exports each board as its picture, and keeps the harmless HTML of a sanitised page."""

    def preprocess(self, nb: Any, resources: Any) -> tuple[Any, Any]:
        # nbconvert's own filter shows even paragraphs, headings and images as raw tags.
        self.parent.register_filter("clean_html", sanitised)  # type: ignore[union-attr]
        _renew_pictures(nb)
        # With the widgets' state saved, the page would hold a board with no Python behind it.
        for data in _boards(nb):
            del data[_VIEW]
        for data in _outputs(nb):
            if "text/html" in data:
                data["text/html"] = data["text/html"].removeprefix(_HOW_TO_START)
        return nb, resources


def _outputs(notebook: Any) -> list[Any]:
    return [
        output.get("data", {}) for cell in notebook.get("cells", ()) for output in cell.get("outputs", ())
    ]


def _boards(notebook: Any) -> list[Any]:
    """The outputs that are views of our widget."""
    views = (data for data in _outputs(notebook) if isinstance(data.get(_VIEW), dict))
    return [data for data in views if svg_in(str(data.get("text/html")))]


def _renew_pictures(notebook: Any) -> None:
    for data in _outputs(notebook):
        if isinstance(data.get(_VIEW), dict):
            data.update(read_snapshot(data[_VIEW].get("model_id")))


class _Reopening:
    """The server's files, but that a board whose kernel has gone is its picture, and says how to start it.

    Jupyter would show "model not found". The file is not changed, and no code is run.
    """

    def __init__(self, files: Any, sessions: Any) -> None:
        self._files, self._sessions = files, sessions

    def __getattr__(self, name: str) -> Any:
        return getattr(self._files, name)

    async def get(self, path: str, **options: Any) -> Any:
        model = await ensure_async(self._files.get(path, **options))
        if model["type"] == "notebook" and (boards := _boards(model["content"] or {})):
            _renew_pictures(model["content"])
            alive = await self._widgets_alive(model["path"])
            for data in boards:
                if alive is not None and data[_VIEW].get("model_id") not in alive:
                    del data[_VIEW]
                    data["text/html"] = _HOW_TO_START + data["text/html"]
        return model

    async def _widgets_alive(self, path: str) -> list[str] | None:
        """Their ids, in the notebook's kernel. None if it does not say, as while it runs a cell."""
        try:
            sessions = [one for one in await self._sessions.list_sessions() if one["path"] == path]
            if not sessions:
                return []
            client = self._sessions.kernel_manager.get_kernel(sessions[0]["kernel"]["id"]).client()
            # A kernel answers only one of the clients that share a name.
            client.session.session = uuid.uuid4().hex
            client.start_channels(iopub=False, stdin=False, hb=False, control=False)
            try:
                reply = await client.comm_info("jupyter.widget", reply=True, timeout=_KERNEL_SECONDS)
            finally:
                client.stop_channels()
            return list(reply["content"]["comms"])
        except Exception:  # The notebook must open, whatever its kernel does.
            return None


class _NotebookHandler(ContentsHandler):
    @property
    def contents_manager(self) -> Any:
        files = super().contents_manager
        return _Reopening(files, self.session_manager) if self.request.method == "GET" else files


def _before_save(model: Any, **_: Any) -> None:
    if model["type"] == "notebook":
        _renew_pictures(model["content"])


def _load_jupyter_server_extension(server: Any) -> None:
    os.environ[FOLDER_VARIABLE] = folder = tempfile.mkdtemp(prefix="solitaire-widget-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    server.contents_manager.register_pre_save_hook(_before_save)
    notebooks = url_path_join(server.base_url, r"api/contents(?P<path>/.+\.ipynb)")
    server.web_app.add_handlers(".*$", [(notebooks, _NotebookHandler)])
    exporter = server.config.HTMLExporter
    # The user's own stay, whether they were given as a list or appended to one.
    if isinstance(exporter.preprocessors, list):
        exporter.preprocessors = [*exporter.preprocessors, KeepPictures]
    else:
        exporter.preprocessors.append(KeepPictures)


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]
