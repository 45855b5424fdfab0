"""Records a model's settings with its run, and checks that answers added later use the same ones."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from mdcr_explore.errors import MdcrError
from mdcr_explore.operations.predict_options import PredictOptions, flag_of
from mdcr_explore.runs.boxes.conventions import LABELS
from mdcr_explore.runs.boxes.conversion import NO_CONVENTION
from mdcr_explore.runs.run import RunInfo
from mdcr_explore.runs.runners.prompts import Prompt, load_prompt
from mdcr_explore.runs.runners.protocol import Profile, Reply

_VARIED = ("history", "no_actions", "no_image", "temperature", "seed", "extra_body")
_INHERITED = (*_VARIED, "filters", "labelled", "max_tokens", "min_pixels", "max_pixels")
_DEFAULTS = PredictOptions()


def varied_settings(options: PredictOptions) -> dict[str, Any]:
    """Returns the settings that an experiment may vary, but only those that were given."""
    return {name: value for name, value in options.given().items() if name in _VARIED}


def settings_of(
    options: PredictOptions,
    profile: Profile,
    prompt: Prompt | None,
    convention: str,
    replies: Sequence[Reply],
) -> dict[str, Any]:
    settings: dict[str, Any] = {}
    if profile.sees_images:
        settings |= {"labelled": options.labelled, "limit": options.limit}
    if prompt and not profile.convention:
        settings |= {"prompt": options.prompt} if options.prompt else {}
        settings |= {"system_prompt": prompt.system, "user_prompt": prompt.user}
        settings["answer_format"] = prompt.answer_format
    if "max_tokens" in profile.options:
        settings["max_tokens"] = options.max_tokens
    if profile.parameters:
        settings["sent"] = parameters_sent(replies, profile)
    if convention == "qwen2.5-vl" or ("max_pixels" in profile.options and options.budget != _DEFAULTS.budget):
        settings |= {"min_pixels": options.min_pixels, "max_pixels": options.max_pixels}
    if options.filters:
        settings["filters"] = list(options.filters)
    if options.gold:
        settings["gold"] = options.gold
    return {**settings, **varied_settings(options), **profile.settings}


def parameters_sent(
    replies: Sequence[Reply], profile: Profile, earlier: Sequence[dict[str, Any]] = ()
) -> list[dict[str, Any]]:
    """Counts the replies for each set of request parameters. A run resumed on another server may have two sets."""
    counts = Counter({json.dumps(sent["parameters"]): sent["replies"] for sent in earlier})
    counts.update(json.dumps(reply.parameters or profile.parameters) for reply in replies)
    return [{"parameters": json.loads(parameters), "replies": count} for parameters, count in counts.items()]


def options_for_adding(info: RunInfo, options: PredictOptions) -> PredictOptions:
    """Fills in the options from the earlier run, and refuses any given option that differs from it."""
    if ("endpoint" in info.settings) != (options.endpoint is not None):
        address = info.settings.get("endpoint")
        raise _refusal(info, f"it was asked at --endpoint {address}" if address else "it had no --endpoint")
    kept = {name: info.settings.get(name, getattr(_DEFAULTS, name)) for name in _INHERITED}
    kept["filters"] = tuple(kept["filters"])
    boxes = None if info.convention == NO_CONVENTION else info.convention
    known = (
        kept
        | {"threshold": info.threshold, "temperature": kept["temperature"] or 0}
        | ({"boxes": boxes} if boxes else {})
    )
    given = options.given() | ({"boxes": options.convention} if options.boxes else {})
    if differences := [
        f"{flag_of(name)} was {_shown(name, known[name])} and is now {_shown(name, value)}"
        for name, value in given.items()
        if name in known and value != known[name]
    ]:
        raise _refusal(info, "; ".join(differences))
    return replace(options, **kept, boxes=boxes or options.boxes)


def check_same_model(info: RunInfo, profile: Profile) -> None:
    if (info.source, info.task) != (profile.source, profile.task):
        raise _refusal(info, f"its source is '{info.source}', not '{profile.source}'")
    if info.settings.get("code") != profile.settings.get("code"):
        raise _refusal(info, "the function's code has changed")


def prompt_for_adding(info: RunInfo, options: PredictOptions) -> Prompt:
    """Returns the prompt that was saved with the run, even if its template file has changed or gone."""
    if "user_prompt" not in info.settings:
        return load_prompt("box", None, labelled=options.labelled)
    texts = [info.settings.get(name, "") for name in ("system_prompt", "user_prompt", "answer_format")]
    if options.prompt:
        given = load_prompt(options.prompt, options.convention, labelled=options.labelled)
        if [given.system, given.user] != texts[:2]:
            raise _refusal(info, f"its prompt is not that of --prompt {options.prompt}")
    return Prompt(texts[0], texts[1], texts[2], info.convention == LABELS)


def _shown(name: str, value: object) -> str:
    if isinstance(value, bool):
        return "not given" if value == getattr(_DEFAULTS, name) else "given"
    return "not given" if value in (None, ()) else json.dumps(value, ensure_ascii=False)


def _refusal(info: RunInfo, difference: str) -> MdcrError:
    return MdcrError(
        f"Nothing can be added to the run '{info.name}', as {difference}. "
        "Ask as it was asked, choose another name, or use --replace (in Python, replace=True)."
    )
