// What the annotation says of a mention: its readings, links, chain and attributes.

import { html } from "../dom.js";
import { atMention } from "../state/moves.js";
import { LINK_KINDS, linkSample, relationHint } from "../transcript/links.js";
import { counted } from "../wording.js";
import { codeTags, decisionRows } from "./decision.js";

/** @import { Link, Mention } from "../data/dialogue.js" */
/** @import { Child } from "../dom.js" */
/** @import { Session } from "../state/session.js" */

/** @type {(session: Session, mention: Mention) => HTMLElement} */
export function mentionButton(session, mention) {
  const onclick = () => session.go(atMention(mention), "push");
  const attributes = { type: "button", title: `${mention.id}: ${mention.text}`, onclick };
  return html("button.mention", attributes, html("span", {}, mention.text), html("small", {}, `${mention.line.step}`));
}

/** @type {(session: Session, mentions: Mention[]) => HTMLElement} */
export function mentionButtons(session, mentions) {
  const buttons = mentions.map((mention) => mentionButton(session, mention));
  return html("div.row", {}, buttons);
}

/**
 * Gold's chain or the run's. Its heading is shaded or framed as its words are in the transcript.
 * @type {(session: Session, side: "gold" | "run", chain: Mention[], current: Mention[]) => Child}
 */
export function chainRow(session, side, chain, current) {
  const members = chain.map((mention) => {
    const button = mentionButton(session, mention);
    if (current.includes(mention)) button.ariaCurrent = "true";
    return button;
  });
  const name = html(`span.chain-sample.${side}`, {}, side === "gold" ? "Gold’s chain" : "Run’s chain");
  return html("div.row.chain", { "data-side": side }, name, chain.length ? members : html("span.quiet", {}, "none"));
}

/**
 * A part that folds, and stays as the user left it from one mention to the next.
 * @param {Set<string>} opened The names of the parts that the user has opened.
 * @param {string} name
 * @param {string} summary
 * @param {Child} content
 */
export function folding(opened, name, summary, content) {
  const part = html("details", { open: opened.has(name), "data-part": name }, html("summary", {}, summary), content);
  part.addEventListener("toggle", () => (part.open ? opened.add(name) : opened.delete(name)));
  return part;
}

/**
 * @param {Session} session
 * @param {Mention} mention
 * @param {1 | 2} reading
 * @param {string[]} labels
 */
function readingOf(session, mention, reading, labels) {
  const links = session.dialogue.links.filter((link) => link.from === mention && link.reading === reading);
  /** @param {Link} link */
  const row = ({ kind, relation, relationInWords, to }) =>
    html(
      "div.row",
      {},
      // Beside a run, dashes tell a link's outcome.
      session.judged ? html("span.quiet", {}, "Gold:") : linkSample(kind),
      html(
        "span",
        { title: relation && relationHint(relation) },
        LINK_KINDS[kind].name,
        relation && `: ${relationInWords}`,
      ),
      mentionButton(session, to),
    );
  return [links.map(row), labels.length && html("div.row", {}, html("span.quiet", {}, "Blocks"), labels.join(" "))];
}

/** @type {(session: Session, mention: Mention) => Child} */
function readings(session, mention) {
  const first = readingOf(session, mention, 1, mention.labels);
  const second = readingOf(session, mention, 2, mention.secondReading);
  if (!second.flat().some(Boolean) && !mention.readingKinds) return first;
  const [firstKind, secondKind] = mention.readingKinds ?? [];
  /** @type {(title: string, kind: string | undefined, rows: Child) => HTMLElement} */
  const part = (title, kind, rows) =>
    html("div.reading", {}, html("div.quiet", {}, kind ? `${title}: ${kind}` : title), rows);
  return [part("First reading", firstKind, first), part("Second reading", secondKind, second)];
}

/** @type {(session: Session, mention: Mention) => Child} */
function remarks(session, mention) {
  const { moment, shot } = session;
  const grounding = !shot.contrast && moment.grounding;
  const isElsewhere = mention.boxes.length > 0 && !moment.target;
  return [
    isElsewhere && html("div.row", {}, "Its boxes belong to another frame:", mentionButton(session, mention)),
    grounding &&
      grounding !== mention &&
      html(
        "div.row",
        {},
        html("span.quiet", {}, "The highlighted blocks belong to"),
        mentionButton(session, grounding),
      ),
    mention.problems.map((problem) => html("div.problem", {}, problem)),
  ];
}

/** @type {(session: Session, mention: Mention, opened: Set<string>) => HTMLElement} */
export function mentionDetails(session, mention, opened) {
  const { attributes, traits } = mention;
  const { dialogue, judged } = session;
  const chain = dialogue.chainOf(mention);
  const table = Object.entries(attributes).map(([name, value]) => [html("dt", {}, name), html("dd", {}, value)]);
  return html(
    "div.annotation",
    {},
    html("div.heading", {}, `“${mention.text}”`),
    html("div.quiet", {}, [mention.id, ...traits].join(" · "), " ", codeTags(dialogue, "mention", mention.id)),
    decisionRows(session, mention),
    judged && chainRow(session, "gold", judged.goldChainOf(mention), judged.spansOf(mention)),
    readings(session, mention),
    remarks(session, mention),
    !judged &&
      chain.length > 1 &&
      folding(opened, "chain", `Chain of ${counted(chain.length, "mention")}`, mentionButtons(session, chain)),
    table.length && folding(opened, "attributes", counted(table.length, "attribute"), html("dl", {}, table)),
  );
}
