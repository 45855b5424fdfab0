"""The transcript and the details of a mention."""

import re

from playwright.sync_api import expect

from mdcr_explore.corpus.sources.mmax.wording import reading_kinds
from tests.support.needs import BELL_DIALOGUE
from tests.support.viewer import BELL, MARKED_UP, MARKED_UP_RUN, MARKUP, ViewerPage


def first_mention(real_dialogues, test):
    return next((d, m) for d, _ in real_dialogues.values() for m in d.mentions if test(d, m))


def positions(locator):
    return locator.evaluate_all("all => all.map(each => Number(each.closest('.word').dataset.position))")


def test_every_word_shows_once_and_every_mention_is_underlined_on_its_own_words(viewer, real_dialogues):
    dialogue, _ = first_mention(
        real_dialogues, lambda _, m: m.positions[-1] - m.positions[0] >= len(m.positions)
    )
    viewer.open(id=dialogue.id, actions="unfolded")
    assert viewer[".word > span"].all_text_contents() == dialogue.words
    bars = viewer[".lane:not(.skipped)"].evaluate_all(
        """all => all.map(bar => [
          bar.dataset.mention, Number(bar.parentElement.dataset.position), bar.getBoundingClientRect().top])"""
    )
    assert sorted(bar[:2] for bar in bars) == sorted(
        [m.id, p] for m in dialogue.mentions for p in m.positions
    )
    assert len({(position, top) for _, position, top in bars}) == len(bars)
    assert viewer[".lane.skipped"].count() > 0
    expect(viewer[".speaker"]).to_have_text([line.speaker.title() for line in dialogue.spoken_lines])


def test_words_read_as_they_were_typed_and_no_row_breaks_inside_one(viewer, real_dialogues):
    dialogue, _ = real_dialogues[BELL_DIALOGUE]
    viewer.open(**BELL)
    assert viewer[".spoken .words"].all_text_contents() == [
        dialogue.typed_text(range(line.start, line.end)) + " " for line in dialogue.spoken_lines
    ]
    expect(viewer[".details .heading"]).to_have_text("“the bell,”")
    boxes = viewer[".word > span"].evaluate_all("all => all.map(each => each.getBoundingClientRect())")
    for position in dialogue.joined - {line.end - 1 for line in dialogue.lines}:
        assert boxes[position]["top"] == boxes[position + 1]["top"]
        assert abs(boxes[position]["right"] - boxes[position + 1]["left"]) < 0.1


def test_the_details_spell_a_relation_out(viewer):
    viewer.open(id=BELL_DIALOGUE, mention="markable_12")
    expect(viewer[".details"].get_by_title("In the corpus: poss")).to_have_text(
        "bridging: part or possession"
    )


def test_a_word_selects_its_mentions_from_the_inside_out(viewer, real_dialogues):
    dialogue, _ = real_dialogues[BELL_DIALOGUE]
    head = dialogue.mention(BELL["mention"]).head[0]
    inner, outer = sorted(
        (m for m in dialogue.mentions if head in m.positions), key=lambda m: len(m.positions)
    )
    viewer.open(id=dialogue.id, step=39)
    word = viewer[f"[data-position='{head}'] > span"]
    word.click()
    viewer.shows(mention=inner.id, step=40)
    chain = dialogue.coreference.entity_of(inner).mentions
    assert positions(viewer[".word.chained"]) == sorted({p for m in chain for p in m.positions})
    expect(viewer[".word.chosen"].first).to_have_css("background-image", re.compile("gradient"))
    word.click()
    viewer.shows(mention=outer.id)
    viewer.page.go_back()
    viewer.shows(mention=inner.id)
    viewer.press("{")
    viewer.shows(mention=chain[-2].id)


def test_actions_are_folded_until_asked_for(viewer, real_dialogues):
    dialogue, _ = real_dialogues[BELL_DIALOGUE]
    viewer.open(id=dialogue.id, step=8)
    action = dialogue.actions[3]
    word = viewer[f"[data-position='{action.position}']"]
    expect(word).to_be_hidden()
    viewer[".acted .fold"].nth(1).click()
    word.click()
    viewer.shows(frame=action.frame)
    viewer.has_in_url("action", 3)


def test_each_kind_of_link_has_its_own_line_and_head(viewer, real_dialogues):
    dialogue = next(
        d for d, _ in real_dialogues.values() if len({k.kind for k in d.coreference.all_links}) == 4
    )
    viewer.open(id=dialogue.id, links="all")
    looks = viewer[".links g.link"].evaluate_all(
        """all => all.map(({classList, children: [wire, head]}) =>
          [classList[1], wire.getAttribute("stroke-dasharray"), head.getAttribute("d")])"""
    )
    assert sorted(look[0] for look in looks) == sorted(k.kind for k in dialogue.coreference.all_links)
    assert [len(set(column)) for column in zip(*looks, strict=True)] == [4, 4, 4]


def test_only_the_current_utterances_links_are_drawn_at_first(viewer, real_dialogues):
    dialogue, _ = real_dialogues[BELL_DIALOGUE]
    links = [
        link
        for m in dialogue.mentions
        if dialogue.line_of(m) is dialogue.spoken_lines[40]
        for link in dialogue.coreference.all_links_from(m)
    ]
    viewer.open(id=dialogue.id, step=40)
    expect(viewer[".links g.link"]).to_have_count(len(links))
    assert sorted(viewer[".links text"].all_text_contents()) == ["element of the set", "part or possession"]
    viewer[".links text"].get_by_text("part or possession").hover()
    expect(viewer[".link-label:hover title"]).to_have_text("In the corpus: poss")
    viewer.press("v", "v")
    expect(viewer[".links g.link"]).to_have_count(0)


def test_second_readings_and_all_attributes_can_be_seen(viewer, real_dialogues):
    dialogue, mention = first_mention(
        real_dialogues, lambda d, m: {k.reading for k in d.coreference.all_links_from(m)} == {1, 2}
    )
    second = [
        link.antecedent.typed_text
        for link in dialogue.coreference.all_links_from(mention)
        if link.reading == 2
    ]
    viewer.open(id=dialogue.id, mention=mention.id)
    expect(viewer[".reading"].last.locator(".mention span")).to_have_text(second)
    viewer["[data-part=attributes] summary"].click()
    shown = zip(
        viewer[".details dt"].all_text_contents(), viewer[".details dd"].all_text_contents(), strict=True
    )
    assert dict(shown) == mention.attributes


def test_an_unannotated_dialogue_is_flagged(viewer, real_dialogues):
    dialogue = next(d for d, _ in real_dialogues.values() if not d.annotated)
    expect(viewer.open(id=dialogue.id)[".toolbar .flag"]).to_have_text("Not annotated")


def test_markup_stays_text(page, marked_up_app):
    viewer = ViewerPage(page, f"{marked_up_app.url}/dialogue").open(tour=MARKED_UP_RUN)
    viewer.shows(mention=MARKED_UP["mention"])
    for selector in (".word.chosen", ".heading", ".caption", ".result pre"):
        expect(viewer[selector]).to_contain_text(MARKUP)
    for selector in (".run-name", ".tag", ".place"):
        expect(viewer[selector]).to_contain_text(MARKED_UP_RUN)
    expect(viewer["textarea"]).to_have_value(MARKUP)
    viewer.open(id=MARKUP)
    expect(viewer[".messages"]).to_contain_text(MARKUP)
    assert page.locator(".injected").count() == 0


def test_a_second_reading_with_no_link_says_what_it_is(viewer, real_dialogues):
    viewer.open(id=BELL_DIALOGUE, mention="markable_44")
    expect(viewer[".reading"].last).to_have_text("Second reading: non-referring (predicate)")
    ambiguous = [m for dialogue, _ in real_dialogues.values() for m in dialogue.mentions if m.is_ambiguous]
    kinds = {reading_kinds(mention)[1].partition(" ")[0] for mention in ambiguous}
    assert kinds == {"new", "old", "non-referring", "undef_reference"}
