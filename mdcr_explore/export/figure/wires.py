"""Chooses which links a figure draws, and how each looks. They are gold's own, or a run's judged against gold."""

from collections.abc import Sequence
from typing import NamedTuple

from mdcr_explore.corpus.coreference import Link, LinkKind
from mdcr_explore.corpus.dialogue import Line
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.corpus.sources.mmax.wording import relation_in_words
from mdcr_explore.export.figure import style
from mdcr_explore.export.figure.subject import LinksRun, Subject
from mdcr_explore.reports.link_view import JudgedLink
from mdcr_explore.reports.spans import mention_named
from mdcr_explore.scene.shapes import Pen


class Wire(NamedTuple):
    anaphor: Mention
    antecedent: Mention
    kind: LinkKind
    pen: Pen
    meaning: str
    """The legend's text for this pen."""
    label: str
    is_crossed: bool = False


def wires_of(subject: Subject, lines: Sequence[Line]) -> list[Wire]:
    """Returns the links that the viewer would draw and that start in these lines, the current line or the mention."""
    dialogue, mention, display = subject.dialogue, subject.mention, subject.display
    if display.links == "none":
        return []
    # A run's verdicts would give away the answer to a quiz.
    run = next((run for run in subject.links_runs[:1] if dialogue.annotated and display.shows_gold), None)
    if run:
        wires = [_judged_wire(run, link) for link in run.view.links]
    else:
        wires = list(map(_gold_wire, dialogue.coreference.all_links))
    selected = mention if display.is_selected else None
    judged = run.view.judged(mention.id) if run and mention else None
    own = {judged.name, judged.found_as} if judged else {mention.id if mention else None}
    if mention and (display.links == "own" or (run and selected and display.links == "current")):
        return [wire for wire in wires if wire.anaphor.id in own]
    entity_of, current_line = dialogue.coreference.entity_of, subject.current_line

    def leads_to_selection(wire: Wire) -> bool:
        if selected is None or not display.shows_gold:
            return False
        is_in_chain = wire.kind == "identity" and entity_of(wire.anaphor) is entity_of(selected)
        return is_in_chain or wire.antecedent.id == selected.id

    def is_drawn(wire: Wire) -> bool:
        line = dialogue.line_of(wire.anaphor)
        if line == current_line or (selected and wire.anaphor.id in own):
            return True
        return line in lines and (display.links == "all" or leads_to_selection(wire))

    return list(filter(is_drawn, wires))


def _gold_wire(link: Link) -> Wire:
    parts = [
        link.relation and relation_in_words(link.relation),
        "second reading" if link.reading == 2 else None,
    ]
    pen, label = style.LINK_PENS[link.kind], ", ".join(filter(None, parts))
    return Wire(link.anaphor, link.antecedent, link.kind, pen, kind_in_words(link.kind), label)


def _judged_wire(run: LinksRun, link: JudgedLink) -> Wire:
    anaphor, antecedent = (mention_named(run.view.dialogue, name) for name in (link.anaphor, link.antecedent))
    label = f"{link.outcome} {kind_in_words(link.kind)}"
    if link.kind == "identity":
        label = "" if link.outcome == "right" else link.outcome
    pen = style.outcome_pen(link.outcome, run.slot)
    meaning = {"right": "right", "missed": "missed: in gold only", "spurious": "spurious: in the run only"}
    return Wire(anaphor, antecedent, link.kind, pen, meaning[link.outcome], label, link.outcome == "spurious")


def kind_in_words(kind: LinkKind) -> str:
    return kind.replace("_", " ")
