// The antecedents of the mention under review, and the one that is being chosen.

import { changes } from "../changes.js";
import { fill, html, marker } from "../dom.js";
import { closeButton } from "../icons.js";
import { elementsOf } from "../transcript/lines.js";
import { LINK_KINDS } from "../transcript/links.js";
import { KINDS } from "./links.js";

/** @import { DecidedLink, LinkKind } from "../data/payloads.js" */
/** @import { Viewer } from "../viewer.js" */
/** @import { Desk } from "./commands.js" */

export class LinkRows {
  element = html("div.link-rows");
  isNew = changes();
  isNewCandidate = changes();
  markCandidate = marker("candidate");

  /**
   * @param {Viewer} viewer
   * @param {Desk} desk
   */
  constructor(viewer, desk) {
    this.viewer = viewer;
    this.desk = desk;
  }

  /** @type {(link: DecidedLink, change: (link: DecidedLink) => void) => HTMLElement} */
  #row(link, change) {
    const { session, sheet, links } = this.desk.review;
    /** @type {(name: string, options: string[][], value: string, onChosen: (value: string) => void) => HTMLElement} */
    const choice = (name, options, value, onChosen) => {
      /** @type {HTMLSelectElement} */
      const select = html(
        "select",
        { "aria-label": name, "data-field": `${name} ${link.to}`, onchange: () => onChosen(select.value) },
        options.map(([each, text]) => html("option", { value: each, selected: each === value }, text)),
      );
      return select;
    };
    const { kind, relation, to } = link;
    const kinds = KINDS.map((each) => [each, LINK_KINDS[each].short]);
    const relations = Object.entries({
      "": "no relation",
      ...(relation && { [relation]: relation }),
      ...sheet?.relations,
    });
    const text = session.dialogue.mention(to)?.text ?? to;
    return html(
      "div.link-row",
      {},
      choice("Kind of link", kinds, kind, (chosen) => change({ ...link, kind: /** @type {LinkKind} */ (chosen) })),
      kind === "bridging" &&
        choice("Relation", relations, relation ?? "", (chosen) => change({ ...link, relation: chosen || null })),
      html("span.antecedent-text", { title: `${to}: ${text}` }, `“${text}”`),
      links.all.some((each) => each.to === to) && closeButton(`Remove the link to ${text}`, () => links.remove(link)),
    );
  }

  #showCandidate() {
    const { session, transcript } = this.viewer;
    const { links } = this.desk.review;
    const mention = links.isChoosing && links.candidate ? session.dialogue.mention(links.candidate.to) : null;
    if (!this.isNewCandidate(mention, transcript.built)) return;
    const elements = mention ? elementsOf(transcript.built, [mention]) : [];
    transcript.element.classList.toggle("choosing", mention !== null);
    this.markCandidate(elements);
    if (mention) transcript.built.lines.get(mention.line)?.scrollIntoView({ block: "nearest" });
  }

  render() {
    const { review } = this.desk;
    const { links, subject } = review;
    this.#showCandidate();
    if (!this.isNew(review, JSON.stringify([subject, links.all, links.candidate]))) return;
    const focused = document.activeElement instanceof HTMLElement ? document.activeElement.dataset.field : null;
    const rows = links.candidate
      ? this.#row(links.candidate, (link) => links.amend(link))
      : links.all.map((link) => this.#row(link, (changed) => links.set(changed)));
    fill(this.element, links.candidate || links.all.length ? rows : html("span.quiet", {}, "None"));
    if (focused) [...this.element.querySelectorAll("select")].find(({ dataset }) => dataset.field === focused)?.focus();
  }
}
