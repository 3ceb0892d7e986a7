import pytest

from tests.browser import hosts
from tests.browser.bare import BarePage
from tests.browser.driver import Notebook
from tests.browser.shared_lab import SharedLab


# Not for the session: while Playwright is open, its event loop would run under every other test.
@pytest.fixture(scope="package")
def browser():
    with hosts.chromium(windowless=True) as browser:
        yield browser


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with hosts.jupyter(tmp_path_factory.mktemp("jupyter")) as server:
        yield server


@pytest.fixture(scope="package")
def shared_lab(browser, server):
    return SharedLab(browser, server)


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
def show(new_context):
    """Show a board on a bare page, and give its view. The test fails as it would with `run`."""
    pages = []

    def show(board, **options):
        pages.append(BarePage(new_context(**options)))
        return pages[-1].show(board)

    yield show
    for bare in pages:
        bare.close()
        assert bare.errors + bare.page.context.outside == []


@pytest.fixture
def run(request, server, shared_lab, new_context):
    """Run cells in a new notebook. The test fails if a board throws, or anything leaves this machine."""
    opened, failures = [], request.session.testsfailed

    def run(*cells, app="lab", context=None, name=None, **options):
        name = name or server.write(f"import solitaire_widget as sw\n{cells[0]}", *cells[1:])
        if app == "lab" and not context and shared_lab.can_open(**options):
            opened.append(shared_lab.open(name, **options))
        else:
            opened.append(Notebook(context or new_context(**options), server, name, app))
        opened[-1].run_all()
        return opened[-1]

    yield run
    faults = [fault for notebook in opened for fault in notebook.errors + notebook.page.context.outside]
    shared_lab.take_back([] if faults or request.session.testsfailed > failures else opened)
    server.stop_kernels()
    assert faults == []
