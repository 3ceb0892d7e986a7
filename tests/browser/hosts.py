"""Real servers and a real browser, each kept to its own temporary folder and to loopback."""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlparse

import nbformat
from playwright.sync_api import expect, sync_playwright

# Only to end a hang. Playwright's own five seconds would fail on a busy machine.
PATIENCE = 120_000
expect.set_options(timeout=PATIENCE)

PATIENT_SOLVER = "import solitaire_widget.ui.screens.play.solver_help as coaching; coaching._SECONDS = 3600"
"""For a kernel, so that the answer to "Can I still win?" is the same on a slow machine."""

LAPTOP = {"width": 1366, "height": 768}
TOKEN = secrets.token_hex(12)
_FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]
_JUPYTER = [
    *("--no-browser", "--allow-root", "--ip=127.0.0.1", f"--IdentityProvider.token={TOKEN}"),
    *("--LabApp.expose_app_in_browser=True", "--JupyterNotebookApp.expose_app_in_browser=True"),
    *("--LabApp.news_url=None", "--LabApp.extension_manager=readonly"),
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
]


def chromium_path():
    """None leaves it to Playwright's own download."""
    return next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)


@contextmanager
def chromium(windowless=False):
    """`windowless` prefers Chromium's headless shell, which paints no browser around each page."""
    path = (windowless and shutil.which("chromium-headless-shell")) or chromium_path()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_FLAGS)
        yield browser
        browser.close()


def new_context(browser, cores=1, **options):
    """`context.outside` lists the requests that tried to leave this machine. They are stopped.

    On one core a site makes no snapshot, which would cost another start of Python.
    """
    context = browser.new_context(**{"viewport": LAPTOP, **options})
    context.add_init_script(f"Object.defineProperty(navigator, 'hardwareConcurrency', {{value: {cores}}})")
    context.set_default_timeout(PATIENCE)
    context.outside = []

    def stop(route):
        context.outside.append(route.request.url)
        route.abort()

    context.route(lambda url: urlparse(url).hostname not in ("127.0.0.1", None), stop)
    return context


STORED_SNAPSHOT = "(await (await caches.match('assets/python.snapshot'))?.blob())"


def wait_for_snapshot(page):
    """Until a site has stored its snapshot of Python. Gives the size."""
    deadline = time.monotonic() + PATIENCE / 1000
    while not (size := page.evaluate(f"async () => {STORED_SNAPSHOT}?.size")):
        assert time.monotonic() < deadline
        page.wait_for_timeout(200)
    return size


class Server:
    def __init__(self, url, folder):
        self.url, self.folder = url, folder

    def write(self, *cells, name=None):
        """Make a notebook, and give its name."""
        name = name or f"{secrets.token_hex(4)}.ipynb"
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
        nbformat.write(notebook, self.folder / name)
        return name

    def request(self, path, method="GET"):
        request = urllib.request.Request(f"{self.url}{path}?token={TOKEN}", method=method)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(
            request, timeout=PATIENCE / 1000
        ) as reply:
            return reply.read()

    def stop_kernels(self):
        for session in json.loads(self.request("/api/sessions")):
            self.request(f"/api/sessions/{session['id']}", "DELETE")


@contextmanager
def serve(home, command):
    """Run `command(port)` in `home/work`, until it answers."""
    folder = Path(home) / "work"
    folder.mkdir(parents=True, exist_ok=True)
    names = [
        *("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"),
        *("JUPYTERLAB_SETTINGS_DIR", "JUPYTERLAB_WORKSPACES_DIR", "XDG_CONFIG_HOME", "XDG_STATE_HOME"),
    ]
    env = {**os.environ, **{name: str(Path(home) / name.lower()) for name in names}}
    env["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{env['PATH']}"
    env["MARIMO_SKIP_UPDATE_CHECK"] = "1"
    settings = Path(env["JUPYTERLAB_SETTINGS_DIR"]) / "@jupyterlab" / "apputils-extension"
    settings.mkdir(parents=True, exist_ok=True)
    (settings / "notification.jupyterlab-settings").write_text('{"fetchNews": "false"}')
    (settings / "themes.jupyterlab-settings").write_text('{"adaptive-theme": true}')
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    log = Path(home) / "server.log"
    with log.open("w") as output:
        process = subprocess.Popen(
            command(port), cwd=folder, env=env, stdin=subprocess.DEVNULL, stdout=output, stderr=output
        )
    try:
        deadline = time.monotonic() + 120
        while True:
            assert process.poll() is None and time.monotonic() < deadline, log.read_text()
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.1)
        yield Server(f"http://127.0.0.1:{port}", folder)
    finally:
        process.terminate()
        try:
            process.wait(30)
        except subprocess.TimeoutExpired:
            process.kill()


def command(*options):
    """The `solitaire-widget` command, to `serve`."""
    start = [sys.executable, "-m", "solitaire_widget.cli", "--no-browser"]
    return lambda port: [*start, f"--port={port}", *options]


def jupyter(home):
    """One server has both JupyterLab and Notebook 7."""
    # Or each page that opens would have it run Node.
    (config := Path(home, "jupyter_config_dir", "labconfig")).mkdir(parents=True, exist_ok=True)
    (config / "page_config.json").write_text('{"buildCheck": false}')
    return serve(home, lambda port: [sys.executable, "-m", "jupyterlab", f"--port={port}", *_JUPYTER])
