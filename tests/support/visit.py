"""Opens every page of a running app: `python -m tests.support.visit ADDRESS DIALOGUE_PREFIX`."""

import sys
import time
from urllib.parse import urlsplit

from playwright.sync_api import expect, sync_playwright

from mdcr_explore.ui.menu import PAGES
from tests.support.app import START_SECONDS, chromium_path, is_listening


def visit(address, dialogue_prefix):
    deadline = time.monotonic() + START_SECONDS
    while not is_listening(urlsplit(address).port) and time.monotonic() < deadline:
        time.sleep(0.1)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium_path()).new_page()
        page.set_default_timeout(START_SECONDS * 1000)
        for name in PAGES:
            page.goto(f"{address}/{'' if name == 'overview' else name}")
            painted = f".mdcr-viewer[data-dialogue^={dialogue_prefix}]" if name == "dialogue" else "h1"
            page.wait_for_selector(f"[data-test-script-state=notRunning] {painted}")
            expect(
                page.locator("[data-testid=stException], [data-testid=stAlertContentError]")
            ).to_have_count(0)
    print(f"Every page opens at {address}")


if __name__ == "__main__":
    visit(*sys.argv[1:])
