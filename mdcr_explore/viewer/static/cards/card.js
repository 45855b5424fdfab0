// One mention as a card: its scene, its utterance and how runs did on it. It links to the viewer.

import { noteElement } from "../details/note.js";
import { openBookmark } from "../dialogs/bookmark.js";
import { html } from "../dom.js";
import { icon } from "../icons.js";
import { swatch } from "../scene/pens.js";
import { iouText, speakerName } from "../wording.js";
import { cardPicture } from "./picture.js";

/** @import { Card, CardLine, LinkCard } from "../data/payloads.js" */
/** @import { Source, Writer } from "../data/source.js" */

/** @type {(card: Card | LinkCard, writer: Writer) => HTMLElement} */
function bookmarkButton(card, writer) {
  const query = new URLSearchParams(card.view);
  query.delete("cases");
  const onclick = () =>
    openBookmark(
      button.closest(".mdcr") ?? document.body,
      writer,
      { query: String(query), runIds: card.runIds },
      () => {
        button.ariaPressed = "true";
      },
    );
  const button = html(
    "button.keep",
    { type: "button", title: "Bookmark", "aria-label": "Bookmark", onclick },
    icon("bookmark"),
  );
  return button;
}

/** @param {CardLine} line */
export function saidElement({ speaker, pieces }) {
  const said = pieces.map(([text, isMention]) => (isMention ? html("mark", {}, text) : text));
  return html("div.said", { "data-speaker": speaker }, html("span.speaker", {}, speakerName(speaker)), " ", said);
}

/** @param {Card | LinkCard} card */
export const turnsBefore = ({ before }) => before.length && html("div.earlier.quiet", {}, before.map(saidElement));

/** @param {string} view */
const correctionLink = (view) =>
  html("a.correct", { href: `dialogue?${view}`, "data-app-link": true }, "Correct the gold");

/** @param {Card | LinkCard} card */
export const badgesOf = (card) => card.badges.map((badge) => html("span.badge", {}, badge));

/**
 * What every card has round its content: the links to the viewer, the bookmark and the note.
 * @type {(card: Card | LinkCard, source: Source, content: (HTMLElement | null)[]) => HTMLElement}
 */
export function framed(card, source, content) {
  return html(
    "article.card",
    { "data-card-dialogue": card.dialogue, "data-card-mention": card.mention },
    html("a", { href: ("href" in card && card.href) || `dialogue?${card.view}`, "data-app-link": true }, content),
    card.correction && correctionLink(card.correction),
    card.bookmark && source.writer && bookmarkButton(card, source.writer),
    card.note && noteElement(source.writer, card.note),
  );
}

/**
 * @param {Card} card
 * @param {Source} source
 * @param {boolean} crop Whether to zoom in on the boxes.
 */
export function cardElement(card, source, crop) {
  /** @type {(prediction: Card["predictions"][number], slot: number) => HTMLElement} */
  const entry = ({ run, iou }, slot) =>
    html(
      "span.entry",
      {},
      swatch(slot),
      html("span.run-name", {}, run),
      iou !== null && html("strong", {}, iouText(iou)),
    );
  const text = html(
    "div.card-text",
    {},
    card.title && html("strong.card-title", {}, card.title),
    turnsBefore(card),
    saidElement(card),
    card.predictions.length && html("div.row", {}, card.predictions.map(entry)),
    card.detail && html("div.quiet", {}, card.detail),
    card.badges.length && html("div.row", {}, badgesOf(card)),
  );
  return framed(card, source, [cardPicture(card, source, crop), text]);
}
