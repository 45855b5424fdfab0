"""Agreement between two coders on the Review page, and a picture of each disagreement."""

import base64
from html import escape

import streamlit as st

from mdcr_explore.corpus.decisions import PUBLISHED
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.errors import NotFoundError
from mdcr_explore.export.two_sets import TwoSets, pen_sample, two_sets
from mdcr_explore.reports.agreement import CoderComparison, Compared, compare_coders
from mdcr_explore.scene.shapes import Picture
from mdcr_explore.scene.svg import to_svg
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import paging, session, tables, url, widgets
from mdcr_explore.ui.text import count_of, plain

PAGE_SIZE = 6

_MEASURES = {
    "Exact": "The share of mentions to which both gave the same blocks.",
    "Cohen's κ": "Agreement beyond chance, with each set of blocks in a dialogue as a category.",
    "Krippendorff's α": "With the MASI distance, so sets that differ by a block or two partly agree.",
}


def show(snapshot: Snapshot, coder: str | None) -> None:
    workspace = session.workspace()
    if not (coders := workspace.decisions.coders()):
        st.info(
            "Nobody has decided anything yet. To measure agreement, have each coder do the queue “Blind coding”."
        )
        return
    options = {PUBLISHED: "The published gold"} | {name: name for name in coders}
    first_column, second_column, figures = st.columns((1, 1, 3), gap="medium", vertical_alignment="center")
    with first_column:
        first = widgets.select("Compare", "first", options, PUBLISHED)
    with second_column:
        usual = next((name for name in (coder, *coders) if name in options and name != first), PUBLISHED)
        second = widgets.select(
            "With", "second", options, url.steady_default(f"second-{first}-{coder}", options, usual)
        )
    try:
        comparison = compare_coders(workspace, snapshot, first, second)
    except NotFoundError as error:
        st.info(plain(str(error)))
        return
    with figures, st.container(horizontal=True, horizontal_alignment="distribute"):
        mentions, *measures = comparison.agreement
        st.metric("Both decided", f"{mentions:,}", width="content")
        for (label, hint), value in zip(_MEASURES.items(), measures, strict=True):
            st.metric(label, "–" if value is None else f"{value:z.2f}", help=hint, width="content")
    st.caption(plain("\n".join(comparison.notes)))
    _disagreements(snapshot, comparison, coder)


def _disagreements(snapshot: Snapshot, comparison: CoderComparison, reviewer: str | None) -> None:
    found = comparison.disagreements
    shown, _ = paging.header(count_of(len(found), "disagreement"), len(found), PAGE_SIZE)
    cards = (_card(snapshot, comparison.coders, each, reviewer) for each in found[shown])
    st.html(f'<div class="mdcr-pairs">{"".join(cards)}</div>')


def _card(snapshot: Snapshot, coders: tuple[str, str], compared: Compared, reviewer: str | None) -> str:
    dialogue = snapshot.corpus.dialogue(compared.dialogue_id)
    mention = dialogue.mention(compared.mention_id)
    drawn = two_sets(dialogue, mention.frame, compared.labels)
    place = {"id": dialogue.id, "mention": mention.id}
    href = url.href("dialogue", place, coder=None if session.read_only() else reviewer)
    scene = tables.Html(_image(drawn.picture, "scene", f"Both sets of blocks for “{compared.text}”"))
    parts = [_in_its_line(dialogue, mention, href)]
    for side, coder in enumerate(coders):
        name = tables.link(coder, url.href("dialogue", place, gold=None if coder == PUBLISHED else coder))
        parts.append(f"{_image(pen_sample(side), 'pen', '')}{name}: {_answer(compared, side)}")
    parts += [
        f"<small>{escape(text)}</small>" for text in (" ".join(_notes_on_blocks(drawn)), dialogue.id) if text
    ]
    return f"<article>{tables.link(scene, href)}{''.join(f'<p>{part}</p>' for part in parts)}</article>"


def _in_its_line(dialogue: Dialogue, mention: Mention, href: str) -> str:
    line, (first, last) = dialogue.line_of(mention), mention.span
    before, after = (
        dialogue.typed_text(words) for words in (range(line.start, first), range(last + 1, line.end))
    )
    gaps = [" " * dialogue.is_spaced(position, position + 1) for position in (first - 1, last)]
    return tables.joined([before, gaps[0], tables.link(mention.typed_text, href), gaps[1], after], "")


def _answer(compared: Compared, side: int) -> str:
    """The blocks that the other coder lacks are bold."""
    decision, others = compared.decisions[side], compared.labels[1 - side]
    labels = [
        escape(label) if label in others else f"<b>{escape(label)}</b>" for label in compared.labels[side]
    ]
    answer = ", ".join(labels) or ("excluded" if decision.exclude else "no block")
    return f"{answer} <small>{escape(decision.reason)}</small>"


def _notes_on_blocks(drawn: TwoSets) -> list[str]:
    unshown = {
        "Out of the Builder's sight": drawn.unseen,
        "Not in the world at that moment, so drawn as ghosts": drawn.absent,
    }
    notes = [f"{wording}: {', '.join(labels)}." for wording, labels in unshown.items() if labels]
    return ["Seen from outside.", *notes] if drawn.is_from_outside else notes


def _image(picture: Picture, style: str, description: str) -> str:
    content = base64.b64encode(to_svg(picture, description)).decode()
    return f'<img class="{style}" alt="{escape(description)}" src="data:image/svg+xml;base64,{content}">'
