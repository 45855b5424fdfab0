"""Decides which column holds a file's answers, and warns of other columns that look like answers."""

from collections import Counter
from collections.abc import Sequence

from mdcr_explore import limits
from mdcr_explore.runs.boxes.outputs import read_output
from mdcr_explore.runs.boxes.readers.cells import forms_stated
from mdcr_explore.runs.boxes.readers.fields import ANSWER_FORMS, EDGES_AND_SIZE
from mdcr_explore.runs.boxes.readers.headings import REPLY_PARTS, SECOND_CHOICES
from mdcr_explore.runs.boxes.reading.envelope import as_text, is_envelope
from mdcr_explore.runs.quoting import excerpt
from mdcr_explore.runs.rows.headings import Headings, spelling_of
from mdcr_explore.runs.rows.row import Row, is_blank


def settle_answer_column(headings: Headings, rows: Sequence[Row]) -> None:
    """Checks that the rows have ids and answers. A column such as `pred` is used only if there is no usual one."""
    headings.check_choice()
    present = {name for row in rows for name in row.cells}
    forms = [form for form in ANSWER_FORMS if set(form) <= present]
    has_answers = bool(set(forms) - {EDGES_AND_SIZE}) or _promote_second_choice(rows) or bool(forms)
    if not (headings.has_ids(present) and has_answers):
        raise headings.refusal(f"the rows need {headings.vocabulary.expected}")


def ignored_columns(headings: Headings, rows: Sequence[Row]) -> list[str]:
    """Returns a warning for each answer column that was ignored in favour of another in some row."""
    lost: Counter[tuple[str, str]] = Counter()
    for row in rows:
        forms = forms_stated(row.cells)
        stated = ["/".join(row.headings.get(name, name) for name in form) for form in forms]
        scores_numbers = bool(forms) and forms[0] != ("output",)
        spare = [
            heading
            for heading, cell in row.spare.items()
            if not is_blank(cell)
            and (headings.names_an_answer(heading) or (scores_numbers and _holds_a_box(cell)))
        ]
        scored = f"'{excerpt(stated[0])}'" if stated else "a blank answer"
        lost.update((heading, scored) for heading in [*stated[1:], *spare])
    return [
        f"The answer column '{excerpt(heading)}' is ignored, and {scored} is scored, in {count:,} of "
        f"{len(rows):,} rows. If what is scored is gold or is not the prediction, choose the column with --column."
        for (heading, scored), count in lost.items()
    ]


def _holds_a_box(cell: object) -> bool:
    return len(as_text(cell)) <= limits.OUTPUT_CHARACTERS and bool(read_output(cell).numbers)


def _promote_second_choice(rows: Sequence[Row]) -> bool:
    """Makes the best spare column, such as `pred`, every row's `output`. Returns whether there was one."""
    found = {
        spelling_of(heading)
        for row in rows
        for heading, cell in row.spare.items()
        if spelling_of(heading) not in REPLY_PARTS or is_envelope(cell)
    }
    best = next((spelling for spelling in (*SECOND_CHOICES, *REPLY_PARTS) if spelling in found), None)
    for row in rows:
        if heading := next((each for each in row.spare if spelling_of(each) == best), None):
            row.cells["output"] = row.spare.pop(heading)
            row.headings = {**row.headings, "output": heading}
    return best is not None
