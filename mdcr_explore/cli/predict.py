"""The `predict` verb."""

from typing import Annotated

import typer

from mdcr_explore.cli.messages import progress_bar, say
from mdcr_explore.cli.options import Filters, Group
from mdcr_explore.cli.run_options import THRESHOLD, Blank, Boxes, MaxPixels, MinPixels, Replace
from mdcr_explore.cli.run_summary import print_summary
from mdcr_explore.operations.predict_options import ENDPOINT_CONCURRENCY, PredictOptions
from mdcr_explore.runs.boxes.conventions import MAX_PIXELS, MIN_PIXELS
from mdcr_explore.runs.runners.parameters import extra_body_from
from mdcr_explore.store.workspace import Workspace

_MODELS = (
    "For boxes: `random`, `resolver`, a Hugging Face id, or a name at --endpoint. "
    "For links: `linker` or `same-string`."
)
_GOLD = typer.Option(
    metavar="CODER",
    help="Also ask about the targets that this coder has added. A run of this name is asked only what it lacks.",
)
_DEFAULTS = PredictOptions()


def predict(
    model: Annotated[str, typer.Argument(help=_MODELS)],
    name: Annotated[str | None, typer.Option(help="The run's name; by default the model's.")] = None,
    endpoint: Annotated[str | None, typer.Option(help="An OpenAI-compatible server's base URL.")] = None,
    boxes: Boxes = None,
    limit: Annotated[
        int | None, typer.Option(help="Ask about the first N targets only, or dialogues for links.")
    ] = None,
    replace: Replace = False,
    prompt: Annotated[
        str | None, typer.Option(help="`box` (the default), `labels`, or a template file.")
    ] = None,
    blank: Blank = False,
    threshold: Annotated[float | None, THRESHOLD] = None,
    concurrency: Annotated[
        int | None, typer.Option(help=f"Requests in flight at once; by default {ENDPOINT_CONCURRENCY}.")
    ] = None,
    retries: Annotated[int, typer.Option(help="Further tries of a failed request.")] = _DEFAULTS.retries,
    timeout: Annotated[float, typer.Option(help="Seconds to wait for one answer.")] = _DEFAULTS.timeout,
    max_tokens: Annotated[int, typer.Option(help="The longest answer.")] = _DEFAULTS.max_tokens,
    device: Annotated[str, typer.Option(help="A torch device, or `auto`.")] = _DEFAULTS.device,
    seed: Annotated[
        int | None, typer.Option(help="The seed of the model's sampling, or of `random`.")
    ] = None,
    temperature: Annotated[
        float | None, typer.Option(help="Sample at this temperature; by default 0.")
    ] = None,
    extra_body: Annotated[
        str | None, typer.Option(metavar="JSON", help="More fields for each request to --endpoint.")
    ] = None,
    history: Annotated[
        int | None,
        typer.Option(metavar="N", help="Send only the last N spoken lines, counting the mention's own."),
    ] = None,
    no_actions: Annotated[
        bool, typer.Option("--no-actions", help="Leave out the Builder's actions.")
    ] = False,
    no_image: Annotated[bool, typer.Option("--no-image", help="Send no image.")] = False,
    group: Group = None,
    filters: Filters = None,
    gold: Annotated[str | None, _GOLD] = None,
    min_pixels: MinPixels = MIN_PIXELS,
    max_pixels: MaxPixels = MAX_PIXELS,
) -> None:
    """Run a model, and save its answers as a run."""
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
