from urllib.parse import parse_qs

import pytest

from mdcr_explore import Explorer
from mdcr_explore.analysis.facets import SEARCH_FACETS
from mdcr_explore.analysis.sequels import FOLLOWS
from mdcr_explore.corpus.action_wording import actions_in_words, actions_of
from mdcr_explore.errors import MdcrError
from mdcr_explore.reports.hit_context import contexts, scene_at
from mdcr_explore.reports.search import search, unplaced_targets
from mdcr_explore.reports.search_query import SCOPES, SearchQuery
from mdcr_explore.viewer.hit_cards import hit_cards

QUESTIONS = "discourse:clarification_question"

# The definition in docs/filters.md, over the public tables and word positions. A response is the actions between two
# of the Architect's units or utterances.
QUESTIONS_BEFORE_A_REMOVAL = """
WITH
    targets AS (
        SELECT u.*, relation FROM discourse_units u
        JOIN discourse_relations r ON r.dialogue_id = u.dialogue_id AND target_id = unit_id
        WHERE first_position IS NOT NULL AND NOT is_action
    ),
    architect AS (
        SELECT dialogue_id, first_position AS said FROM utterances WHERE speaker = 'architect'
        UNION SELECT dialogue_id, first_position FROM discourse_units WHERE speaker = 'architect'
    ),
    questions AS (
        SELECT *,
            (SELECT min(said) FROM architect a WHERE a.dialogue_id = q.dialogue_id AND said > last_position) AS answer,
            (SELECT min(n.first_position) FROM targets n WHERE n.dialogue_id = q.dialogue_id AND n.step > q.step
                AND (q.speaker = 'architect' OR n.step > (SELECT min(step) FROM utterances a
                    WHERE a.dialogue_id = q.dialogue_id AND a.speaker = 'architect' AND a.step > q.step))
                AND n.relation = 'Narration' AND n.speaker = 'architect') AS instruction
        FROM targets q WHERE relation = 'Clarification_question'
    ),
    prompts AS (
        SELECT *, last_position AS prompt FROM questions
        UNION ALL SELECT *, answer FROM questions WHERE speaker = 'builder'
    ),
    begun AS (
        SELECT *,
            (SELECT min(position) FROM actions a WHERE a.dialogue_id = p.dialogue_id AND position > prompt) AS first
        FROM prompts p
    ),
    ended AS (
        SELECT *, (SELECT min(said) FROM architect a WHERE a.dialogue_id = b.dialogue_id AND said > first) AS stop
        FROM begun b WHERE first < coalesce(instruction, 1e9)
    ),
    responses AS (
        SELECT dialogue_id, unit_id, e.step, prompt, min(frame) - 1 AS before, max(frame) AS after
        FROM ended e JOIN actions USING (dialogue_id) WHERE position >= first AND position < coalesce(stop, 1e9)
        GROUP BY ALL
    )
SELECT DISTINCT dialogue_id, step, unit_id FROM responses JOIN blocks gone USING (dialogue_id)
WHERE placed_frame <= before AND removed_frame > before AND removed_frame <= after AND NOT EXISTS (
    FROM blocks back
    WHERE back.dialogue_id = gone.dialogue_id
        AND (back.x, back.y, back.z, back.colour) = (gone.x, gone.y, gone.z, gone.colour)
        AND back.placed_frame <= after AND coalesce(back.removed_frame, 1e9) > after
)
"""


@pytest.fixture
def explorer(real_workspace):
    return Explorer(real_workspace.root)


@pytest.fixture
def snapshot(real_workspace):
    return real_workspace.snapshot()


def cards_of(snapshot, query, limit=10_000):
    return hit_cards(snapshot, query, search(snapshot, query, 0, limit, as_typed=True))


def text_of(line):
    return "".join(text for text, _ in line["pieces"])


def test_clarification_questions_before_a_removal_are_those_that_sql_finds(explorer, snapshot):
    expected = snapshot.tables.rows(QUESTIONS_BEFORE_A_REMOVAL)
    hits = explorer.search(filters=[QUESTIONS, "follows:Removal"])
    assert len(hits) == len(expected) == 33
    assert list(hits) == list(explorer.search("tower"))
    cards = cards_of(snapshot, SearchQuery(scope="utterances", filters=(QUESTIONS, "follows:removal")))
    assert sorted(card["view"] for card in cards) == sorted(
        f"id={dialogue_id}&step={step}&discourse=1&unit={unit}" for dialogue_id, step, unit in expected
    )


def test_each_spoken_target_of_a_relation_is_one_hit(explorer, snapshot):
    expected = snapshot.tables.rows(
        "SELECT relation, count(DISTINCT (u.dialogue_id, unit_id)) FROM discourse_units u JOIN discourse_relations r "
        "ON r.dialogue_id = u.dialogue_id AND target_id = unit_id WHERE NOT is_action AND step NOT NULL GROUP BY ALL"
    )
    assert dict(explorer.count_hits(by="discourse", scope="utterances").to_numpy()) == dict(expected)
    assert len(explorer.search(filters=QUESTIONS)) == dict(expected)["Clarification_question"] == 140
    assert unplaced_targets(snapshot, SearchQuery(filters=(QUESTIONS,))) == 2


def test_words_are_in_a_unit_by_their_own_place_and_not_by_their_line(explorer, snapshot):
    expected = {
        (dialogue.id, mention.id)
        for dialogue in snapshot.corpus.dialogues()
        for relation in dialogue.discourse.relations
        if relation.name == "Correction" and not relation.target.is_action
        for mention in dialogue.mentions
        if set(mention.positions) & set(relation.target.positions)
    }
    hits = explorer.search(scope="mentions", filters="discourse:CORRECTION")
    assert set(zip(hits["dialogue_id"], hits["mention_id"], strict=True)) == expected
    (inside,) = explorer.search("any colors", scope="utterances", filters=QUESTIONS).itertuples()
    assert (inside.before, inside.hit) == ("oh , do you have ", "any colors")
    assert explorer.search("oh, do you", scope="utterances", filters=QUESTIONS).empty


def test_a_search_is_of_utterances_only_if_it_asks_about_turns_alone(explorer):
    def is_of_mentions(text, *filters):
        return explorer.search(text, filters=filters)["mention_id"].notna().all()

    assert not is_of_mentions("", "follows:question", "speaker:architect")
    assert is_of_mentions("it", "follows:question") and is_of_mentions("", "speaker:architect")
    assert is_of_mentions("", "follows:question", "form:pronoun")


def test_an_unknown_sequel_or_facet_is_named(explorer):
    with pytest.raises(MdcrError, match=r"'removals'\. Use one of: question, removal, correction"):
        explorer.search(filters="follows:removals")
    with pytest.raises(MdcrError, match="no search facet 'mood'"):
        explorer.count_hits(by="mood")


@pytest.mark.parametrize("scope", SCOPES)
def test_a_count_is_what_the_search_finds_once_its_value_is_chosen(demo_workspace, scope):
    explorer = Explorer(demo_workspace.root)
    explorer.code_hits("boat", code="ship", coder="me")
    for facet in SEARCH_FACETS:
        counts = explorer.count_hits("the", by=facet, scope=scope)
        assert list(counts) == [facet, "hits"] and len(counts), facet
        value, hits = counts.iloc[-1]
        assert len(explorer.search("the", scope=scope, filters=f"{facet}:{value}")) == hits, facet


@pytest.mark.parametrize("kind", FOLLOWS)
def test_a_card_shows_what_follows_and_its_example_covers_its_turns(snapshot, kind):
    query = SearchQuery(scope="utterances", filters=(f"follows:{kind}",))
    for card in cards_of(snapshot, query):
        (follower,) = [line for line in card["after"] if line["badges"]]
        assert follower["badges"] == [kind.capitalize()]
        assert follower["isAction"] == (kind == "removal")
        spoken = [line for line in (*card["before"], card["hit"], *card["after"]) if not line["isAction"]]
        assert card["example"]["last"] - card["example"]["first"] + 1 == len(spoken)


@pytest.mark.parametrize("relation", ["Clarification_question", "Correction"])
def test_a_card_and_its_example_reach_back_to_what_is_asked_about_or_corrected(snapshot, relation):
    for card in cards_of(
        snapshot, SearchQuery(scope="utterances", filters=(f"discourse:{relation.lower()}",))
    ):
        dialogue, view = snapshot.corpus.dialogue(card["dialogue"]), parse_qs(card["view"])
        links = dialogue.discourse.relations_to(dialogue.discourse.units[int(view["unit"][0])])
        starts = [at for link in links if link.name == relation for at in link.source.positions[:1]]
        if starts and int(view["step"][0]) - (source := dialogue.line_at(max(starts)).step) <= 3:
            assert card["example"]["first"] <= source
        assert not card["before"][0]["isAction"] and not text_of(card["before"][0]).startswith(". ")


def test_the_scene_of_a_removal_crosses_blocks_out(snapshot):
    for card in cards_of(snapshot, SearchQuery(scope="utterances", filters=(QUESTIONS, "follows:removal"))):
        scene = scene_at(snapshot, card["dialogue"], card["scene"]["frame"], card["scene"]["until"], None)
        assert scene.blocks == snapshot.corpus.dialogue(card["dialogue"]).blocks_in(card["scene"]["frame"])
        assert scene.change.removed and scene.builder


def test_the_turns_round_every_mention_are_its_dialogues(snapshot):
    hits = search(snapshot, SearchQuery(), as_typed=True)
    found = zip(hits.table.itertuples(), hits.places, contexts(snapshot, hits.places), strict=True)
    for hit, place, (before, own, after) in found:
        dialogue = snapshot.corpus.dialogue(place.dialogue_id)
        numbers = [line.number for line in (*before, *own, *after)]
        assert numbers == list(range(numbers[0], numbers[-1] + 1))
        assert bool(before) == (place.first_line > 0)
        assert bool(after) == (place.last_line < len(dialogue.lines) - 1)
        for shown in (*before, *after):
            line = dialogue.lines[shown.number]
            typed = dialogue.typed_text(range(line.start, line.end))
            assert shown.text == (actions_in_words(actions_of(dialogue, line)) if line.is_action else typed)
        if len(own) == 1 and not own[0].is_action and hit.hit in own[0].text:
            assert hit.before + hit.hit + hit.after == own[0].text


def test_a_grounded_mentions_card_opens_and_marks_it(snapshot):
    (card,) = cards_of(snapshot, SearchQuery(filters=("grounding:grounded", QUESTIONS)), 1)
    dialogue, view = snapshot.corpus.dialogue(card["dialogue"]), parse_qs(card["view"])
    mention = dialogue.mention(view["mention"][0])
    assert dialogue.discourse.units[int(view["unit"][0])] in dialogue.discourse.units_at(mention.positions)
    assert "Clarification question" in card["hit"]["badges"] and mention.typed_text in text_of(card["hit"])
    assert scene_at(snapshot, dialogue.id, 0, 0, mention.id).gold_labels == mention.gold_labels


def test_dialogues_with_only_a_log_are_searched_as_utterances(whole_workspace):
    explorer = Explorer(whole_workspace.root)
    layers = dict(explorer.count_hits(by="layer", filters="follows:question").to_numpy())
    assert layers["log-only"] > 3 * layers["mdc-r"] > 0
    assert explorer.search("tower", filters="layer:log-only").empty
    hits = explorer.search("tower", scope="utterances", filters=["split:TEST", "layer:log-only"])
    splits = explorer.table("dialogues").set_index("dialogue_id")["split"]
    assert set(splits[hits["dialogue_id"]]) == {"test"}
