"""Local git repositories in upstream's layout, made from the demo corpus."""

import json
import os
import shutil
import subprocess

from PIL import Image, ImageDraw

from mdcr_explore.corpus.box import IMAGE_HEIGHT, IMAGE_WIDTH
from mdcr_explore.corpus.layout import DEMO_MARKER, DISCOURSE_NAMES, LOG_NAME, SPLITS_NAME, discover
from mdcr_explore.corpus.origin import DEMO_DISCOURSE, DEMO_ROOT
from mdcr_explore.corpus.reader import read_dialogue

STRANGER = "B0-A0-C0-1"
"""A dialogue that has a log and no annotations."""


def git(folder, *arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    environment = os.environ | {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    command = ["git", "-C", folder, *identity, *arguments]
    return subprocess.run(command, env=environment, check=True, capture_output=True, text=True).stdout


def commit_all(folder):
    git(folder, "init", "--quiet")
    git(folder, "add", "--all")
    git(folder, "commit", "--quiet", "--message", "Publish")
    return git(folder, "rev-parse", "HEAD").strip()


def make_upstream(folder):
    """The paths of a corpus repository and a logs repository, as text.

    The corpus has no demo marker. It has labelled and blank screenshots of each dialogue's target
    frames, and of frame 0, which has no target.
    """
    source, logs_source = folder / "MDC-R", folder / "minecraft-dialogue-models"
    shutil.copytree(DEMO_ROOT / "corpus", source / "corpus", ignore=shutil.ignore_patterns(DEMO_MARKER))
    layout, basedata = discover(source), source / "corpus" / "basedata"
    for dialogue_id in layout.dialogue_ids:
        for frame in {0, *(target.frame for target in read_dialogue(layout, dialogue_id).targets)}:
            draw_screenshot(basedata / "images" / f"{dialogue_id}_{frame}.png")
            draw_screenshot(basedata / "images-blank" / f"{dialogue_id.lower()}_{frame}.PNG")

    logs = logs_source / "data" / "logs" / "data-1-1" / "logs"
    shutil.copytree(DEMO_ROOT / "logs", logs)
    shutil.copytree(DEMO_ROOT / "gold-configurations", logs_source / "data" / "gold-configurations")
    (logs / STRANGER).mkdir()
    shutil.copyfile(logs / "demo-C906-rocket" / LOG_NAME, logs / STRANGER / LOG_NAME)
    (logs_source / "data" / "logs" / SPLITS_NAME).write_text('{"train": ["C0"], "val": ["C901", "C902"]}')
    (logs_source / "train.py").write_text("print('not data')\n")
    commit_all(source)
    commit_all(logs_source)
    return str(source), str(logs_source)


def make_discourse_upstream(folder, names=DISCOURSE_NAMES):
    """The path of a repository with the demo's discourse dealt into files of these names, and a notebook."""
    source = folder / "MSDC"
    (source / "data").mkdir(parents=True)
    entries = [json.loads(path.read_text())[0] for path in sorted(DEMO_DISCOURSE.iterdir())]
    for index, name in enumerate(names):
        (source / "data" / name).write_text(json.dumps(entries[index :: len(names)]))
    (source / "statistics.ipynb").write_text("{}")
    commit_all(source)
    return str(source)


def draw_screenshot(path):
    """A picture of its own name, so that no two files are the same blob."""
    image = Image.new("1", (IMAGE_WIDTH, IMAGE_HEIGHT), 1)
    ImageDraw.Draw(image).text((20, 20), f"{path.parent.name}/{path.name}")
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, "PNG", compress_level=1)
