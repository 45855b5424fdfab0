"""Generates every file of the demo from its scripts."""

import json
import re
from pathlib import Path

from mdcr_explore.corpus.credit import DEMO_CREDIT
from mdcr_explore.corpus.layout import DEMO_MARKER
from mdcr_explore.corpus.origin import DEMO_ROOT
from mdcr_explore.errors import FileError
from tools.demo.annotation import Annotation
from tools.demo.discourse import discourse_file
from tools.demo.formats import dialogue_files
from tools.demo.game import play
from tools.demo.script import read_script

SCRIPTS = DEMO_ROOT.with_name("demo-scripts")
_STOP = re.compile(r"(?P<dialogue>\S+)#(?P<tag>\w+)(?P<parameters>\S*) \| (?P<caption>.+)")


def demo_files(scripts: Path = SCRIPTS) -> dict[str, str]:
    """The text of each file, by its path below the demo's root."""
    files = {f"corpus/{DEMO_MARKER}": f"{DEMO_CREDIT}\nMade by `python -m tools.demo`.\n"}
    tagged = {}
    for path in sorted(scripts.glob("demo-*.txt")):
        try:
            game = play(path.stem, read_script(path))
            annotation = Annotation(game)
        except KeyError as error:
            raise FileError(path, f"a link points at {error}, which has not been mentioned") from error
        except ValueError as error:
            raise FileError(path, str(error)) from error
        files |= dialogue_files(game, annotation.markables)
        if (labels := scripts / "discourse" / path.name).exists():
            files[f"discourse/{game.id}.json"] = discourse_file(game, labels)
        tagged[game.id] = annotation.tagged
    return files | {"tour.json": _tour(scripts / "tour.txt", tagged)}


def _tour(path: Path, tagged: dict[str, dict[str, str]]) -> str:
    stops = []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        stop = _STOP.fullmatch(line)
        if not stop or not (mention_id := tagged.get(stop["dialogue"], {}).get(stop["tag"])):
            raise FileError(path, f"line {number}: expected 'dialogue#tag | caption' with a known tag")
        view = f"id={stop['dialogue']}&mention={mention_id}{stop['parameters']}"
        stops.append({"caption": stop["caption"], "view": view})
    tour = {"format": 1, "name": "A tour of the demo", "stops": stops}
    return json.dumps(tour, indent=2, ensure_ascii=False) + "\n"
