"""Firefox and WebKit, by WebDriver. The drivers are started here, so Selenium never fetches one."""

import subprocess
from contextlib import contextmanager
from types import SimpleNamespace

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.proxy import Proxy, ProxyType
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.support.wait import WebDriverWait

from solitaire_widget.core.engine import engine_of
from tests.browser import hosts
from tests.browser.driver import BoardView, shows
from tests.places import locate
from tests.support import program

_SECONDS = 300
"""Only to end a hang: Python can take minutes to start on a busy machine."""
_WINDOW = 1280, 1000
_QUIET_FIREFOX = {
    # With no names to look up, it reaches only the address that a test gives it.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "app.shield.optoutstudies.enabled": False,
    "app.normandy.enabled": False,
    "browser.region.update.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
}


@contextmanager
def screen():
    """A virtual screen. Gives its DISPLAY."""
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1100x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        try:
            yield f":{int(process.stdout.readline())}"
        finally:
            process.terminate()


@contextmanager
def _session(home, command, options):
    with hosts.serve(home, lambda port: ["env", f"HOME={home}", *command(port)]) as server:
        direct = ClientConfig(server.url, proxy=Proxy({"proxyType": ProxyType.DIRECT}), timeout=2 * _SECONDS)
        browser = webdriver.Remote(server.url, options=options, client_config=direct)
        try:
            browser.set_script_timeout(_SECONDS)
            browser.set_window_size(*_WINDOW)
            yield browser
        finally:
            browser.quit()


@contextmanager
def firefox(home, headless=True):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    if headless:
        options.add_argument("--headless")
    for name, value in _QUIET_FIREFOX.items():
        options.set_preference(name, value)
    # Without the variable, a released Firefox ignores `services.settings.server`.
    driver = [
        "MOZ_REMOTE_SETTINGS_DEVTOOLS=1",
        program("geckodriver"),
        "--host=127.0.0.1",
        "--websocket-port=0",
    ]
    with _session(home, lambda port: [*driver, f"--port={port}"], options) as browser:
        yield browser


@contextmanager
def webkit(home):
    """Safari's engine, in a small browser that asks no host for anything of its own accord."""
    driver = [program("WebKitWebDriver"), "--host=127.0.0.1"]
    with screen() as display:
        plain = [f"DISPLAY={display}", "WEBKIT_DISABLE_COMPOSITING_MODE=1", "NO_AT_BRIDGE=1"]
        options = webdriver.WebKitGTKOptions()
        with _session(home, lambda port: [*plain, *driver, f"--port={port}"], options) as browser:
            yield browser


def wait(browser, condition):
    return WebDriverWait(browser, _SECONDS, 0.1).until(lambda _: condition())


class SiteBoard:
    """A board on a site's page, once it is live."""

    def __init__(self, browser, index=0):
        self.browser = browser
        slot = browser.find_elements(By.CSS_SELECTOR, ".live[data-cell]")[index]
        wait(browser, lambda: slot.get_dom_attribute("data-state") in ("live", "failed"))
        assert slot.get_dom_attribute("data-state") == "live", slot.text
        self.root = slot.find_element(By.CSS_SELECTOR, ".sw-board")
        self.rest()

    def run(self, script, *values):
        return self.browser.execute_script(f"const [root, value] = arguments; {script}", self.root, *values)

    def rest(self):
        self.run(
            """return (async () => {
                do for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
                while (root.dataset.state !== "rest");
            })()"""
        )

    def text(self, name):
        return self.run("return root.querySelector(value).textContent", f".sw-{name}").replace("\ufe0e", "")

    def labels(self):
        return self.run("return [...root.querySelectorAll('.sw-pile')].map((pile) => pile.ariaLabel)")

    def pixels(self):
        return hash(self.run("return root.querySelector('canvas').toDataURL()"))

    def press(self, label):
        button = self.root.find_element(By.XPATH, f".//button[normalize-space()='{label}']")
        self.run("value.scrollIntoView({block: 'center', behavior: 'instant'})", button)
        button.click()
        self.rest()

    def pile(self, pile):
        measure = "return root.querySelector(value).getBoundingClientRect().toJSON()"
        return SimpleNamespace(bounding_box=lambda: self.run(measure, f'.sw-pile[data-id="{pile}"]'))

    point = BoardView.point

    def gesture(self, game, move, how="drag"):
        """Make a move, legal or not: by `drag` or `click`."""
        engine = engine_of(game.rules)
        places = engine.table.gesture(engine.referee.parse(game.position, move))
        places = places if locate(game, places[0])[0].tap == "pick" else places[:1]
        self.run("root.querySelector('canvas').scrollIntoView({block: 'center', behavior: 'instant'})")
        self.rest()
        points = [tuple(map(round, self.point(game, place))) for place in places]
        actions = webdriver.ActionChains(self.browser, duration=0)
        mouse = actions.w3c_actions.pointer_action
        if how == "drag" and len(points) == 2:
            (x, y), end = points
            mouse.move_to_location(x, y).pointer_down().move_to_location(x + 15, y + 15)
            mouse.move_to_location(*end).pointer_up()
        else:
            for point in points:
                mouse.move_to_location(*point).click()
        actions.perform()
        self.rest()

    def play(self, game, move, how="drag"):
        self.gesture(game, move, how)
        game.play(move)
        self.wait_for(game)

    def wait_for(self, game):
        """A driver can return before the page has had its input, so `rest` alone is not enough."""
        wait(self.browser, lambda: shows(self, game))
        self.rest()
