"""Names the metrics of each task, as the leaderboard's columns do."""

from mdcr_explore.analysis.boxes import summary as boxes
from mdcr_explore.analysis.links import summary as links
from mdcr_explore.errors import MdcrError
from mdcr_explore.runs.run import BOXES, LINKS

CONCRETE = "concrete_conll_f1"
TITLES = {
    BOXES: boxes.METRICS,
    LINKS: {
        f"{metric}_{measure}": f"{links.METRICS[metric]} {'F1' if measure == 'f1' else measure}"
        for metrics in links.METRIC_GROUPS.values()
        for metric in metrics
        for measure in reversed(links.MEASURES)
    }
    | {CONCRETE: "CoNLL F1 of concrete objects"},
}
HEADLINE = {BOXES: "miou", LINKS: "conll_f1"}

_OTHER_NAMES = {BOXES: boxes.METRIC_OF_COLUMN, LINKS: {metric: f"{metric}_f1" for metric in links.METRICS}}


def checked_metric(task: str, name: str | None) -> str:
    """Returns a metric's column name.

    It also accepts the title, the column in `scores`, and for links the name without `_f1`.
    """
    if name is None:
        return HEADLINE[task]
    known = {text.casefold(): metric for metric, title in TITLES[task].items() for text in (metric, title)}
    if metric := (known | _OTHER_NAMES[task]).get(name.strip().casefold()):
        return metric
    raise MdcrError(f"There is no metric '{name[:40]}' for {task}. Metrics: {', '.join(TITLES[task])}.")


def link_metric_parts(name: str) -> tuple[str | None, str, str]:
    """Splits a column name into its subset (or None), its metric, and `recall`, `precision` or `f1`."""
    metric, _, measure = name.removeprefix("concrete_").rpartition("_")
    return "concrete" if name == CONCRETE else None, metric, measure
