// The transcript's elements. They are built once for a dialogue; stepping only changes their classes.

import { PALETTE } from "../constants.js";
import { html } from "../dom.js";
import { speakerName } from "../wording.js";
import { lanesOf } from "./lanes.js";

/** @import { Action, Dialogue, Mention } from "../data/dialogue.js" */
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
 */
function summaryOf(actions) {
  const mostChips = 10;
  return [...new Set(actions.map((action) => action.verb))].map((verb) => {
    const colours = actions.filter((action) => action.verb === verb).flatMap((action) => action.colours);
    const chips = colours.slice(0, mostChips).map(chip);
    return html("span", {}, `${verb} ${colours.length}`, chips, colours.length > mostChips && "…");
  });
}

/** @type {(dialogue: Dialogue) => TranscriptElements} */
export function buildLines(dialogue) {
  /** @type {TranscriptElements["words"]} */
  const words = [];
  /** @type {TranscriptElements["bars"]} */
  const bars = new Map(dialogue.mentions.map((mention) => [mention, []]));

  /** @param {Line} line */
  function wordsOf(line) {
    const spans = lanesOf(line, dialogue);
    const text = html("div.words");
    for (let at = line.start; at < line.end; at++) {
      words[at] = html("span.word", { "data-position": at }, html("span", {}, dialogue.words[at]), " ");
      const beneath = spans.filter(({ first, last }) => first <= at && at <= last);
      let lanes = 0;
      for (const span of beneath) {
        bars.get(span.mention)?.push(words[at].appendChild(underline(span, at, span.lane - lanes)));
        lanes = span.lane + 1;
      }
      text.append(words[at]);
    }
    return text;
  }

  /** @param {Line} line */
  function spoken(line) {
    const act = line.act && html("span.act", { title: "Dialogue act" }, line.act.replaceAll("_", " "));
    const who = html("div.who", {}, html("span.speaker", {}, speakerName(line.speaker)), act);
    return html("div.line.spoken", { "data-speaker": line.speaker, "data-line-step": line.step }, who, wordsOf(line));
  }

  /** @param {Line} line */
  function acted(line) {
    const summary = summaryOf(dialogue.actions.filter((action) => action.line === line));
    const fold = html("button.fold", { type: "button", tabindex: -1, title: "Show or fold these actions" }, summary);
    return html("div.line.acted", {}, fold, wordsOf(line));
  }

  const lines = new Map(dialogue.lines.map((line) => [line, line.isAction ? acted(line) : spoken(line)]));
  return { lines, words, bars };
}
