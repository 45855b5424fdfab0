from hypothesis import given
from hypothesis import strategies as st

from mdcr_explore.corpus.blocks import Pose
from mdcr_explore.corpus.coreference import Coreference, Link
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.corpus.reader import dialogue_from
from mdcr_explore.corpus.sources.logs import GameLog
from mdcr_explore.corpus.talk import ChatLine, Talk

MENTIONS = [Mention(f"m{number}", [number], "it") for number in range(8)]
links = st.builds(
    Link,
    st.sampled_from(MENTIONS),
    st.sampled_from(MENTIONS),
    st.sampled_from(["identity", "identity", "bridging", "split"]),
    reading=st.sampled_from([1, 1, 2]),
)


@given(st.lists(links, max_size=10))
def test_entities_are_what_first_reading_identity_connects(all_links):
    groups = [{mention.id} for mention in MENTIONS]
    for link in all_links:
        if (link.kind, link.reading) == ("identity", 1):
            joined = [group for group in groups if group & {link.anaphor.id, link.antecedent.id}]
            groups = [group for group in groups if group not in joined] + [set().union(*joined)]
    coreference = Coreference.from_links(MENTIONS, all_links)
    found = [(entity.id, [mention.id for mention in entity.mentions]) for entity in coreference.entities]
    assert found == sorted((min(group), sorted(group)) for group in groups)
    assert all(mention in coreference.entity_of(mention).mentions for mention in MENTIONS)


def test_second_readings_are_given_only_on_request():
    first, second = (
        Link(MENTIONS[2], MENTIONS[0], "bridging"),
        Link(MENTIONS[2], MENTIONS[1], "identity", None, 2),
    )
    coreference = Coreference.from_links(MENTIONS, [first, second])
    assert (
        coreference.links() == coreference.links("bridging") == coreference.links_from(MENTIONS[2]) == [first]
    )
    assert coreference.all_links_from(MENTIONS[2]) == [first, second]


def test_clusters_need_no_links():
    coreference = Coreference(MENTIONS[:3], [], {"m0": "x", "m2": "x"})
    assert [(entity.id, len(entity.mentions)) for entity in coreference.entities] == [("x", 2), ("m1", 1)]


def test_a_dialogue_needs_no_annotation_and_says_which_layers_it_has(demo_dialogues):
    log = GameLog([Pose(0, 2, -4, 0, 0)], [{}], [ChatLine("architect", "hello", 0)])
    dialogue = dialogue_from("d", Talk(["hello"], [False]), log, [])
    assert (dialogue.layers, dialogue.mentions, dialogue.lines[0].speaker) == ({"log"}, [], "architect")
    assert demo_dialogues["demo-C902-heart"][0].layers == {"log", "reference", "discourse"}
    assert demo_dialogues["demo-C905-duck"][0].layers == {"log", "reference"}
