"""Opens pages, and times what happens in them, in milliseconds."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page

ONE_LINE = Path(__file__).parent / "reference" / "one_line.py"
VIEWER = ".mdcr-viewer[data-step]"
TWO_RUNS = "run=run-0&run=run-1"
IDLE = "[data-test-script-state=notRunning]"


@contextmanager
def opened(browser: Browser, address: str, ready: str, script: str = "") -> Iterator[Page]:
    """Each page has an empty cache. `script` runs before any of the page's own."""
    with browser.new_context(viewport={"width": 1280, "height": 720}) as context:
        context.add_init_script(Path(__file__).with_suffix(".js").read_text(encoding="utf-8") + script)
        page = context.new_page()
        page.set_default_timeout(120_000)
        page.goto(address, wait_until="commit")
        page.wait_for_function("selector => document.querySelector(selector)", arg=ready)
        yield page


def lap(page: Page, event: str, reading: str, act: Callable[[], object], rest_ms: int = 250) -> float:
    """`reading` is a JavaScript expression whose value changes when the result shows. It must not throw."""
    page.wait_for_selector(IDLE, state="attached")
    page.wait_for_timeout(rest_ms)
    page.evaluate(f"startStopwatch('{event}', () => {reading})")
    act()
    return float(page.evaluate("lap"))
