"""The `solitaire-widget` command: copy the course to a working folder and open it, or build a site."""

from __future__ import annotations

import argparse
import os
import runpy
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from .copying.folder import copy_course
from .site.command import build, preview, python_command

_FIRST = "00-start-here.ipynb"
_FOLDER = "solitaire-notebooks"
_NEWS = "@jupyterlab/apputils-extension:announcements"


def _server(folder: Path, app: bool) -> list[str]:
    # Jupyter refuses root unless told, and a fresh container has no other user.
    root = hasattr(os, "geteuid") and os.geteuid() == 0
    if app:
        # Cells with this tag speak of Run All, which Voilà does not have.
        hidden = "--TagRemovePreprocessor.remove_cell_tags=not-in-app"
        # For pages that went without a word. A kernel whose page is still open is never culled.
        culling = "--MappingKernelManager.cull_idle_timeout=600"
        return ["voila", str(folder), hidden, culling]
    opening = [f"--ServerApp.root_dir={folder}", f"--LabApp.default_url=/lab/tree/{_FIRST}"]
    ours = [f"--ServerApp.jpserver_extensions=solitaire_widget.{name}=True" for name in ("ui.export", "cli")]
    return ["jupyterlab", *opening, *ours, *["--allow-root"] * root]


def _load_jupyter_server_extension(server: Any) -> None:
    """Jupyter's question about news would cover the board. Only a settings file or a hook can stop it."""
    settings = server.web_app.settings
    earlier = settings.get("page_config_hook") or (lambda _, config: config)

    def without_news(handler: Any, config: dict[str, Any]) -> Any:
        return earlier(handler, {**config, "disabledExtensions": [*config["disabledExtensions"], _NEWS]})

    settings["page_config_hook"] = without_news


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _run_voila() -> None:
    from tornado.web import RedirectHandler
    from voila.app import Voila
    from voila.tornado.handler import TornadoVoilaHandler

    class Page(TornadoVoilaHandler):  # type: ignore[misc]
        async def get(self, path: str | None = None) -> None:
            # Reading this sets the cookie without which a closing page may not stop its kernel.
            _ = self.xsrf_token
            await super().get(path)

    class Course(Voila):  # type: ignore[misc]
        def init_handlers(self) -> list[object]:
            # Voilà has no option to open a folder at one of its notebooks.
            first = {"url": f"{self.base_url}voila/render/{_FIRST}", "permanent": False}
            handlers = [
                (url, Page if handler is TornadoVoilaHandler else handler, *rest)
                for url, handler, *rest in super().init_handlers()
            ]
            return [(self.server_url, RedirectHandler, first), *handlers]

    Course.launch_instance()


def _preview(arguments: Sequence[str] | None) -> int:
    parser = argparse.ArgumentParser(prog="solitaire-widget", allow_abbrev=False)
    parser.add_argument("--preview", metavar="FOLDER")
    parser.add_argument("--port", type=int, default=0)
    parser.add_argument("--no-browser", action="store_true")
    options = parser.parse_args(arguments)
    return preview(options.preview, options.port, browser=not options.no_browser)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="solitaire-widget",
        description="Copy the course to a folder, never over your edits, and open it in JupyterLab.",
        epilog="Other options, such as --no-browser or --port=8890, go to JupyterLab, Voilà or the preview.",
        allow_abbrev=False,
    )
    parser.add_argument("--folder", help=f"where to (default: {_FOLDER}); with --site, your own notebooks")
    parser.add_argument("--app", action="store_true", help="open it in Voilà, with no code and no Run All")
    parser.add_argument("--copy-only", action="store_true", help="copy the notebooks, and stop")
    parser.add_argument(
        "--site", metavar="FOLDER", help="build a web site there, which plays with no install"
    )
    parser.add_argument("--pyodide", metavar="PATH", help="with --site, copy in Pyodide from its npm package")
    parser.add_argument("--preview", metavar="FOLDER", help="open a site that was built there, to try it")
    options, others = parser.parse_known_args(arguments)
    if options.preview is not None:
        return _preview(arguments)
    if options.site is not None:
        if unused := [*others, *["--app"] * options.app, *["--copy-only"] * options.copy_only]:
            parser.error(f"--site does not go with {' '.join(unused)}")
        return build(options.site, options.folder, options.pyodide)
    if options.pyodide is not None:
        parser.error("--pyodide goes only with --site")
    folder = Path(_FOLDER if options.folder is None else options.folder).expanduser().resolve()
    try:
        print(copy_course(folder), flush=True)
    except OSError as error:
        parser.exit(
            1, f"The course could not be copied to {folder}: {error.strerror}. Try another --folder.\n"
        )
    if options.copy_only:
        return 0
    server = _server(folder, options.app)
    if find_spec(server[0]) is None:
        parser.exit(
            1, f"{server[0]} is not installed. Add it with: {python_command('pip', 'install', server[0])}\n"
        )
    # In this process, so that stopping the command stops the server.
    os.chdir(folder)
    # Jupyter refuses an option given twice, so the user's takes the place of ours.
    given = {option.split("=")[0] for option in others if option.startswith("--")}
    sys.argv = [*(option for option in server if option.split("=")[0] not in given), *others]
    if options.app:
        _run_voila()
    else:
        runpy.run_module(server[0], run_name="__main__")
    return 0


if __name__ == "__main__":
    sys.exit(main())
