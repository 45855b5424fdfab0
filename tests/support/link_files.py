"""Reads a file of links against a few dialogues, with no workspace."""

from mdcr_explore.runs.links.readers.headings import LinkHeadings
from mdcr_explore.runs.links.readers.predictions import read_links


class FewDialogues:
    def __init__(self, dialogues):
        self._by_id = {dialogue.id.lower(): dialogue for dialogue in dialogues}

    def has_dialogue(self, text):
        return text.lower() in self._by_id

    def dialogue(self, dialogue_id):
        return self._by_id[dialogue_id.lower()]

    @property
    def words(self):
        return {dialogue.id: dialogue.words for dialogue in self._by_id.values() if dialogue.words}


def read(content, *dialogues, **columns):
    content = content if isinstance(content, bytes) else content.encode()
    return read_links(LinkHeadings("f", columns), content, FewDialogues(dialogues))


def told(reading):
    report = reading.report
    places = [f"{what}: {'; '.join(where)}" for what, where in report.places.items() if where]
    return "".join(f"{line}\n" for line in [*report.column_doubts, *report.warnings, *places])
