"""Checks a page with Deque's axe-core, which `make test` installs into the virtual environment."""

import sys
from pathlib import Path

from tests.support.needs import lacking

SCRIPT = Path(sys.prefix) / "node_modules" / "axe-core" / "axe.min.js"
THEMES = ("light", "dark")

# A colour that is still in transition is not the one that the user will read.
_RUN = """async () => {
  const ending = document.getAnimations().filter(each => each instanceof CSSTransition);
  await Promise.allSettled(ending.map(each => each.finished));
  return (await axe.run(document, { resultTypes: ["violations"] })).violations;
}"""


def serious_findings(page):
    """One line for each element with a serious or critical finding, in the page or in its frames."""
    if not SCRIPT.is_file():
        lacking("axe-core is not installed: `make test` installs it where npm is on PATH")
    for frame in page.frames:
        if not frame.evaluate("'axe' in window"):
            frame.evaluate(SCRIPT.read_text(encoding="utf-8"))
            # A sandboxed frame has no origin to name, and axe would leave it out.
            frame.evaluate("axe.configure({ allowedOrigins: ['<unsafe_all_origins>'] })")
    return [
        f"{rule['id']} at {node['target']}: {node['failureSummary']}"
        for rule in page.evaluate(_RUN)
        for node in rule["nodes"]
        if node["impact"] in ("serious", "critical")
    ]
