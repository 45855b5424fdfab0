// The strip above the panels while a queue is worked through: the progress, and why the mention is queued.

import { changes } from "../changes.js";
import { fill, html } from "../dom.js";
import { closeButton } from "../icons.js";
import { keyedButton } from "./keyed-button.js";

/** @import { Viewer } from "../viewer.js" */
/** @import { Desk, ReviewCommands } from "./commands.js" */

export class QueueBanner {
  isNew = changes();

  /**
   * @param {Viewer} viewer
   * @param {Desk} desk
   * @param {ReviewCommands} commands
   */
  constructor(viewer, desk, commands) {
    const { session, buttons, layout } = viewer;
    this.desk = desk;
    this.text = html("div.queue-text", { role: "status" });
    this.element = html(
      "div.trail.queue",
      { hidden: true },
      buttons.makeFor("previousItem", commands.previousItem, { icon: "previous" }),
      buttons.makeFor("nextItem", commands.nextItem, { icon: "next" }),
      this.text,
      keyedButton(viewer, commands, "backToItem"),
      closeButton("Leave the queue", () => session.go({ queue: null }, "push")),
    );
    layout.append(this.element);
  }

  render() {
    const { review } = this.desk;
    const { queue, item, session } = review;
    this.element.hidden = !review.isActive || !session.view.queue;
    if (this.element.hidden) return;
    const counts = queue?.counts;
    if (!this.isNew(queue, item, queue?.index, JSON.stringify(counts))) return;
    if (!queue || !counts) return void fill(this.text, "Loading the queue…");
    const { title, items, index } = queue;
    const href = `review?${new URLSearchParams({ coder: review.coder ?? "" })}`;
    const state = item && queue.stateOf(item);
    const why = item ? item.why : "This is not one of the queue’s mentions.";
    const finished = [
      html("strong", {}, items.length ? "That was the last open item. " : "This queue is empty. "),
      html("a", { href, "data-app-link": true }, "Back to the Review page"),
    ];
    fill(
      this.text,
      html(
        "div.row",
        {},
        html("strong", {}, index < 0 ? title : `${title} · ${index + 1} of ${items.length}`),
        state && state !== "open" && html("span.badge", {}, state),
        html("progress", { max: items.length || 1, value: items.length - counts.open, "aria-label": "Progress" }),
        html("span.quiet", {}, `${counts.decided} decided · ${counts.skipped} skipped · ${counts.open} open`),
      ),
      html("div.why", { tabindex: 0 }, counts.open ? why : finished),
    );
  }
}
