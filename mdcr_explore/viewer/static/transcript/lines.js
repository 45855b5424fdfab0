// The transcript's elements. They are built once for a dialogue; stepping only changes their classes.

import { PALETTE } from "../constants.js";
import { codeTags } from "../details/decision.js";
import { html } from "../dom.js";
import { speakerName } from "../wording.js";
import { lanesOf } from "./lanes.js";
import { labelOf } from "./links.js";
import { textWidth } from "./text-width.js";

/** @import { Action, Dialogue, Mention } from "../data/dialogue.js" */
/** @import { Discourse } from "../data/discourse.js" */
/** @import { JudgedLinks } from "../data/judged-links.js" */
/** @import { Colour, Line } from "../data/payloads.js" */
/** @import { Span } from "./lanes.js" */

/**
 * @typedef {object} TranscriptElements
 * @property {Map<Line, HTMLElement>} lines
 * @property {HTMLElement[]} words By position.
 * @property {Map<Mention, HTMLElement[]>} bars The pieces of each mention's underline.
 */

/** @type {(span: Span, position: number, emptyLanes: number) => HTMLElement} */
function underline({ mention, last }, position, emptyLanes) {
  const bar = html("i.lane", { "data-mention": mention.id });
  if (emptyLanes) bar.style.setProperty("--empty-lanes", String(emptyLanes));
  bar.classList.toggle("grounded", mention.boxes.length > 0);
  bar.classList.toggle("segment", mention.isSegment);
  bar.classList.toggle("skipped", !mention.positions.includes(position));
  bar.classList.toggle("ends", position === last);
  return bar;
}

/** @param {Colour} colour */
function chip(colour) {
  const element = html("i.block-chip", { title: colour });
  element.style.background = PALETTE.blocks[colour];
  return element;
}

/**
 * Sums up a line of actions, as in "added 3 ■■■ removed 1 ■".
 * @param {Action[]} actions
 * @param {number} mostChips
 */
function summaryOf(actions, mostChips) {
  return [...new Set(actions.map((action) => action.verb))].map((verb) => {
    const colours = actions.filter((action) => action.verb === verb).flatMap((action) => action.colours);
    const chips = colours.slice(0, mostChips).map(chip);
    return html("span", {}, `${verb} ${colours.length}`, chips, colours.length > mostChips && "…");
  });
}

/** @param {string} act */
const actName = (act) => act.replaceAll("_", " ");

/**
 * How many ems the widest speaker's name takes in a font, and the widest word of a dialogue act.
 * @type {(dialogue: Dialogue, fontFamily: string) => { speaker: number, act: number }}
 */
export function widestNames({ steps }, fontFamily) {
  /** @type {(names: string[], weight: number) => number} */
  const widest = (names, weight) =>
    Math.max(0, ...[...new Set(names)].map((name) => textWidth(name, `${weight} 100px ${fontFamily}`) / 100));
  const speakers = steps.map(({ speaker }) => speakerName(speaker));
  const acts = steps.flatMap(({ act }) => actName(act ?? "").split(/[ -]/));
  return { speaker: widest(speakers, 600), act: widest(acts, 400) };
}

/** @type {(bars: TranscriptElements["bars"], judged: JudgedLinks) => void} */
function markErrors(bars, judged) {
  for (const error of judged.errors) {
    for (const span of judged.spansOf(error)) {
      const side = span === judged.judgementOf(error)?.found ? "mistaken" : "unfound";
      for (const bar of bars.get(span) ?? []) bar.classList.add("error", side);
    }
  }
}

/**
 * With a links run, its spans are underlined too, and its links stand in for gold's.
 * With a discourse layer, each unit's words start a row, in an element of their own.
 * @type {(dialogue: Dialogue, judged: JudgedLinks | null, discourse: Discourse | null) => TranscriptElements}
 */
export function buildLines(dialogue, judged, discourse) {
  const annotation = judged ?? dialogue;
  /** @type {TranscriptElements["words"]} */
  const words = [];
  /** @type {TranscriptElements["bars"]} */
  const bars = new Map(annotation.mentions.map((mention) => [mention, []]));
  const unitStarts = new Set(discourse?.units.map(({ positions }) => positions[0]));

  /** @param {Line} line */
  function wordsOf(line) {
    const spans = lanesOf(line, annotation);
    const text = html("div.words");
    /** @type {HTMLElement} */
    let row = text;
    let parent = row;
    for (let at = line.start; at < line.end; at++) {
      if (discourse && (at === line.start || unitStarts.has(at))) {
        row = text.appendChild(html("div.unit"));
        parent = row;
      }
      const isJoined = dialogue.joined.has(at) && at + 1 < line.end;
      words[at] = html("span.word", { "data-position": at }, html("span", {}, dialogue.words[at]), !isJoined && " ");
      const beneath = spans.filter(({ first, last }) => first <= at && at <= last);
      words[at].classList.toggle("joined", isJoined);
      words[at].classList.toggle("underlined", beneath.length > 0);
      let lanes = 0;
      for (const span of beneath) {
        bars.get(span.mention)?.push(words[at].appendChild(underline(span, at, span.lane - lanes)));
        lanes = span.lane + 1;
      }
      // A row does not break inside what was typed as one word.
      if (isJoined && parent === row) parent = row.appendChild(html("span.unbroken"));
      parent.append(words[at]);
      if (!isJoined) parent = row;
    }
    return text;
  }

  /** @param {Line} line */
  function spoken(line) {
    const act = line.act && html("span.act", { title: "Dialogue act" }, actName(line.act));
    const who = html("div.who", {}, html("span.speaker", {}, speakerName(line.speaker)), act);
    return html("div.line.spoken", { "data-speaker": line.speaker, "data-line-step": line.step }, who, wordsOf(line));
  }

  /** @param {Line} line */
  function acted(line) {
    const actions = dialogue.actions.filter((action) => action.line === line);
    const summary = summaryOf(actions, discourse ? 6 : 10);
    const fold = html("button.fold", { type: "button", tabindex: -1, title: "Show or fold these actions" }, summary);
    return html("div.line.acted", {}, fold, wordsOf(line));
  }

  const lines = new Map(dialogue.lines.map((line) => [line, line.isAction ? acted(line) : spoken(line)]));
  for (const link of annotation.links) {
    for (const { line } of [link.from, link.to]) lines.get(line)?.classList.add("has-link");
    if (!labelOf(link)) continue;
    words[link.from.positions[0]].classList.add("labelled");
    if (link.from.line.isAction) lines.get(link.from.line)?.querySelector(".fold")?.classList.add("labelled");
  }
  if (judged) markErrors(bars, judged);
  return { lines, words, bars };
}

/**
 * The words and underlines of some mentions.
 * @type {(built: TranscriptElements, mentions: Mention[]) => HTMLElement[]}
 */
export const elementsOf = ({ words, bars }, mentions) =>
  mentions.flatMap((mention) => [...mention.positions.map((at) => words[at]), ...(bars.get(mention) ?? [])]);

/**
 * Puts under each line the codes of its utterance and of the mentions that begin in it.
 * @type {(built: TranscriptElements, dialogue: Dialogue) => void}
 */
export function showCodes({ lines }, dialogue) {
  for (const [line, element] of lines) {
    element.querySelector(".codes")?.remove();
    if (!dialogue.codes.length) continue;
    const ofMentions = dialogue.mentions.flatMap((mention) => {
      const tags = mention.line === line ? codeTags(dialogue, "mention", mention.id) : [];
      return tags.length ? [html("span", {}, `“${mention.text}”`), ...tags] : [];
    });
    const parts = [...codeTags(dialogue, "utterance", line.utterance), ...ofMentions];
    if (parts.length) element.append(html("div.codes.row.quiet", {}, parts));
  }
}
