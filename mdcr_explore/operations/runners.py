"""Finds the runner for a model's name or function."""

from collections.abc import Callable

from mdcr_explore.operations.predict_options import ENDPOINT_CONCURRENCY, PredictOptions
from mdcr_explore.runs.run import BOXES
from mdcr_explore.runs.runners import builtin
from mdcr_explore.runs.runners.endpoint import Endpoint
from mdcr_explore.runs.runners.function import Function, function_model
from mdcr_explore.runs.runners.huggingface import LocalModel
from mdcr_explore.runs.runners.protocol import Runner
from mdcr_explore.store.snapshot import Snapshot

BUILT_IN: dict[str, Callable[[PredictOptions], Runner]] = {
    "resolver": lambda _: builtin.resolver(),
    "random": lambda options: builtin.random_box(options.seed or 0),
    "linker": lambda _: builtin.linker(),
    "same-string": lambda _: builtin.same_string(),
}


def built_in_models(task: str) -> list[str]:
    return [model for model, make in BUILT_IN.items() if make(PredictOptions()).profile.task == task]


def runner_for(model: str | Function, options: PredictOptions, snapshot: Snapshot) -> Runner:
    if not isinstance(model, str):
        return function_model(model, options.task or BOXES, snapshot.corpus, options.concurrency or 1)
    if options.endpoint is not None:
        return Endpoint(
            options.endpoint,
            model,
            max_tokens=options.max_tokens,
            retries=options.retries,
            timeout=options.timeout,
            concurrency=options.concurrency or ENDPOINT_CONCURRENCY,
            sampling=options.sampling,
        )
    if model in BUILT_IN:
        return BUILT_IN[model](options)
    return LocalModel(
        model,
        device=options.device,
        max_tokens=options.max_tokens,
        budget=options.budget,
        sampling=options.sampling,
    )
