// One mention of a links run as a card: its line, and the antecedents that gold and the runs give it.

import { html } from "../dom.js";
import { GOLD_PEN, penSwatch, runPen } from "../scene/pens.js";
import { badgesOf, framed, saidElement, turnsBefore } from "./card.js";
import { antecedentsPicture } from "./picture.js";

/** @import { LinkCard, LinkSide } from "../data/payloads.js" */
/** @import { Source } from "../data/source.js" */

/**
 * The first side is gold, and the others are the runs.
 * @param {number} index
 */
const penOf = (index) => (index ? runPen(index - 1) : GOLD_PEN);

/** @type {(side: LinkSide, gold: LinkSide) => HTMLElement} */
function sideElement({ run, verdict, place, line, reason }, gold) {
  const isAsInGold = run !== null && line && place === gold.place && JSON.stringify(line) === JSON.stringify(gold.line);
  return html(
    "div.side",
    {},
    html(
      "div.whose",
      {},
      html("strong.run-name", { title: run }, run ?? "Gold"),
      line && !isAsInGold && html("span.quiet", {}, place),
    ),
    html(
      "div",
      {},
      verdict && html("div", {}, html("span.badge", {}, verdict)),
      line && !isAsInGold ? saidElement(line) : html("div.quiet", {}, line ? "as in gold" : place),
      reason && html("div.quiet.reason", {}, reason),
    ),
  );
}

/** @param {LinkCard} card */
function sceneElement(card) {
  const marks = card.sides.map(({ labels }, index) => ({ pen: penOf(index), labels }));
  const key = card.sides.map(({ run, labels, source }, index) => {
    const text = `${run ?? "Gold"}’s antecedent: ${source}`;
    return source && html("div.key.quiet", {}, labels.length && penSwatch(penOf(index)), html("span", {}, text));
  });
  return html("div.antecedents", {}, antecedentsPicture(card, marks), key);
}

/** @type {(card: LinkCard, source: Source) => HTMLElement} */
export function linkCardElement(card, source) {
  const heading = html("div.row.heading", {}, html("strong.card-title", {}, card.title), badgesOf(card));
  const text = html(
    "div.card-text",
    {},
    turnsBefore(card),
    saidElement(card),
    html("div.quiet", {}, card.detail),
    html(
      "div.sides",
      {},
      card.sides.map((side) => sideElement(side, card.sides[0])),
    ),
  );
  const hasBlocks = card.sides.some(({ labels }) => labels.length);
  return framed(card, source, [heading, text, hasBlocks ? sceneElement(card) : null]);
}
