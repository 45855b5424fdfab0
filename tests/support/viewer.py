"""Drives the viewer in a browser, and builds the odd workspaces that its tests need."""

import io
import re
import shutil
from urllib.parse import parse_qs, urlencode, urlsplit

from PIL import Image, ImageColor
from playwright.sync_api import expect

from mdcr_explore.corpus.box import IMAGE_HEIGHT, IMAGE_WIDTH, Box
from mdcr_explore.corpus.origin import DEMO_ROOT
from mdcr_explore.operations.build import build_corpus
from mdcr_explore.operations.opening import open_snapshot
from mdcr_explore.runs.boxes.answer import Answer
from mdcr_explore.runs.run import Run, RunInfo
from mdcr_explore.store.workspace import Workspace
from tests.support.needs import BELL_DIALOGUE

BELL = {"id": BELL_DIALOGUE, "mention": "markable_69"}
BELL_FRAME = 79
LONGEST = "B38-A28-C23-1522947094778"
SCREENS = [(1024, 768), (1280, 720), (1440, 900), (1920, 1080)]

MARKUP = "</script><img src=x class=injected><!-- **b** \"'"
MARKED_UP_RUN = "<b class=injected>run"
MARKED_UP = {"id": "demo-C903-tree", "mention": "markable_27"}
LABELLED_COLOUR, BLANK_COLOUR = "#804000", "#004080"


class ViewerPage:
    def __init__(self, page, address):
        self.page, self.address = page, address
        self.root = page.locator(".mdcr-viewer")

    def open(self, **parameters):
        self.page.goto(f"{self.address}?{urlencode(parameters, doseq=True)}")
        expect(self.root).to_have_attribute("data-step", re.compile(r"\d"))
        return self

    def __getitem__(self, selector):
        return self.root.locator(selector)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def shows(self, **attributes):
        """Waits for the root's `dialogue`, `step` and `mention`, and the stage's `picture` and `frame`."""
        for name, value in attributes.items():
            element = self[".stage"] if name in ("picture", "frame") else self.root
            expect(element).to_have_attribute(f"data-{name}", str(value))

    def has_boxes(self, gold, predicted=None):
        expect(self[".boxes .gold rect"]).to_have_count(gold)
        if predicted is not None:
            expect(self[".boxes .predicted rect"]).to_have_count(predicted)

    def has_outline(self, pen, count=1):
        """`pen` is gold, audience, slot-0, slot-1 or second-reading."""
        expect(self[f".boxes .{pen} path"]).to_have_count(count)

    def has_in_url(self, name, value):
        self.page.wait_for_url(lambda url: parse_qs(urlsplit(url).query).get(name) == [str(value)])

    def on_screen(self, x, y):
        """Where a pixel of the corpus's image is in the window."""
        return tuple(
            self[".stage .boxes"].evaluate(
                "(overlay, [x, y]) => (({x, y}) => [x, y])(new DOMPoint(x, y).matrixTransform(overlay.getScreenCTM()))",
                [x, y],
            )
        )

    def colours_at(self, *points):
        picture = Image.open(io.BytesIO(self.page.screenshot())).convert("RGB")
        return [picture.getpixel(tuple(map(int, self.on_screen(*point)))) for point in points]

    def fits_the_window(self):
        """Nothing round the viewer scrolls, and every panel on show is inside the window."""
        return self.root.evaluate(
            """root => {
              for (let outer = root.parentElement; outer; outer = outer.parentElement) {
                outer.scrollTo(50, 50);
                if (outer.scrollTop || outer.scrollLeft) return false;
              }
              return [...root.querySelectorAll(".layout > *, .toolbar > *, .transport > *")]
                .map(each => each.getBoundingClientRect())
                .every(({right, bottom}) => right <= innerWidth && bottom <= innerHeight);
            }"""
        )


def nearest(colour, choices):
    """The name of the choice that a colour is closest to."""
    return min(
        choices,
        key=lambda name: sum(
            (a - b) ** 2 for a, b in zip(colour, ImageColor.getrgb(choices[name]), strict=True)
        ),
    )


def _draw_screenshots(corpus, dialogue_id, frame):
    for folder, colour in (("images", LABELLED_COLOUR), ("images-blank", BLANK_COLOUR)):
        path = corpus / "basedata" / folder / f"{dialogue_id}_{frame}.png"
        path.parent.mkdir(exist_ok=True)
        Image.new("RGB", (IMAGE_WIDTH, IMAGE_HEIGHT), colour).save(path)


def build_marked_up(folder):
    """The demo, with markup in a target's word, a run's name and its output, and a screenshot of the target."""
    data = shutil.copytree(DEMO_ROOT, folder / "data")
    workspace = Workspace(folder / "workspace")
    mention = open_snapshot(workspace).corpus.dialogue(MARKED_UP["id"]).mention(MARKED_UP["mention"])
    words = data / "corpus" / "basedata" / f"{MARKED_UP['id']}_words.xml"
    words.write_text(
        words.read_text("utf-8").replace(f">{mention.text}<", f"><![CDATA[{MARKUP}]]><"), "utf-8"
    )
    _draw_screenshots(data / "corpus", MARKED_UP["id"], mention.frame)
    build_corpus(workspace, data, data)
    answer = Answer(*MARKED_UP.values(), "answered", [Box(10, 10, 90, 90)], output=MARKUP, reason=MARKUP)
    workspace.runs.save(Run(RunInfo(MARKED_UP_RUN, "xyxy", "test"), [answer]), replace=False)
    workspace.notes.write(workspace.runs.id_of(MARKED_UP_RUN), *MARKED_UP.values(), MARKUP)
    workspace.notes.tag(workspace.runs.id_of(MARKED_UP_RUN), *MARKED_UP.values(), MARKED_UP_RUN)
    workspace.bookmarks.add(urlencode(MARKED_UP | {"run": MARKED_UP_RUN}), MARKUP, MARKED_UP_RUN)
    return workspace


def build_logless(folder, real_data):
    """The bell dialogue with no log, and a screenshot of the bell's frame only."""
    corpus = folder / "corpus"
    source = real_data / "mdc-r" / "corpus"
    for path in source.rglob(f"{BELL_DIALOGUE}*"):
        copy = corpus / path.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)
    _draw_screenshots(corpus, BELL_DIALOGUE, BELL_FRAME)
    workspace = Workspace(folder / "workspace")
    build_corpus(workspace, corpus, None)
    return workspace
