// The top row: which dialogue, what to know about it, which runs, and the ways out.

import { MOST_RUNS } from "../constants.js";
import { changes, fill, html, setText } from "../dom.js";
import { swatch } from "../scene/boxes.js";

export const DEMO_FLAG = ["Model-written demo", "Invented and model-labelled: no part of MDC-R."];
export const UNANNOTATED_FLAG = ["Not annotated", "Its mentions are automatic placeholders, and some are misaligned."];
export const flag = ([text, title]) => html("span.flag", { title }, text);

export class Toolbar {
  isNew = changes();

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
    fill(this.flags, catalogue.isDemo && flag(DEMO_FLAG), !dialogue.annotated && flag(UNANNOTATED_FLAG));
    this.pickers.forEach((picker, slot) => {
      const options = catalogue.runs.map(({ name }) => html("option", { value: name }, name));
      fill(picker, html("option", { value: "" }, slot ? "Compare with…" : "No run"), options);
      picker.value = runs[slot] ?? "";
    });
  }
}
