"""Makes the legend's entries for a links run: the outlined antecedents, and each run's result."""

from mdcr_explore.analysis.links.causes import CAUSES
from mdcr_explore.export.figure import style
from mdcr_explore.export.figure.contrast import Side, contrast_of
from mdcr_explore.export.figure.legend import Entry, short_name
from mdcr_explore.export.figure.marks import gold_antecedent_pen
from mdcr_explore.export.figure.speech import phrase_of
from mdcr_explore.export.figure.style import MarkPen
from mdcr_explore.export.figure.subject import LinksRun, Subject
from mdcr_explore.export.figure.wires import kind_in_words
from mdcr_explore.reports.link_view import JudgedMention
from mdcr_explore.scene.drawing import faces_in_view


def links_entries(subject: Subject, *, explain: bool) -> list[Entry]:
    if not subject.display.shows_gold:
        return _antecedent_entries(subject)[1:]
    return _antecedent_entries(subject) + [_result(subject, run, explain) for run in subject.links_runs]


def panel_entries(subject: Subject) -> list[Entry]:
    """Returns the entries for one panel of a grid, whose caption already gives the first run's cause.

    A wrong span is explained in words, because the antecedents do not show it.
    """
    entries = []
    for run in subject.links_runs:
        judged = _judged(subject, run)
        if run.slot:
            entries.append(Entry(None, links_run_name(run), cause_of(subject, run)))
        elif judged and judged.found_as != judged.name:
            entries.append(Entry(None, "", judged.explanation))
    return _antecedent_entries(subject) + entries


def _antecedent_entries(subject: Subject) -> list[Entry]:
    if (contrast := contrast_of(subject)) is None:
        return []
    what = "antecedent" if contrast.kind == "identity" else f"{kind_in_words(contrast.kind)} antecedent"
    run = subject.links_runs[0]
    return [
        _side(subject, gold_antecedent_pen(subject), f"Gold {what}", contrast.gold),
        _side(subject, style.RUN_PENS[run.slot], f"Predicted {what}", contrast.predicted),
    ]


def links_run_name(run: LinksRun) -> str:
    return short_name(run.view.run) + " (given the gold mentions)" * run.gold_mentions


def cause_of(subject: Subject, run: LinksRun) -> str:
    judged = _judged(subject, run)
    return CAUSES.get(judged.cause, "Correct") if judged and judged.cause else "In no chain"


def _judged(subject: Subject, run: LinksRun) -> JudgedMention | None:
    return run.view.judged(subject.mention.id) if subject.mention else None


def _side(subject: Subject, pen: MarkPen, name: str, side: Side) -> Entry:
    if not side.antecedents:
        return Entry(None, name, "none")
    absent = [block for block in side.blocks if not block.stands_in(subject.frame)]
    counts = {
        "since removed": sum(block.placed <= subject.frame for block in absent),
        "not yet placed": sum(block.placed > subject.frame for block in absent),
        "out of view": sum(not faces_in_view(subject.camera, block) for block in side.blocks),
    }
    words = " + ".join(phrase_of(subject.dialogue, antecedent) for antecedent in side.antecedents)
    remarks = [*side.sources, *(f"{count} {remark}" for remark, count in counts.items() if count)]
    return Entry(pen if side.blocks else None, name, f"{words} ({'; '.join(remarks)})")


def _result(subject: Subject, run: LinksRun, explain: bool) -> Entry:
    judged = _judged(subject, run)
    if not subject.dialogue.annotated:
        detail = "not scored, as this dialogue is not annotated"
    elif not run.view.answered:
        detail = "has no row for this dialogue"
    elif judged and judged.cause:
        detail = cause_of(subject, run) + f": {judged.explanation}" * explain
    else:
        detail = (
            "" if run.view.conll_f1 is None else f"CoNLL F1 {run.view.conll_f1 * 100:.1f} in this dialogue"
        )
    return Entry(None, links_run_name(run), detail)
