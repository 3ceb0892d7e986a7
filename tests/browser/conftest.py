import pytest

from tests.browser import hosts
from tests.browser.driver import Notebook


# Not for the session: while Playwright is open, its event loop would run under every other test.
@pytest.fixture(scope="module")
def browser():
    with hosts.chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with hosts.jupyter(tmp_path_factory.mktemp("jupyter")) as server:
        yield server


@pytest.fixture
def new_context(browser):
    """Motion is off unless a test asks for it, which keeps whole games quick."""
    contexts = []

    def make(**options):
        contexts.append(hosts.new_context(browser, **{"reduced_motion": "reduce", **options}))
        return contexts[-1]

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def run(server, new_context):
    """Run cells in a new notebook. The test fails if a board throws, or anything leaves this machine."""
    opened = []

    def run(*cells, app="lab", context=None, name=None, **options):
        name = name or server.write(f"import solitaire_widget as sw\n{cells[0]}", *cells[1:])
        opened.append(Notebook(context or new_context(**options), server, name, app))
        opened[-1].run_all()
        return opened[-1]

    yield run
    server.stop_kernels()
    for notebook in opened:
        assert notebook.errors == [] and notebook.page.context.outside == []
