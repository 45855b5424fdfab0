// What a links run did with a mention: its cause and reason, its links, its chain and the user's note.

import { html } from "../dom.js";
import { goldMentionsFlag } from "../flags.js";
import { swatch } from "../scene/pens.js";
import { inRunColour, LINK_KINDS, linkSample } from "../transcript/links.js";
import { conllText } from "../wording.js";
import { chainRow, mentionButton } from "./mention.js";
import { noteElement } from "./note.js";

/** @import { Link, Mention } from "../data/dialogue.js" */
/** @import { Session } from "../state/session.js" */
/** @import { LinksResult } from "../state/shown.js" */

/** @type {(session: Session, result: LinksResult, mention: Mention) => HTMLElement} */
export function linksResult(session, { slot, run, judged }, mention) {
  const judgement = judged.judgementOf(mention);
  const heading = html(
    "div.row",
    {},
    swatch(slot),
    html("strong", {}, run.name),
    conllText(judged),
    run.goldMentions && goldMentionsFlag(),
  );
  /** @param {Link} link */
  const linkRow = ({ kind, outcome, to }) =>
    html("div.row", {}, linkSample(kind, outcome), `${outcome} ${LINK_KINDS[kind].name}`, mentionButton(session, to));
  const pairs = judged.linksFrom(mention).filter(({ kind }) => kind !== "identity");
  const body = judged.isScored && [
    judgement?.cause
      ? html("div", {}, html("span.diagnosis", {}, judgement.cause), " ", judgement.explanation)
      : html("div.quiet", {}, "It is in no scored chain, in gold or in this run."),
    chainRow(session, "run", judged.predictedChainOf(mention), judged.spansOf(mention)),
    judgement?.reason && html("div.reason", {}, html("span.quiet", {}, "Its reason: "), judgement.reason),
    pairs.map(linkRow),
    judgement?.note && noteElement(session.writer, judgement.note),
  ];
  return inRunColour(html("div.result", {}, heading, body), slot);
}
