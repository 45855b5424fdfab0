"""What Python sends fits `static/data/payloads.d.ts`: no field is missing, extra or of another type."""

import json
import os
import re
from types import SimpleNamespace

import httpx
import pytest

from mdcr_explore.corpus.box import Box
from mdcr_explore.export.html import to_html
from mdcr_explore.reports.link_cases import all_cases
from mdcr_explore.reports.search import search
from mdcr_explore.reports.search_query import SearchQuery
from mdcr_explore.reports.tours import demo_tour
from mdcr_explore.store.notes import Note
from mdcr_explore.ui import components
from mdcr_explore.ui.panels.link_cards import card_of
from mdcr_explore.viewer.cards import card
from mdcr_explore.viewer.hit_cards import hit_cards
from mdcr_explore.viewer.pacts_payload import pacts_payload
from mdcr_explore.viewer.payload import dialogue_payload
from tests.support.app import serving
from tests.support.flawed_links import flawed_answer
from tests.support.links import save_links_run
from tests.support.needs import BELL_DIALOGUE, ROOT
from tests.support.node import tsc
from tests.support.viewer import BELL, MARKED_UP, MARKED_UP_RUN, build_logless, build_marked_up

TYPES = ROOT / "mdcr_explore" / "viewer" / "static" / "data" / "payloads.js"
CASE = {"run": "last-placed", "dialogue": MARKED_UP["id"], "mention": MARKED_UP["mention"]}


def type_errors(folder, samples):
    """Each sample is a type and a value. The values are written as literals, in which tsc refuses extra fields."""
    folder.mkdir()
    module = os.path.relpath(TYPES, folder).replace(os.sep, "/")
    lines = [f"import type * as Sent from {json.dumps(module)};"]
    lines += [
        f"export const sample{index}: {name} = {json.dumps(value)};"
        for index, (name, value) in enumerate(samples)
    ]
    (folder / "samples.mts").write_text("\n".join(lines), encoding="utf-8")
    settings = {"extends": str(ROOT / "tsconfig.json"), "include": ["samples.mts"]}
    (folder / "tsconfig.json").write_text(json.dumps(settings), encoding="utf-8")
    result = tsc("--project", folder, "--pretty", "false")
    errors = re.findall(r"error TS.*", result.stdout)
    assert bool(errors) == bool(result.returncode), result.stdout
    return errors


def route_samples(workspace):
    with (
        serving(workspace.root, forked=True) as url,
        httpx.Client(base_url=f"{url}/api/", trust_env=False, timeout=60) as app,
    ):

        def get(route, **parameters):
            return app.get(route, params=parameters).json()

        def post(route, **content):
            return app.post(route, json=content).json()

        ids = [summary["dialogue_id"] for summary in get("dialogues")]
        runs = get("catalogue")["runs"]
        scores, links = (
            [get(route, id=each, run=run["id"]) for each in ids for run in runs if run["task"] == task]
            for route, task in (("scores", "boxes"), ("links", "links"))
        )
        target = workspace.snapshot().corpus.targets[0]
        pointed = {"dialogue": target.dialogue_id, "mention": target.mention_id, "labels": target.labels}
        work = {"coder": "me", "dialogue": target.dialogue_id, "blind": False}
        other = workspace.snapshot().corpus.dialogue(target.dialogue_id).mentions[0]
        edit = {"blocks": [], "links": [{"to": other.id, "kind": "bridging", "relation": "poss"}]}
        revised = post("review/revision", **work, mention=target.mention_id, reading=1, base=0, edits=[edit])
        return [
            ("Sent.Revised", revised),
            ("Sent.Sheet", post("review/code", **work, unit="mention", id=other.id, code="c", present=True)),
            ("Sent.History", get("review/history", **work, mention=target.mention_id)),
            ("Sent.QueuePayload", get("review/queue", **work, name="chain")),
            ("Required<Sent.DialoguePayload>", get("dialogue", id=target.dialogue_id, gold="me")),
            ("Required<Sent.DialoguePayload>", get("dialogue", id=target.dialogue_id, coder="me", blind=1)),
            ("Required<Sent.Catalogue>", get("catalogue", gold="me")),
            ("Required<Sent.Catalogue>", get("catalogue")),
            ("Sent.DialogueSummary[]", get("dialogues")),
            ("Sent.Structure[]", [json.loads(summary["structure"]) for summary in get("dialogues")]),
            ("Sent.DialoguePayload[]", [get("dialogue", id=each) for each in ids]),
            ("Record<string, Required<Sent.Score>>[]", scores),
            ("Sent.LinksPayload[]", links),
            ("Required<Sent.JudgedMention>[]", links[0]["mentions"]),
            ("Sent.Tour", get("tour", name=MARKED_UP_RUN)),
            ("Sent.CaseIds", get("cases", query="run=all-blocks")),
            ("Sent.Suggestions", get("labels")),
            ("Sent.ExamplePreview", get("export/example_preview", **MARKED_UP)),
            ("Sent.Note", post("note", **CASE, text="new", base="")),
            ("Sent.Note", post("tag", **CASE, tag="new", present=True)),
            ("Sent.SavedBookmark", post("bookmark", view=f"id={ids[0]}", caption="", tour=None)),
            ("Sent.Resolution", get("resolution", id=ids[0], position=0, frame=20, phrase="the top")),
            ("Sent.SavedAnswers", post("answers", name="room", answers=[pointed])),
            ("Sent.HitScene", get("hit_scene", id=target.dialogue_id, frame=5, until=30, mention=other.id)),
            ("Sent.Refusal", get("dialogue", id="nope")),
        ]


@pytest.fixture
def component_samples(monkeypatch):
    """Makes the samples of what the Dialogue page and a page of cards give their Streamlit component."""

    def samples_of(workspace, cards):
        sent = []
        streamlit = SimpleNamespace(
            html=lambda _: None,
            components=SimpleNamespace(
                v2=SimpleNamespace(component=lambda *_, **__: lambda data, **_: sent.extend(data))
            ),
        )
        monkeypatch.setattr(components, "st", streamlit)
        monkeypatch.setenv("MDCR_WORKSPACE", str(workspace.root))
        components.viewer()
        components.scene_cards(cards, key="cards")
        names = ["Sent.ComponentData<Sent.DialogueProperties>", "Sent.ComponentData<Sent.CardsProperties>"]
        return list(zip(names, sent, strict=True))

    return samples_of


def offline_sample(html):
    return "Sent.OfflineContent", json.loads(re.search(r'id="content">(.*?)</script>', html)[1])


def test_the_demos_payloads_fit(tmp_path, component_samples):
    workspace = build_marked_up(tmp_path / "demo")
    snapshot = save_links_run(workspace, "flawed", flawed_answer)
    dialogue = snapshot.corpus.dialogue(MARKED_UP["id"])
    predictions = [("scored", [Box(1, 2, 3, 4)], 0.5), ("unscored", [], None)]
    cards = [card(snapshot, dialogue.id, mention.id) for mention in dialogue.mentions]
    cards.append(card(snapshot, *MARKED_UP.values(), predictions=predictions, note=Note(*CASE.values())))
    cards += [
        card_of(snapshot, ["flawed"], case, Note("flawed", case["dialogue_id"], case["mention_id"]), "")
        for case in all_cases(snapshot, "flawed").table.query("is_error").to_dict("records")
    ]
    samples = [
        *route_samples(workspace),
        *component_samples(workspace, cards),
        *(
            ("Sent.HitCard[]", hit_cards(snapshot, query, search(snapshot, query, 0, 40, as_typed=True)))
            for query in (SearchQuery(), SearchQuery(scope="utterances", filters=("follows:removal",)))
        ),
        ("Sent.PactsProperties", pacts_payload(snapshot, snapshot.corpus.dialogue_ids, lambda *_: "", True)),
        offline_sample(to_html(snapshot, [dialogue.id], runs=list(snapshot.runs), screenshots=True)),
        offline_sample(to_html(snapshot, [], tour=demo_tour())),
    ]
    assert [name for name, value in samples if not value] == []
    assert type_errors(tmp_path / "check", samples) == []


def test_the_real_corpus_fits_with_and_without_logs(tmp_path, real_data, real_dialogues, component_samples):
    logless = build_logless(tmp_path / "logless", real_data)
    samples = [
        *(
            ("Sent.DialoguePayload", dialogue_payload(dialogue, {}))
            for dialogue, _ in real_dialogues.values()
        ),
        *component_samples(logless, [card(logless.snapshot(), *BELL.values())]),
        offline_sample(to_html(logless.snapshot(), [BELL_DIALOGUE], screenshots=True)),
    ]
    assert type_errors(tmp_path / "check", samples) == []


def test_a_missing_extra_or_changed_field_is_caught(tmp_path):
    runs = [
        {"id": "", "name": "right", "usesWorldState": False},
        {"id": "", "name": "missing"},
        {"id": "", "name": "extra", "usesWorldState": False, "surplus": 1},
        {"id": "", "name": None, "usesWorldState": False},
    ]
    rest = {"task": "boxes", "goldMentions": False, "namesBlocks": False}
    missing, extra, changed = type_errors(tmp_path / "check", [("Sent.Run[]", [run | rest]) for run in runs])
    assert ("usesWorldState" in missing, "surplus" in extra, "null" in changed) == (True, True, True)
