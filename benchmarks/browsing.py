"""What a user waits for in the browser, in milliseconds."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from tests.support.app import serving
from tests.support.pages import CHART

ONE_LINE = Path(__file__).parent / "reference" / "one_line.py"
VIEWER = ".mdcr-viewer[data-step]"
TWO_RUNS = "run=run-0&run=run-1"
_SEARCHES = ("red", "tower", "the", "block", "this", "green", "top", "one", "left", "row", "purple", "it")
_IDLE = "[data-test-script-state=notRunning]"


@contextmanager
def opened(browser: Browser, address: str, ready: str) -> Iterator[Page]:
    with browser.new_context(viewport={"width": 1280, "height": 720}) as context:
        context.add_init_script(path=Path(__file__).parent / "stopwatch.js")
        page = context.new_page()
        page.set_default_timeout(120_000)
        page.goto(address, wait_until="commit")
        page.wait_for_function("selector => document.querySelector(selector)", arg=ready)
        yield page


def lap(page: Page, event: str, reading: str, act: Callable[[], object], rest_ms: int = 250) -> float:
    """`reading` is a JavaScript expression whose value changes when the result shows. It must not throw."""
    page.wait_for_selector(_IDLE, state="attached")
    page.wait_for_timeout(rest_ms)
    page.evaluate(f"startStopwatch('{event}', () => {reading})")
    act()
    return float(page.evaluate("lap"))


def start_to_paint(browser: Browser, workspace: Path, script: Path | str, path: str, ready: str) -> float:
    start = time.perf_counter()
    with serving(workspace, script=script) as url, opened(browser, url + path, ready):
        return (time.perf_counter() - start) * 1000


def one_line_rerun(browser: Browser, workspace: Path) -> float:
    with serving(workspace, script=ONE_LINE) as url, opened(browser, url, "code") as page:
        reading = "[...document.querySelectorAll('code')].at(-1)?.textContent"
        return median(
            lap(page, "click", reading, page.get_by_role("button", name="Rerun").click) for _ in range(25)
        )


def open_dialogue(browser: Browser, url: str, dialogue_ids: list[str]) -> float:
    """Each is opened from the list, for the first time."""
    laps = []
    with opened(browser, f"{url}/dialogue?{TWO_RUNS}", VIEWER) as page:
        for dialogue_id in dialogue_ids:
            page.keyboard.press("o")
            page.get_by_label("Search dialogues").fill(dialogue_id)
            choice = page.locator("button.choice", has_text=dialogue_id).first
            choice.wait_for()
            laps.append(
                lap(page, "click", f"document.querySelector('{VIEWER}')?.dataset.dialogue", choice.click)
            )
    return median(laps)


def search(browser: Browser, url: str) -> float:
    laps = []
    with opened(browser, f"{url}/search", "article.hit") as page:
        for text in _SEARCHES:
            page.get_by_label("Words or pattern").fill(text)
            reading = "document.querySelector('.hits')?.textContent"
            laps.append(lap(page, "keydown", reading, lambda: page.keyboard.press("Enter")))
    return median(laps)


def change_filter(browser: Browser, url: str) -> float:
    """From choosing a filter on the Errors page to the new gallery."""
    laps = []
    titles = (
        "Speaker: builder",
        "Form: pronoun",
        "Gold blocks: 2",
        "Cause: background",
        "Distractors: 0",
    ) * 2
    with opened(browser, f"{url}/errors?run=run-0", "article.card") as page:
        page.wait_for_selector(CHART)
        for title in titles:
            # Back replaces the box, and Streamlit keeps the old one until the run ends.
            boxes = page.get_by_role("combobox", name="Filters", include_hidden=True)
            boxes.nth(1).wait_for(state="detached")
            boxes.fill(title)
            option = page.get_by_role("option", name=title, exact=True)
            laps.append(
                lap(page, "pointerup", "document.querySelector('article.card a')?.href", option.click)
            )
            page.keyboard.press("Escape")
            page.wait_for_selector(_IDLE, state="attached")
            lap(
                page,
                "popstate",
                "document.querySelector('article.card a')?.href",
                lambda: page.evaluate("history.back()"),
            )
    return median(laps)


def text_before_charts(browser: Browser, url: str, path: str) -> tuple[float, float]:
    """When the page's title, and then its first chart, are there."""
    with opened(browser, url + path, "h1") as page:
        text = float(page.evaluate("performance.now()"))
        page.wait_for_function("selector => document.querySelector(selector)", arg=CHART)
        return text, float(page.evaluate("performance.now()"))
