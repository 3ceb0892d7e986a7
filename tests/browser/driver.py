"""Using a notebook and a board as a person does: by pointer, finger and key."""

import ast
import re
import secrets

from solitaire_widget.core.engine import engine_of
from solitaire_widget.core.words import spoken
from solitaire_widget.table.base import table_of
from solitaire_widget.table.scene import present
from solitaire_widget.table.text import pile_words
from tests.browser.hosts import TOKEN
from tests.places import locate

_KERNEL = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
_EXECUTE = f"""async (code) => {{
    const request = {_KERNEL}.requestExecute({{code, store_history: false}});
    let out = "";
    request.onIOPub = ({{content}}) => {{ if (content.name === "stdout") out += content.text; }};
    const {{content}} = await request.done;
    if (content.status !== "ok") throw new Error(content.ename + ": " + content.evalue);
    return out;
}}"""


def watch_errors(page):
    """The exceptions and console errors that come from a widget. The hosts have some of their own."""
    errors = []

    def note(text):
        # anywidget says this of any widget that takes two seconds to load, as on a busy machine.
        if "[anywidget] Failed to initialize model." in text and "blob:" not in text:
            return
        if "blob:" in text or "anywidget" in text or "ResizeObserver" in text:
            errors.append(text)

    page.on("pageerror", lambda error: note(f"{error} {error.stack}"))
    page.on("console", lambda line: line.type == "error" and note(f"{line.text} {line.location['url']}"))
    return errors


class Notebook:
    def __init__(self, context, server, name, app="lab"):
        self.page, self.name = context.new_page(), name
        self.errors = watch_errors(self.page)
        path = f"lab/workspaces/{secrets.token_hex(4)}/tree" if app == "lab" else "notebooks"
        self.page.goto(f"{server.url}/{path}/{name}?token={TOKEN}")
        self.wait()

    def wait(self):
        self.page.wait_for_function(
            f"{_KERNEL}?.connectionStatus === 'connected' && !document.querySelector('#jupyterlab-splash')"
        )
        # A request sent while the kernel is coming back is cancelled.
        self.page.evaluate(f"async () => {{ while (await ({_EXECUTE})('').then(() => false, () => true)); }}")

    def command(self, name):
        self.page.evaluate("async (name) => { await jupyterapp.commands.execute(name); }", name)

    def run_all(self):
        self.command("notebook:run-all-cells")
        failures = self.page.evaluate(
            """() => jupyterapp.shell.currentWidget.content.model.toJSON().cells
                .flatMap((cell) => cell.outputs ?? []).filter((output) => output.output_type === "error")"""
        )
        assert not failures

    def python(self, code):
        return self.page.evaluate(_EXECUTE, code)

    def value(self, expression):
        return ast.literal_eval(self.python(f"print(repr({expression}))"))

    def start(self, code):
        """Run code without waiting for it to end."""
        self.page.evaluate(f"(code) => {{ {_KERNEL}.requestExecute({{code}}); }}", code)

    def restart(self):
        self.page.evaluate(f"async () => {{ await {_KERNEL}.restart(); }}")
        self.wait()

    def reload(self):
        self.command("docmanager:save")
        self.page.reload()
        self.wait()

    def sources(self):
        return self.page.evaluate(
            "jupyterapp.shell.currentWidget.content.model.toJSON().cells.map((c) => [c.cell_type, c.source])"
        )

    def board(self, index=0):
        return BoardView(self.page, index)


class BoardView:
    def __init__(self, page, index=0):
        self.page, self._last_tapped = page, None
        self.root = page.locator(".sw-board").nth(index)
        self.root.evaluate("(root) => root.scrollIntoView({block: 'center'})")
        self.rest()

    def rest(self):
        """Wait until Python has answered, and the answer has been painted."""
        self.root.evaluate(
            """async (root) => {
                const deadline = performance.now() + 60000;
                do {
                    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
                    if (performance.now() > deadline) throw new Error("Still " + root.dataset.state);
                } while (root.dataset.state !== "rest");
            }"""
        )

    def part(self, name):
        return self.root.locator(f".sw-{name}")

    def text(self, name):
        """With the mark that keeps suit symbols plain left out."""
        return (self.part(name).text_content() or "").replace("\ufe0e", "")

    def pile(self, pile):
        return self.root.locator(f'.sw-pile[data-id="{pile}"]')

    def labels(self):
        return self.part("pile").evaluate_all("(piles) => piles.map((pile) => pile.ariaLabel)")

    def pixels(self):
        """A digest of the canvas."""
        return hash(self.root.locator("canvas").evaluate("(canvas) => canvas.toDataURL()"))

    def control(self, label, role="button"):
        """The menu is opened if that is where it is."""
        control = self.root.get_by_role(role, name=label, exact=True)
        if not control.count() and self.part("items").get_by_text(label, exact=True).count():
            self.root.get_by_role("button", name="Menu", exact=True).click()
            return self.part("menu").get_by_role(role, name=label, exact=True)
        return control

    def press(self, label):
        self.control(label).click()
        self.rest()

    def switch_on(self, label):
        self.control(label, "switch").check()
        self.press("Close")

    def choose_game(self, game, way="Play"):
        self.press("Games")
        # A sheet ignores clicks at first, and Playwright scrolls the page each time that it tries again.
        self.part("sheet").evaluate(
            "(sheet) => Promise.all(sheet.getAnimations().map((one) => one.finished))"
        )
        self.root.get_by_role("group", name=re.compile(f"^{game},")).get_by_role("button", name=way).click()
        self.rest()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        self.rest()

    def point(self, game, place):
        """Where on the page to touch a card or a pile of `game`, which mirrors the board's."""
        pile, index = locate(game, place)
        box = self.pile(pile.id).bounding_box()
        if not pile.spots:
            return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        spot, top = pile.spots[index], pile.spots[-1]
        scale = box["width"] / (top.x - pile.x + 100)
        stretch = (box["height"] - 138 * scale) / (top.y - pile.y) if top.y > pile.y else scale
        across, down = (50, 60) if spot is top else (20, 10)
        return box["x"] + (spot.x - pile.x + across) * scale, box["y"] + (
            spot.y - pile.y
        ) * stretch + down * scale

    def drag(self, start, end):
        mouse = self.page.mouse
        mouse.move(*start)
        mouse.down()
        mouse.move(*end, steps=3)
        mouse.up()

    def gesture(self, game, move, how="drag"):
        """Make a move, legal or not: by `drag`, `click`, `double`, `touch` or `keys`."""
        engine = engine_of(game.rules)
        move = engine.referee.parse(game.position, move)
        places = engine.table.gesture(move)
        first = locate(game, places[0])[0]
        places = places if first.tap == "pick" else places[:1]
        if how == "keys":
            return self._type(game, places)
        points = [self.point(game, place) for place in places]
        if how == "double" and move.kind == "up":
            self.page.mouse.dblclick(*points[0])
        elif how == "drag" and len(points) == 2:
            self.drag(*points)
        else:
            piles = [locate(game, place)[0].id for place in places]
            # Any sooner, and it would be the second half of a double click.
            if piles[0] == self._last_tapped and first.tap != "repeat":
                self.page.wait_for_timeout(450)
            self._last_tapped = piles[-1]
            for point in points:
                (self.page.touchscreen.tap if how == "touch" else self.page.mouse.click)(*point)
        return None

    def play(self, game, move, how="drag"):
        self.gesture(game, move, how)
        self.rest()
        game.play(move)

    def _type(self, game, places):
        """With nothing but the arrow keys and Enter."""
        piles = present(table_of(game.rules).scene(game.position))
        ids = [pile.id for pile in sorted(piles, key=lambda pile: (pile.y, pile.x))]
        for place in places:
            pile, index = locate(game, place)
            at = ids.index(self.root.locator(".sw-pile:focus").get_attribute("data-id"))
            steps = ids.index(pile.id) - at
            walk = ["ArrowRight"] * steps + ["ArrowLeft"] * -steps
            for key in [*walk, *["ArrowUp"] * (len(pile.spots) - 1 - index), "Enter"]:
                self.page.keyboard.press(key)


def shows(board, game):
    """Whether the board's piles read as `game`'s do."""
    piles = present(table_of(game.rules).scene(game.position))
    return board.labels() == [spoken(pile_words(pile)) for pile in piles]
