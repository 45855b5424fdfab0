// One pair's column: their final build, and their names in order of first use.

import { html } from "../dom.js";
import { speakerName } from "../wording.js";
import { labelledByPlace, laidOver } from "./layout.js";
import { buildPicture } from "./picture.js";

/** @import { PactName, PactPair, PactUse, Structure } from "../data/payloads.js" */

/** @typedef {{ name: PactName, element: HTMLElement, meant: string[], isGold: boolean }} ShownName */

const SOURCES = {
  gold: "gold",
  chain: "gold of its chain",
  response: "built next, not gold",
  "final build": "final build, not gold",
  none: "no blocks known",
};

/** @type {(use: PactUse, className: string) => HTMLElement} */
const useLink = ({ text, speaker, step, href }, className) =>
  html(
    "a",
    { class: className, href, "data-app-link": true, title: `${speakerName(speaker)}, utterance ${step}` },
    text,
  );

/** @type {(speaker: PactUse["speaker"], ...after: string[]) => HTMLElement} */
const by = (speaker, ...after) =>
  html("span", { "data-speaker": speaker }, html("span.speaker", {}, speakerName(speaker)), after);

/**
 * For each speaker, how often they used the name again, and each time in what words.
 * @param {PactUse[]} later
 */
function reuses(later) {
  return [...new Set(later.map(({ speaker }) => speaker))].map((speaker) => {
    const own = later.filter((use) => use.speaker === speaker);
    const links = own.map((use, index) => [index > 0 && " · ", useLink(use, "again")]);
    return html("div.reuses", {}, html("span.quiet", {}, "↳ ", by(speaker, ` ×${own.length}: `)), links);
  });
}

/** @type {(name: PactName, picture: HTMLElement | null) => HTMLElement} */
function nameElement({ noun, isLikeness, isWhole, source, uses: [first, ...later] }, picture) {
  const isShared = noun && later.some(({ speaker }) => speaker !== first.speaker);
  const text = html(
    "div.name-text",
    {},
    html(
      "div",
      {},
      useLink(first, "first"),
      isWhole && [" ", html("span.badge", {}, "the whole")],
      isShared && [" ", html("span.badge.shared", {}, "used by both")],
    ),
    html("div.quiet", {}, by(first.speaker, `, utterance ${first.step}`)),
    reuses(later),
    picture && html("div.quiet.source", { "data-source": source }, SOURCES[source]),
  );
  const kind = isLikeness ? "likeness" : noun ? "shape" : "other";
  return html("li.name", { "data-kind": kind }, picture ?? html("div.no-blocks.quiet", {}, SOURCES.none), text);
}

/** @param {PactPair} pair */
function withoutNames({ flag, opening }) {
  const why = flag ? "Its names are unknown." : "No mention of this pair’s is a name.";
  return html(
    "div.opening",
    {},
    flag && html("div", {}, html("span.flag", {}, flag)),
    html("div.quiet", {}, why, opening.length > 0 && " The Architect begins:"),
    opening.map((line) => useLink(line, "line-said")),
  );
}

/** @type {(pair: PactPair, target: Structure) => { element: HTMLElement, names: ShownName[] }} */
export function pairColumn(pair, target) {
  const { final, isExact, isAligned, highlight } = laidOver(target, pair);
  const seenAs = isAligned ? labelledByPlace(target) : [];
  const names = pair.names.map((name) => {
    const shown = highlight(name);
    const isGold = name.source === "gold" || name.source === "chain";
    const picture = shown.meant.length ? buildPicture("The blocks meant", seenAs, shown, isGold).element : null;
    return { name, isGold, element: nameElement(name, picture), meant: isAligned ? shown.meant : [] };
  });
  const unlike = final.length ? "unlike the target" : "no block stands";
  const outcome = isExact ? "built as the target" : isAligned ? "differs from the target" : unlike;
  const title = pair.architect && pair.builder ? `${pair.architect} with ${pair.builder}` : pair.dialogue;
  const header = html(
    "a.pair-head",
    { href: pair.href, "data-app-link": true, title: pair.dialogue },
    buildPicture("The final build", seenAs, { blocks: final, meant: [] }).element,
    html(
      "div",
      {},
      html("strong", {}, title),
      html("div.quiet", {}, `${pair.utterances} utterances`),
      target.length > 0 && html("div.quiet", {}, outcome),
    ),
  );
  const list = html("ol", {}, ...names.map(({ element }) => element));
  const body = names.length ? list : withoutNames(pair);
  return { element: html("section.pair", { "data-pair": pair.dialogue }, header, body), names };
}
