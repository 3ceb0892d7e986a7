"""One tab of JupyterLab that tests use in turn, since loading it costs more than most of them do.

Each test still has a new notebook, a new kernel and empty storage.
"""

from contextlib import suppress

from playwright.sync_api import Error

from tests.browser import hosts
from tests.browser.driver import Notebook

# `restoreBrowser` puts back whatever a test has replaced, and throws if it cannot.
_REMEMBER = """() => {
    delete window.restoreBrowser;
    const own = Object.getOwnPropertyDescriptors;
    const classes = Object.values(own(window)).flatMap(({value}) => value?.prototype ?? []);
    const before = [window, ...classes].map((owner) => [owner, own(owner)]);
    window.restoreBrowser = () => {
        for (const [owner, properties] of before) Object.defineProperties(owner, properties);
        if (Reflect.ownKeys(navigator).length) throw new Error("The navigator has been changed.");
    };
}"""
_CLOSE_ALL = """async () => {
    const {shell, serviceManager} = jupyterapp;
    // One of these would swallow the next test's first click.
    const popups = ".jp-Dialog, .lm-Menu, .jp-ModalCommandPalette:not(.lm-mod-hidden)";
    if (document.querySelector(popups) || document.fullscreenElement) throw new Error("Left open.");
    for (const widget of [...shell.widgets("main")]) if (widget.context) widget.dispose();
    await serviceManager.sessions.refreshRunning();
    await serviceManager.sessions.shutdownAll();
    shell.expandLeft();
    localStorage.clear();
}"""
_ROOM = """async () => {
    for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
    return document.getElementById("jp-main-dock-panel").offsetWidth;
}"""
_THEME = "(scheme) => document.body.dataset.jpThemeLight === String(scheme === 'light')"
_OPEN = """async (path) => {
    const panel = await jupyterapp.commands.execute("docmanager:open", {path});
    await Promise.all([panel.revealed, panel.sessionContext.ready]);
    while (jupyterapp.shell.currentWidget !== panel) await new Promise(requestAnimationFrame);
}"""


class _InOpenTab(Notebook):
    def __init__(self, page, errors, name):
        self.page, self.errors, self.name = page, errors, name
        page.evaluate(_OPEN, name)
        self.wait()


class SharedLab:
    def __init__(self, browser, server):
        self._browser, self._server = browser, server
        self._notebook = self._room = None
        self._lent = False

    def can_open(self, **options):
        """Whether it is free, and these options of a context can be given to one that is already open."""
        return (
            options.keys() <= {"viewport", "color_scheme", "reduced_motion", "permissions"} and not self._lent
        )

    def open(
        self, name, viewport=hosts.LAPTOP, color_scheme="light", reduced_motion="reduce", permissions=()
    ):
        notebook, self._notebook = self._notebook, None
        if not notebook:
            # JupyterLab sizes its side panel by the width at which it loads.
            context = hosts.new_context(self._browser, reduced_motion="reduce")
            notebook = Notebook(context, self._server, name)
            self._room = notebook.page.evaluate(_ROOM)
        page = notebook.page
        page.set_viewport_size(viewport)
        page.emulate_media(color_scheme=color_scheme, reduced_motion=reduced_motion)
        page.wait_for_function(_THEME, arg=color_scheme)
        notebook = _InOpenTab(page, notebook.errors, name)
        notebook.page.context.clear_permissions()
        if permissions:
            notebook.page.context.grant_permissions(permissions)
        notebook.page.evaluate(_REMEMBER)
        self._notebook, self._lent = notebook, True
        return notebook

    def take_back(self, notebooks):
        """Keep the tab of one of a test's notebooks for the next test, if it can be made as good as new."""
        if not self._lent:
            return
        context = self._notebook.page.context
        self._notebook, self._lent = None, False
        if kept := next((one for one in notebooks if one.page in context.pages), None):
            with suppress(Error):
                for page in set(context.pages) - {kept.page}:
                    page.close()
                kept.page.evaluate("window.restoreBrowser?.()")
                kept.page.set_viewport_size(hosts.LAPTOP)
                kept.page.evaluate(_CLOSE_ALL)
                if kept.page.evaluate(_ROOM) == self._room:
                    self._notebook = kept
                    return
        context.close()
