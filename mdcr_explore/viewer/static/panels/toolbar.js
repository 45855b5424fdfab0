// The top row: the dialogue's id and flags, the run pickers, and buttons to bookmark, export and present.

import { changes } from "../changes.js";
import { MOST_RUNS } from "../constants.js";
import { fill, html, setText } from "../dom.js";
import { correctedFlag, demoFlag, unannotatedFlag } from "../flags.js";
import { swatch } from "../scene/pens.js";
import { markedName } from "../wording.js";

/** @import { MakeButton } from "../controls/buttons.js" */
/** @import { Run } from "../data/payloads.js" */
/** @import { Session } from "../state/session.js" */

/** @param {Run[]} runs */
function optionsOf(runs) {
  const [boxes, links] = ["boxes", "links"].map((task) =>
    runs.filter((run) => run.task === task).map((run) => html("option", { value: run.name }, markedName(run))),
  );
  if (!links.length) return boxes;
  return [boxes.length && html("optgroup", { label: "Boxes" }, boxes), html("optgroup", { label: "Links" }, links)];
}

export class Toolbar {
  isNew = changes();

  /**
   * @param {Session} session
   * @param {MakeButton} button
   */
  constructor(session, button) {
    this.session = session;
    this.name = html("strong");
    this.flags = html("span.flags");
    this.open = button("open", { icon: "search" });
    this.open.append(this.name);
    this.pickers = Array.from({ length: MOST_RUNS }, (_, slot) =>
      html("select", { "aria-label": slot ? "Second run" : "Run", onchange: () => this.#choose() }),
    );
    this.element = html(
      "div.toolbar",
      {},
      this.open,
      this.flags,
      button("resumeTour", { icon: "previous", text: true }),
      this.pickers.map((picker, slot) => html("label.run-picker", {}, swatch(slot), picker)),
      button("bookmark", { icon: "bookmark" }),
      button("export", { icon: "download" }),
      button("help", { icon: "help" }),
      button("present", { icon: "present", text: true }),
    );
  }

  #choose() {
    const { catalogue, linkRuns, view } = this.session;
    const runs = [...new Set(this.pickers.map((picker) => picker.value).filter(Boolean))];
    const bringsLinks =
      !linkRuns.length && catalogue.runs.some(({ name, task }) => task === "links" && runs.includes(name));
    // An antecedent's blocks are often behind the Builder.
    this.session.go(bringsLinks && view.camera === null ? { runs, camera: "auto" } : { runs });
  }

  render() {
    const { catalogue, dialogue, runs, view } = this.session;
    if (!this.isNew(catalogue, dialogue, view.runs)) return;
    setText(this.name, dialogue.id);
    this.open.ariaLabel = `${dialogue.id}: open another dialogue`;
    // Where there is a gold picker, it says whose gold this is, and no flag is needed.
    const isFixed = !catalogue.coders || (view.coder && view.blind === "0");
    const corrected = isFixed && catalogue.correction && correctedFlag(catalogue.correction);
    const unannotated = !dialogue.annotated && unannotatedFlag(dialogue.isLogOnly);
    fill(this.flags, catalogue.isDemo && demoFlag(), unannotated, corrected);
    this.pickers.forEach((picker, slot) => {
      fill(picker, html("option", { value: "" }, slot ? "Compare with…" : "No run"), optionsOf(catalogue.runs));
      picker.parentElement?.toggleAttribute("hidden", view.blind === "1" || dialogue.isLogOnly);
      picker.value = runs[slot] ?? "";
    });
  }
}
