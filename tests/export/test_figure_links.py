"""A figure's links and labels, measured on the real corpus."""

from itertools import combinations, pairwise, product

from mdcr_explore.corpus.box import Box
from mdcr_explore.corpus.sources.mmax.wording import relation_in_words
from mdcr_explore.export.figure import Subject, style
from mdcr_explore.export.figure.display import Display
from mdcr_explore.export.figure.page import INNER_WIDTH
from mdcr_explore.export.figure.prose import Word, joined, wrap
from mdcr_explore.export.figure.transcript import transcript
from mdcr_explore.scene.fonts import Font
from mdcr_explore.scene.shapes import Polyline, Text
from tests.support.needs import BELL_DIALOGUE


def drawn(dialogue, mention, links):
    """The boxes of the wires' stretches, and the texts."""
    subject = Subject(dialogue, mention, mention.frame, [], display=Display(links=links))
    shapes, _ = transcript(subject, 4, 0, 0, INNER_WIDTH)
    wires = [
        Box(min(a[0], b[0]), min(a[1], b[1]), max(a[0], b[0]), max(a[1], b[1]))
        for shape in shapes
        if isinstance(shape, Polyline) and shape.pen in style.LINK_PENS.values()
        for a, b in pairwise(shape.points)
    ]
    return wires, [shape for shape in shapes if isinstance(shape, Text)]


def box_of(text):
    return Box(
        text.x, text.baseline - 0.8 * text.font.size, text.right, text.baseline + 0.22 * text.font.size
    )


def overlap(a, b):
    return a.x1 < b.x2 - 0.01 and b.x1 < a.x2 - 0.01 and a.y1 < b.y2 and b.y1 < a.y2


def test_no_link_crosses_a_word_or_a_label_and_no_label_is_cut(real_dialogues):
    figures = 0
    for dialogue, _ in real_dialogues.values():
        bridges = [link for link in dialogue.coreference.all_links if link.relation]
        for link in bridges[::8]:
            wires, texts = drawn(dialogue, link.anaphor, "all")
            boxes, place = list(map(box_of, texts)), (dialogue.id, link.anaphor.id)
            assert not any(overlap(a, b) for a, b in [*product(wires, boxes), *combinations(boxes, 2)]), place
            assert any(text.text.startswith(relation_in_words(link.relation)) for text in texts), place
            assert max(box.x2 for box in boxes) <= INNER_WIDTH + 0.01
            figures += 1
    assert figures > 100


def test_a_figure_has_typed_words_and_spelt_out_relations(real_dialogues):
    dialogue, _ = real_dialogues[BELL_DIALOGUE]
    texts = [text.text for text in drawn(dialogue, dialogue.mention("markable_12"), "own")[1]]
    assert "part or possession" in texts
    assert "oh i see. my mistake" in texts


def test_a_row_never_breaks_inside_a_typed_word():
    tokens = ["we", "'re", "gon", "na", "build", "it", "!"]
    words = [Word(text, Font(17), "#000", None, at, clings=at in (1, 3, 6)) for at, text in enumerate(tokens)]
    for width in range(80, 200, 5):
        assert " ".join(map(joined, wrap(words, width, most_rows=9))) == "we're gonna build it!"
