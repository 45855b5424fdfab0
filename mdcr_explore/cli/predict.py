"""The `predict` verb."""

from typing import Annotated

import typer

from mdcr_explore.cli.messages import progress_bar, say
from mdcr_explore.cli.options import Filters, Group
from mdcr_explore.cli.run_options import (
    BOX_CONVENTIONS,
    PROMPT,
    THRESHOLD,
    Blank,
    Boxes,
    MaxPixels,
    MinPixels,
    Replace,
)
from mdcr_explore.cli.run_summary import print_summary
from mdcr_explore.operations.predict_options import ENDPOINT_CONCURRENCY, PredictOptions
from mdcr_explore.runs.boxes.conventions import MAX_PIXELS, MIN_PIXELS
from mdcr_explore.runs.runners.parameters import extra_body_from
from mdcr_explore.store.workspace import Workspace

_MODELS = (
    "To predict boxes: the built-in `random` or `resolver`, a Hugging Face id, or the name of a model at "
    "--endpoint. To predict links: the built-in `linker` or `same-string`."
)
_GOLD = typer.Option(
    metavar="CODER",
    help="Also ask about the targets that this coder has added. If the run exists, only the targets "
    "that it lacks are asked about.",
)
_DEFAULTS = PredictOptions()
EPILOG = BOX_CONVENTIONS


def predict(
    model: Annotated[str, typer.Argument(help=_MODELS)],
    name: Annotated[
        str | None,
        typer.Option(metavar="RUN", help="The name to save the run under. By default, the model's name."),
    ] = None,
    endpoint: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The base URL of the OpenAI-compatible server that has the model."),
    ] = None,
    boxes: Boxes = None,
    limit: Annotated[
        int | None,
        typer.Option(
            metavar="N", help="Ask about the first N targets only. For links, the first N dialogues."
        ),
    ] = None,
    replace: Replace = False,
    prompt: Annotated[str | None, PROMPT] = None,
    blank: Blank = False,
    threshold: Annotated[float | None, THRESHOLD] = None,
    concurrency: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            help=f"How many requests to send to --endpoint at once. By default, {ENDPOINT_CONCURRENCY}.",
        ),
    ] = None,
    retries: Annotated[
        int, typer.Option(metavar="N", help="How many times to retry a failed request.")
    ] = _DEFAULTS.retries,
    timeout: Annotated[
        float, typer.Option(metavar="SECONDS", help="How long to wait for one answer.")
    ] = _DEFAULTS.timeout,
    max_tokens: Annotated[
        int, typer.Option(metavar="N", help="The most tokens that an answer may have.")
    ] = _DEFAULTS.max_tokens,
    device: Annotated[
        str, typer.Option(metavar="DEVICE", help="Where a Hugging Face model runs, such as cpu or cuda:0.")
    ] = _DEFAULTS.device,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The seed for the model's sampling, or for `random`.")
    ] = None,
    temperature: Annotated[
        float | None, typer.Option(help="Sample at this temperature. By default, 0.")
    ] = None,
    extra_body: Annotated[
        str | None, typer.Option(metavar="JSON", help="Add these fields to each request to --endpoint.")
    ] = None,
    history: Annotated[
        int | None,
        typer.Option(metavar="N", help="Send only the last N spoken lines, counting the mention's own."),
    ] = None,
    no_actions: Annotated[
        bool, typer.Option("--no-actions", help="Leave the Builder's actions out of the prompt.")
    ] = False,
    no_image: Annotated[bool, typer.Option("--no-image", help="Send the text only, with no image.")] = False,
    group: Group = None,
    filters: Filters = None,
    gold: Annotated[str | None, _GOLD] = None,
    min_pixels: MinPixels = MIN_PIXELS,
    max_pixels: MaxPixels = MAX_PIXELS,
) -> None:
    """Ask a model, and save its answers as a run.

    For example: mdcr-explore predict resolver
    """
    from mdcr_explore.operations.predict import predict as run_model

    options = PredictOptions(
        name=name,
        endpoint=endpoint,
        boxes=boxes,
        limit=limit,
        replace=replace,
        prompt=prompt,
        labelled=not blank,
        threshold=threshold,
        concurrency=concurrency,
        retries=retries,
        timeout=timeout,
        max_tokens=max_tokens,
        device=device,
        seed=seed,
        temperature=temperature,
        extra_body=None if extra_body is None else extra_body_from(extra_body),
        history=history,
        no_actions=no_actions,
        no_image=no_image,
        group=group,
        filters=tuple(filters or ()),
        gold=gold,
        min_pixels=min_pixels,
        max_pixels=max_pixels,
    )
    try:
        with progress_bar() as progress:
            made = run_model(Workspace(), model, options, progress)
    except KeyboardInterrupt:
        say("Interrupted. The same command goes on from where this stopped.")
        raise typer.Exit(130) from None
    print_summary(made, gold)
