"""Boards on an ordinary page, with this process as their Python. It costs far less than a notebook.

Python only answers messages here, so the result of a background job never shows.
"""

from tests.browser.driver import BoardView, watch_errors

# Answered by a route, so nothing listens there. A page needs an address to have storage.
_URL = "http://127.0.0.1/bare"
_PAGE = """<!doctype html><html lang="en"><title>Boards</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><body style="margin: 8px"><main></main>"""
_SHOW = """async ([index, source, first]) => {
    const blob = new Blob([source], {type: "text/javascript"});
    const {default: widget} = await import(URL.createObjectURL(blob));
    const listeners = new Set();
    let [state, queue] = [first, Promise.resolve()];
    const hear = async (message) => {
        const before = state;
        state = await toPython(index, message);
        if (state._frame !== before._frame) for (const listener of [...listeners]) listener();
    };
    const model = {
        get: (name) => state[name],
        send: (message) => { queue = queue.then(() => hear(message)); },
        on: (event, listener) => event === "change:_frame" && listeners.add(listener),
        off: (_, listener) => listeners.delete(listener),
    };
    const el = document.querySelector("main").appendChild(document.createElement("div"));
    (window.closers ??= []).push(widget.render({model, el}), () => el.remove());
}"""
_FIT = """async () => {
    const frame = Object.assign(document.createElement("iframe"), {srcdoc: "<main></main>"});
    frame.style = "width: 100%; height: 0; border: 0";
    await new Promise((loaded) => { frame.onload = loaded; document.body.append(frame); });
    const content = frame.contentDocument.documentElement;
    const fit = () => { frame.style.height = `${content.offsetHeight}px`; requestAnimationFrame(fit); };
    fit();
}"""


def _state(board):
    return {name: getattr(board, name) for name in ("_frame", "_record", "_changes")}


class BarePage:
    def __init__(self, context, fitted_frame=False):
        """With `fitted_frame`, boards are in a frame that is always as tall as its content."""
        self.page, self._boards = context.new_page(), []
        self.errors = watch_errors(self.page)
        self.page.route(_URL, lambda route: route.fulfill(body=_PAGE, content_type="text/html"))
        self.page.expose_function("toPython", self._hear)
        self.page.goto(_URL)
        self._frame = self.page
        if fitted_frame:
            self.page.evaluate(_FIT)
            self._frame = self.page.frames[1]

    def _hear(self, index, message):
        self._boards[index]._handle_custom_msg(message, [])
        return _state(self._boards[index])

    def show(self, board):
        """Add a board below the others, and give its view."""
        self._boards.append(board)
        self._frame.evaluate(_SHOW, [len(self._boards) - 1, board._esm, _state(board)])
        return BoardView(self._frame, self._frame.locator(".sw-board").count() - 1)

    def clear(self):
        self._frame.evaluate("() => { for (const close of window.closers?.splice(0) ?? []) close(); }")

    def close(self):
        self.page.close()
        for board in self._boards:
            board.close()
