"""Warns of replies that were reused, cut short or never given, and of parameters that a server refused."""

import json
from collections.abc import Mapping

from mdcr_explore.operations.predict_options import PredictOptions
from mdcr_explore.operations.predict_result import AskingResult
from mdcr_explore.operations.predict_settings import parameters_sent
from mdcr_explore.runs.boxes.warnings import listed
from mdcr_explore.runs.run import LINKS
from mdcr_explore.runs.runners.protocol import Profile


def asking_warnings(
    result: AskingResult, profile: Profile, options: PredictOptions, is_adding: bool
) -> list[str]:
    warnings = []
    if result.reused:
        warnings.append(
            f"Replies kept from an earlier attempt were reused ({result.reused}). "
            "If the model has changed since, delete the run and make it again."
        )
    for sent in parameters_sent(result.replies, profile):
        warnings += _about_refusals(profile.parameters, sent["parameters"], sent["replies"])
    if options.seed is not None and "temperature" in profile.options and not options.temperature:
        warnings.append("At temperature 0 a seed changes little or nothing. Add --temperature to sample.")
    limit = (
        "the limit on their length" if profile.is_function else f"--max-tokens, which is {options.max_tokens}"
    )
    warnings += listed(
        f"Replies cut short at {limit}", [q.name for q, reply in result.replied if reply.is_cut_short]
    )
    what = (
        "Dialogues with no reply, which count as empty"
        if profile.task == LINKS
        else "Targets with no reply, which count as missing"
    )
    again = "the same call" if profile.is_function else "the same command"
    if not is_adding:
        again += " with replace=True" if profile.is_function else " with --replace"
    failures = [f"{question.name}: {cause}" for question, cause in result.failed]
    return warnings + listed(f"{what}; {again} asks only these", failures)


def _about_refusals(wanted: Mapping[str, object], sent: Mapping[str, object], replies: int) -> list[str]:
    if not (refused := [name for name in wanted if name not in sent]):
        return []
    varies = " Another run may get other replies." if "temperature" in refused else ""
    return [
        f"The server refused {' and '.join(refused)}, so targets were asked with "
        f"{json.dumps(sent)} ({replies:,}).{varies}"
    ]
