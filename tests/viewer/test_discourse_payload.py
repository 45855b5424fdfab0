import json

from mdcr_explore.viewer.payload import dialogue_payload
from mdcr_explore.viewer.review_payload import blind_catalogue, blind_dialogue
from tests.support.needs import BELL_DIALOGUE


def test_action_codes_are_not_sent(real_dialogues):
    dialogue, _ = real_dialogues[BELL_DIALOGUE]
    sent = json.dumps(dialogue_payload(dialogue, {})["discourse"])
    codes = [unit.text for unit in dialogue.discourse.units if unit.is_action]
    assert codes and not any(code in sent for code in codes)


def test_a_blind_coder_gets_no_discourse(real_dialogues):
    payload = dialogue_payload(real_dialogues[BELL_DIALOGUE][0], {})
    assert payload["discourse"]["relations"] and blind_dialogue(payload)["discourse"] is None
    assert not blind_catalogue({"hasDiscourse": True})["hasDiscourse"]
