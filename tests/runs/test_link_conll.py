"""CorefUD and CoNLL-UA: our own exports, and files as other programs write them."""

import re
from dataclasses import replace

import pytest
from hypothesis import assume, given
from udapi import Document

from mdcr_explore.errors import FileError
from mdcr_explore.export.conllua import to_conllua
from mdcr_explore.export.corefud import to_corefud
from mdcr_explore.runs.links.answer import LinksAnswer
from tests.support.annotation import counted, dialogue_of, tangled_dialogues
from tests.support.link_files import read, told

EXPORTS = pytest.mark.parametrize("export", [to_corefud, to_conllua])
SMALL = dialogue_of()
FORMS = ["put", "it", "(", "a|b", "added_red@0,0,0", "#", "_", "3.5", "né", "end"]


def gold_of(dialogue):
    answer = LinksAnswer.of(dialogue.id, dialogue.coreference.scored())
    return replace(answer, clusters=sorted(answer.clusters))


def line(number, form, *layers):
    return "\t".join([str(number), form, *"_" * 7, *(layers or "_")])


def conll(layers, header="# newdoc id = d-1"):
    """`layers` has the columns from MISC on, by position. Word N is on line N + 2."""
    width = max(map(len, layers.values()))
    rows = [line(at + 1, form, *layers.get(at, "_" * width)) for at, form in enumerate(FORMS)]
    return "\n".join([header, *rows]) + "\n"


@EXPORTS
@given(tangled_dialogues())
def test_an_export_that_leaves_no_mention_out_gives_the_gold_clusters(export, dialogue):
    converted = export([dialogue])
    is_marked = any(mention.refers for mention in dialogue.mentions)
    assume(is_marked and not counted(converted.warnings, "mention"))
    [answer] = read(converted.text, dialogue).answers
    assert answer.clusters == gold_of(dialogue).clusters
    assert {anaphor for anaphor, _ in answer.bridging} <= {
        anaphor for anaphor, _ in gold_of(dialogue).bridging
    }


@EXPORTS
def test_without_comments_the_words_tell_the_dialogues_apart(export, demo_dialogues):
    dialogues = [dialogue for dialogue, _ in demo_dialogues.values()][:3]
    text = export(dialogues).text
    answers = read(text, *dialogues).answers
    assert [answer.clusters for answer in answers] == [gold_of(dialogue).clusters for dialogue in dialogues]
    for dropped in ("#", "# newdoc"):
        bare = re.sub(f"^{dropped}.*\n", "", text, flags=re.MULTILINE).replace("\n", "\r\n")
        assert read(bare.encode("utf-16"), *reversed(dialogues)).answers == answers


def test_udapi_s_output_with_other_fields_and_ids_is_the_same_run(demo_dialogues):
    dialogue = demo_dialogues["demo-C901-lighthouse"][0]
    text, document = to_corefud([dialogue]).text, Document()
    document.from_conllu_string(text)
    for number, entity in enumerate(document.coref_entities):
        entity.eid, entity.etype = f"c{9000 - number}", "thing"
    document.meta["global.Entity"] = "eid-etype-head-reference-mark_type"
    [answer] = read(document.to_conllu_string(), dialogue).answers
    assert answer.bridging and [answer] == read(text, dialogue).answers


def test_empty_nodes_and_multiword_tokens_have_no_positions():
    rows = [
        line("0.1", "you", "Entity=(e1)"),
        line("1-2", "putit"),
        line(1, "put"),
        line("1.1", "_", "Entity=(e1-thing-1"),
        line(2, "it"),
        line(3, "-LRB-", "SpaceAfter=No|Entity=e1)"),
        line("4-5", "a|b"),
        line(4, "a", "Entity=(e1[1/2])"),
        line(5, "b"),
        line(6, "added red@0,0,0", "Bridge=e1<e2:part,e7<e2|Entity=(e2)"),
        line(7, "#", "Entity=(e1[2/2])"),
        *(line(number, form) for number, form in enumerate(FORMS[6:], 8)),
    ]
    reading = read("\n".join(rows), SMALL)
    assert reading.answers == [LinksAnswer("d-1", [[(1, 2), (3, 5)], [(4, 4)]], bridging=[((4, 4), (3, 5))])]
    assert "empty nodes alone, left out: line 1" in told(reading)
    assert "does not have, left out: line 10" in told(reading)


def test_conllua_as_the_proposal_writes_it():
    layers = {
        0: (
            "_",
            "(EntityID=1|MarkableID=a|ElementOf=3@(EntityID=2|MarkableID=b|ElementOf=3)",
            "_",
            "(EntityID=1-DD|MarkableID=s",
        ),
        1: ("_", "a)", "_", ")"),
        3: ("_", "(EntityID=3|MarkableID=c)", "MarkableID=c|EntityAnchor=1", "(EntityID=1-DD|MarkableID=t)"),
        5: ("_", "(EntityID=4-Pseudo|MarkableID=d)", "_", "_"),
    }
    a, b, c = (0, 1), (0, 0), (3, 3)
    answer = LinksAnswer("d-1", [[b], [a], [c]], [(c, a)], [(c, b), (c, a)], [(c, a)])
    assert read(conll(layers).replace("\t", "   "), SMALL).answers == [answer]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (conll({1: ["Entity=(e1)(e2)"]}), r"line 3: the mention \[1, 1\] \('it'\) of d-1 is in two clusters"),
        (
            conll({1: ["_", "(EntityID=1|MarkableID=a)(EntityID=2|MarkableID=b)"]}),
            "line 3: .* in two clusters",
        ),
        (conll({1: ["Entity=(e1"]}), "line 3: a mention of 'e1' is never closed"),
        (conll({1: ["Entity=e1)"]}), "line 3: .* none is open"),
        (conll({1: ["_", ")"]}), "line 3: .* none is open"),
        (conll({1: ["Entity=(e1[2/2])"]}), "line 3: .* no part before it"),
        (conll({1: ["Entity=(e1)|Bridge=e1"]}), "line 3: Bridge has 'e1'"),
        (
            conll({1: ["Entity=(e1)"]}).replace("3.5", "3,5"),
            "line 9: .* word 7 is '3,5', where the corpus has '3.5'",
        ),
        (
            conll({1: ["Entity=(e1)"]}, "#").replace("3.5", "3,5"),
            "line 9: no '# newdoc id' names the dialogue",
        ),
        (conll({1: ["Entity=(e1)"]}).rpartition("10\t")[0], "line 10: .* they end after 9"),
        (conll({1: ["Entity=(e1)"]}) + line(11, "more"), "line 12: .* they go on with 'more'"),
        (conll({1: ["Entity=(e1)"]})[:-9], "line 11: .* is no word's line"),
        (
            conll({1: ["Entity=(e1)"]}) + conll({2: ["Entity=(e1)"]}),
            "line 1: d-1 has another answer at line 12",
        ),
        (conll({1: ["_"]}), "it marks no mention"),
        ("#begin document (d-1); part 000\n", "it is in the CoNLL-2012 format"),
    ],
    ids=lambda value: value[:30].partition("\n")[0],
)
def test_a_fault_is_refused_with_its_line(text, message):
    with pytest.raises(FileError, match=f"f: {message}"):
        read(text, SMALL)
