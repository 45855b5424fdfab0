"""The timeline of a dialogue's entities, as HTML. Its hover text and hidden bridges are shown by CSS alone."""

from html import escape

from mdcr_explore.export.chart import Axis, Bridge, Lane, MentionMark, Timeline
from mdcr_explore.ui.charts.markup import at, between, grid_lines, tick_labels

_LEGEND = (
    '<div class="key"><span><i class="mark"></i>Mention</span><span><i class="mark target"></i>With gold blocks</span>'
    '<span><i class="bridge rises"></i>Bridge to an antecedent</span>'
    "<span>Point at a mark to read it, and click to follow its entity.</span></div>"
)


def timeline_html(chart: Timeline) -> str:
    axis = chart.axis
    head = f'<div class="head"><span class="label">{escape(axis.title)}</span>{tick_labels(axis)}</div>'
    grid = f'<div class="track backdrop">{grid_lines(axis)}</div>'
    lanes = "".join(_lane(axis, lane) for lane in chart.lanes)
    return f'<div class="entities">{_LEGEND}{head}<div class="lanes">{grid}{lanes}</div></div>'


def _lane(axis: Axis, lane: Lane) -> str:
    name, first, last = escape(lane.name), lane.marks[0], lane.marks[-1]
    track = "".join(_mark(axis, mark, takes_focus=bool(lane.others)) for mark in lane.marks)
    if lane.others:
        label = f'<span class="label"><span>{name}</span> <small>and {lane.others} more</small></span>'
        for mark, end in lane.captions(axis):
            track += f'<span class="words" style="{between(axis, mark.x, end)}">{escape(mark.words)}</span>'
    else:
        tooltip = escape("\n".join([lane.name, *(mark.text for mark in lane.marks)]))
        current = ' aria-current="true"' * lane.is_chosen
        label = (
            f'<a class="label" data-app-link href="{escape(first.href)}" title="{tooltip}"{current}>'
            f"<span>{name}</span></a>"
        )
        track = f'<i class="life" style="{between(axis, first.x, last.x)}"></i>{track}'
    classes = "lane" + " starts-group" * lane.starts_group + " chosen" * lane.is_chosen
    return f'<div class="{classes}">{label}<div class="track">{track}</div></div>'


def _mark(axis: Axis, mark: MentionMark, takes_focus: bool) -> str:
    """The Tab key stops once for each entity: at its label, or at its mark if it shares a row."""
    classes = "mark" + " target" * mark.is_target + " late" * (axis.share(mark.x) > 0.5)
    skipped = "" if takes_focus else ' tabindex="-1"'
    return (
        f'<a class="{classes}" style="{at(axis, mark.x)}" data-app-link href="{escape(mark.href)}" '
        f'aria-label="{escape(mark.text)}"{skipped}></a>'
        + "".join(_bridge(axis, mark.x, bridge) for bridge in mark.bridges)
    )


def _bridge(axis: Axis, start: float, bridge: Bridge) -> str:
    """Two borders of a box, and an arrowhead at the corner where the horizontal one ends."""
    classes = ["bridge", "rises" if bridge.turn < 0 else "falls"]
    classes += (
        ["from-below"] * (bridge.rows < 0) + ["forward"] * (bridge.x > start) + ["shown"] * bridge.is_shown
    )
    return f'<i class="{" ".join(classes)}" style="{between(axis, start, bridge.x)};--rows:{abs(bridge.turn):g}"></i>'
