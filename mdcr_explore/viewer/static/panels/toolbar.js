// The top row: the dialogue's id and flags, the run pickers, and buttons to bookmark, export and present.

import { changes } from "../changes.js";
import { MOST_RUNS } from "../constants.js";
import { fill, html, setText } from "../dom.js";
import { demoFlag, unannotatedFlag } from "../flags.js";
import { swatch } from "../scene/pens.js";

/** @import { MakeButton } from "../controls/buttons.js" */
/** @import { Session } from "../state/session.js" */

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
    const open = button("open", { icon: "search" });
    open.append(this.name);
    this.pickers = Array.from({ length: MOST_RUNS }, (_, slot) =>
      html("select", { "aria-label": slot ? "Second run" : "Run", onchange: () => this.#choose() }),
    );
    this.element = html(
      "div.toolbar",
      {},
      open,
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
    this.session.go({ runs: [...new Set(this.pickers.map((picker) => picker.value).filter(Boolean))] });
  }

  render() {
    const { catalogue, dialogue, runs, view } = this.session;
    if (!this.isNew(catalogue, dialogue, view.runs)) return;
    setText(this.name, dialogue.id);
    fill(this.flags, catalogue.isDemo && demoFlag(), !dialogue.annotated && unannotatedFlag());
    this.pickers.forEach((picker, slot) => {
      const options = catalogue.runs.map(({ name }) => html("option", { value: name }, name));
      fill(picker, html("option", { value: "" }, slot ? "Compare with…" : "No run"), options);
      picker.value = runs[slot] ?? "";
    });
  }
}
