"""Where the transcript's links, labels and names lie, measured in the browser on real dialogues."""

from collections import Counter
from pathlib import Path

import pytest

from tests.support.needs import BELL_DIALOGUE
from tests.support.viewer import LONGEST

SCRIPT = (Path(__file__).parent / "transcript_geometry.js").read_text(encoding="utf-8")


def is_labelled(link):
    return bool(link.relation or link.reading == 2)


@pytest.fixture(scope="module")
def crowded(real_dialogues):
    """The dialogue and the step with the most labels in one utterance."""
    counts = Counter(
        (dialogue.id, dialogue.line_of(link.anaphor).step)
        for dialogue, _ in real_dialogues.values()
        for link in filter(is_labelled, dialogue.coreference.all_links)
    )
    dialogue_id, step = max(counts, key=counts.get)
    return real_dialogues[dialogue_id][0], step


def opened(viewer, **parameters):
    viewer.page.add_init_script(SCRIPT)
    viewer.open(**parameters).page.evaluate("document.fonts.ready")
    return viewer


def survey(viewer, positions=()):
    return viewer.page.evaluate("positions => survey(positions)", list(positions))


def resize(viewer, width, height=600, type_size=15, font="inherit"):
    """Gives the transcript a box and type of its own, whatever the layout round it."""
    viewer[".sheet"].evaluate("(sheet, size) => { sheet.style.fontSize = size; }", f"{type_size}px")
    viewer[".transcript"].evaluate(
        "(panel, style) => { panel.style = style; }",
        f"width: {width}px; height: {height}px; position: fixed; inset: 0; font-family: {font}",
    )


def test_with_every_link_drawn_none_crosses_a_word_or_a_label(viewer, real_dialogues, crowded):
    for dialogue in (crowded[0], real_dialogues[BELL_DIALOGUE][0], real_dialogues[LONGEST][0]):
        links = dialogue.coreference.all_links
        opened(viewer, id=dialogue.id, links="all")
        for width, type_size, font in ((260, 15, "inherit"), (400, 15, "DejaVu Sans"), (1000, 19, "serif")):
            resize(viewer, width, type_size=type_size, font=font)
            found = survey(viewer)
            assert found["faults"] == [], (dialogue.id, width)
            assert (found["wires"], found["labels"]) == (len(links), sum(map(is_labelled, links)))
        viewer.press("u")
        assert survey(viewer)["faults"] == []


def drawable(dialogue):
    return [each for each in dialogue.discourse.relations if each.source.positions and each.target.positions]


def test_no_discourse_relation_touches_a_link_or_a_word(viewer, real_dialogues, crowded):
    dialogues = [dialogue for dialogue, _ in real_dialogues.values()]
    backward = max(dialogues, key=lambda each: sum(r.source.id > r.target.id for r in drawable(each)))
    for dialogue in (crowded[0], backward):
        opened(viewer, id=dialogue.id, links="all", discourse=1)
        for width, type_size, font, key in ((330, 15, "DejaVu Sans", "."), (900, 19, "serif", "u")):
            resize(viewer, width, type_size=type_size, font=font)
            survey(viewer)
            viewer.press(key)
            found = survey(viewer)
            assert (found["faults"], found["strayRelations"]) == ([], []), (dialogue.id, width)
            assert found["relations"] == len(drawable(dialogue)) > 0


@pytest.mark.parametrize("width", [300, 900])
def test_a_step_draws_its_labels_clear_and_moves_no_word(viewer, crowded, width):
    dialogue, step = crowded
    resize(opened(viewer, id=dialogue.id, step=max(step - 4, 0)), width)
    surveys = []
    for _ in range(8):
        surveys.append(survey(viewer))
        viewer.press("ArrowRight")
    assert [fault for found in surveys for fault in found["faults"]] == []
    assert max(found["labels"] for found in surveys) >= 4
    assert len({found["height"] for found in surveys}) == 1


@pytest.mark.parametrize(("width", "height", "type_size"), [(340, 700, 22), (1000, 190, 26)])
def test_a_presentation_keeps_antecedents_in_view(viewer, real_dialogues, width, height, type_size):
    dialogue, _ = real_dialogues[BELL_DIALOGUE]
    mentions = dialogue.mentions
    resize(opened(viewer, id=dialogue.id, mention=mentions[0].id, present=1), width, height, type_size)
    viewer.page.emulate_media(reduced_motion="reduce")
    folds = 0
    for mention in mentions:
        if links := dialogue.coreference.all_links_from(mention):
            ends = [mention, *(link.antecedent for link in links)]
            found = survey(viewer, [end.positions[0] for end in ends])
            assert viewer.root.get_attribute("data-mention") == mention.id
            assert (found["outOfView"], found["faults"], found["wires"]) == ([], [], len(links)), mention.id
            last_step = max(dialogue.line_of(end).step for end in ends)
            assert len(found["steps"]) + found["folded"] == last_step + 1
            folds += found["folded"] > 0
        viewer.press("]")
    assert folds > 10

    viewer.press("Escape")
    assert len(survey(viewer)["steps"]) == len(dialogue.spoken_lines)


@pytest.mark.parametrize("present", [0, 1])
def test_names_fit_their_margin_in_any_font(viewer, present):
    opened(viewer, id=BELL_DIALOGUE, step=20, present=present)
    for width, font in enumerate(("DejaVu Sans", "monospace", "serif"), 900):
        resize(viewer, width, type_size=24, font=font)
        survey(viewer)
        rows = viewer[".speaker:visible"].evaluate_all(
            "all => all.map(each => each.offsetHeight / parseFloat(getComputedStyle(each).lineHeight))"
        )
        assert set(map(round, rows)) == {1}
