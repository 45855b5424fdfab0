"""Makes tours automatically, from Overview's examples or from a list of cases.

Any tour may be played as a quiz, so captions and names must not give away blocks, scores or causes.
"""

import re
import textwrap
from typing import TYPE_CHECKING
from urllib.parse import urlencode

from mdcr_explore import limits
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.reports.examples import PICTURE, FoundExample, examples
from mdcr_explore.reports.spans import mention_named
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.tours import Stop, Tour

if TYPE_CHECKING:
    from mdcr_explore.reports.case_selection import CaseQuery
    from mdcr_explore.reports.cases import Cases

MOST_CASES = 12
EXAMPLES_TOUR = "Examples of reference"

_PHRASE_CHARACTERS = 50
_SECTION = re.compile(r" \(section [\d.]+\)")


def shown_examples(snapshot: Snapshot) -> list[FoundExample]:
    return [example for example in examples(snapshot) if example.phenomenon is not PICTURE]


def view_of(dialogue_id: str, mention_id: str, *runs: str, gold: str | None = None) -> str:
    """Returns the viewer's query string. With no runs, an empty `run` keeps the viewer from showing a baseline."""
    view = {"id": dialogue_id, "mention": mention_id, "run": runs or "", "camera": "auto"}
    return urlencode(view | ({"gold": gold} if gold else {}), doseq=True)


def tour_of_examples(snapshot: Snapshot) -> Tour:
    snapshot.corpus.read_ahead(example.dialogue_id for example in shown_examples(snapshot))
    stops = []
    for phenomenon, dialogue_id, mention_id in shown_examples(snapshot):
        phrase = _quoted(snapshot.corpus.dialogue(dialogue_id).mention(mention_id))
        caption = f"{phenomenon.title}: {phrase}. {_SECTION.sub('', phenomenon.description)}"
        stops.append(Stop(caption, view_of(dialogue_id, mention_id)))
    return Tour(EXAMPLES_TOUR, stops)


def tour_of_cases(snapshot: Snapshot, query: "CaseQuery", cases: "Cases") -> Tour:
    """Makes a tour of the first `MOST_CASES` cases, in their order."""
    runs = query.runs
    first = cases.table.head(MOST_CASES)
    snapshot.corpus.read_ahead(first["dialogue_id"])
    stops = []
    for dialogue_id, mention_id in zip(first["dialogue_id"], first["mention_id"], strict=True):
        dialogue = snapshot.corpus.dialogue(dialogue_id)
        mention = mention_named(dialogue, mention_id)
        speaker = (dialogue.line_of(mention).speaker or "").capitalize() or "speaker"
        caption = (
            f"Does the {speaker}'s {_quoted(mention)} refer back, and to what?"
            if query.run in snapshot.link_runs
            else f"What does the {speaker} mean by {_quoted(mention)}?"
        )
        stops.append(Stop(caption, view_of(dialogue_id, mention_id, *runs, gold=snapshot.coder)))
    return Tour(f"Cases of {' and '.join(runs)}"[: limits.NAME_CHARACTERS], stops)


def _quoted(mention: Mention) -> str:
    return f"“{textwrap.shorten(mention.typed_text, _PHRASE_CHARACTERS, placeholder='…')}”"
