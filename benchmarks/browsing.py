"""What a user waits for on a page that is open, in milliseconds."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from benchmarks.bench import Bench
from benchmarks.ratio import Ratio, at_scale, medians_in_turns
from benchmarks.stopwatch import IDLE, ONE_LINE, TWO_RUNS, VIEWER, lap, opened
from mdcr_explore.operations.opening import open_snapshot
from mdcr_explore.store.workspace import Workspace
from tests.support.app import serving
from tests.support.pages import CHART

_ROUNDS = 2
_SEARCHES = ("red", "tower", "the", "block", "this", "green", "top", "one", "left", "row", "purple", "it")


def ratios(bench: Bench) -> Iterator[Ratio]:
    dialogue_ids = open_snapshot(Workspace(bench.real)).corpus.dialogue_ids[1::6]
    measures: dict[str, Callable[[Browser, str], float]] = {
        "Opening another dialogue": partial(open_dialogue, dialogue_ids=dialogue_ids),
        "A search": search,
        "A change of filter": change_filter,
    }
    for name, measure in measures.items():
        turns = {"one line": partial(one_line_rerun, bench.browser, bench.real)}
        for size, folder in bench.sizes.items():
            turns[size] = partial(_on_a_new_server, measure, bench.browser, folder)
        times = medians_in_turns(turns, _ROUNDS)
        yield Ratio(f"{name} / one-line rerun", times["real"], times["one line"], "ms", 2.5)
        yield from at_scale(name, times)


def _on_a_new_server(measure: Callable[[Browser, str], float], browser: Browser, workspace: Path) -> float:
    with serving(workspace) as url:
        return measure(browser, url)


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
            page.wait_for_selector(IDLE, state="attached")
            lap(
                page,
                "popstate",
                "document.querySelector('article.card a')?.href",
                lambda: page.evaluate("history.back()"),
            )
    return median(laps)
