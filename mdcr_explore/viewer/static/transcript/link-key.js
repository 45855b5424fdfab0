// The key under the transcript: the kinds of link, a links run's score, outcomes and errors, and the corrections.

import { changes } from "../changes.js";
import { fill, html } from "../dom.js";
import { swatch } from "../scene/pens.js";
import { conllText, counted, markedName, NO_DISCOURSE } from "../wording.js";
import { LINK_KINDS, linkSample } from "./links.js";

/** @import { MakeButton } from "../controls/buttons.js" */
/** @import { LinkKind, Outcome } from "../data/payloads.js" */
/** @import { Session } from "../state/session.js" */
/** @import { LinksResult } from "../state/shown.js" */

const ALL_KINDS = /** @type {LinkKind[]} */ (Object.keys(LINK_KINDS));
/** @type {[Outcome, string][]} */
const OUTCOMES = [
  ["right", "In gold and in the run"],
  ["missed", "Only in gold"],
  ["spurious", "Only in the run"],
];

export class LinkKey {
  #isNew = changes();

  /**
   * @param {Session} session
   * @param {MakeButton} button
   */
  constructor(session, button) {
    this.session = session;
    this.mode = button("links", { text: true });
    this.moves = [button("previousError", { icon: "previous" }), button("nextError", { icon: "next" })];
    this.corrections = [button("previousCorrection", { icon: "previous" }), button("nextCorrection", { icon: "next" })];
    this.element = html("div.link-key");
  }

  /** @type {(result: LinksResult, index: number) => HTMLElement} */
  #ofRun({ slot, run, judged }, index) {
    const { session } = this;
    const title = run.goldMentions ? `${run.name}, which was given the gold mentions` : run.name;
    const onclick = () => session.go({ runs: session.runs.toReversed() });
    const errors = html("span.errors", {}, html("i.lane.error.mistaken"), counted(judged.errors.length, "error"));
    return html(
      "div.entry.links-run",
      {},
      swatch(slot),
      html("strong.run-name", { title }, markedName(run)),
      html("span.conll", { title: "In this dialogue, without singletons" }, conllText(judged)),
      judged.isScored && (index ? html("button", { type: "button", onclick }, "Draw this one") : [errors, this.moves]),
    );
  }

  #ofDiscourse() {
    const { discourse } = this.session;
    if (!discourse) return html("div.discourse-key", {}, NO_DISCOURSE);
    const { relations, repairs } = discourse;
    return html(
      "div.discourse-key",
      {},
      html("span", {}, `Discourse: ${counted(relations.length, "relation")}`),
      repairs.length ? [`${counted(repairs.length, "unit")} corrected`, this.corrections] : "no correction",
    );
  }

  render() {
    const { dialogue, linkRuns, judged, view } = this.session;
    if (!this.#isNew(dialogue, view.runs, view.discourse, ...linkRuns.map((result) => result.judged))) return;
    const outcomes = OUTCOMES.map(([outcome, title]) =>
      html("span", { title }, linkSample("identity", outcome), outcome),
    );
    const kinds = (judged?.kinds ?? ALL_KINDS).map((kind) =>
      html(
        "span",
        { title: LINK_KINDS[kind].name },
        linkSample(kind, judged ? "right" : undefined),
        LINK_KINDS[kind].short,
      ),
    );
    const chains = [
      html("span.chain-sample.gold", {}, "gold’s chain"),
      html("span.chain-sample.run", {}, "run’s chain"),
    ];
    fill(
      this.element,
      view.discourse === "1" && this.#ofDiscourse(),
      linkRuns.map((result, index) => this.#ofRun(result, index)),
      judged && html("div.outcomes", {}, outcomes, chains),
      !dialogue.isLogOnly && kinds,
      this.mode,
    );
  }
}
