// Chooses which links the transcript draws for a view, and which of them are in focus.

/** @import { Link, Mention } from "../data/dialogue.js" */
/** @import { Shown } from "./shown.js" */

/** In a presentation, a line up to this many steps back is likely to be on the screen. */
const NEARBY = 1;

/**
 * The mention in focus. Where a links run got its span wrong, both gold's span and the run's.
 * @param {Shown} shown
 */
export function spansInFocus({ moment, judged }) {
  if (!moment.focus) return [];
  return judged && moment.showsGold ? judged.spansOf(moment.focus) : [moment.focus];
}

/**
 * All links that may be shown. Until a quiz reveals gold, those are only the run's own links from the selection.
 * @type {(shown: Shown) => Link[]}
 */
function revealedLinks({ hidesLinks, annotation, moment: { selected: from }, shot: { contrast } }) {
  if (!hidesLinks) return annotation.links;
  if (!contrast || !from) return [];
  const link = { kind: contrast.kind, from, relation: null, relationInWords: null };
  return contrast.predicted.antecedents.map(({ mention }) => ({ ...link, to: mention, reading: 1 }));
}

/**
 * Returns a test of whether a link is the selection's or, with nothing selected, the current line's.
 * A presentation counts only links that start at the mention in focus or, without one, the line's links to nearby lines.
 * @type {(shown: Shown) => (link: Link) => boolean}
 */
export function focusTest(shown) {
  const { selected, focus, line, showsGold } = shown.moment;
  const spans = spansInFocus(shown);
  /** @param {Link} link */
  const startsInFocus = ({ from }) => spans.includes(from);
  if (shown.view.present === "1")
    return focus ? startsInFocus : ({ from, to }) => from.line === line && to.line.step >= line.step - NEARBY;
  if (!selected) return ({ from }) => from.line === line;
  // Gold's whole chain and a run's would be a tangle of links, so those chains are only marked on their words.
  if (shown.judged || !showsGold) return startsInFocus;
  return ({ from, to, kind }) =>
    from === selected || to === selected || (kind === "identity" && from.chain === selected.chain);
}

/**
 * With `links=current`, these are the links in focus and, outside a presentation, some that are drawn faintly.
 * @param {Shown} shown
 */
export function linksOnShow(shown) {
  const { view, moment, judged } = shown;
  const links = revealedLinks(shown);
  if (view.links !== "current") return view.links === "all" ? links : [];
  const isInFocus = focusTest(shown);
  const selected = judged && moment.selected && moment.showsGold ? spansInFocus(shown) : null;
  /** @param {Link} link */
  const isNear = ({ from, to }) => (selected ? selected.includes(to) : from.line === moment.line);
  return links.filter((link) => isInFocus(link) || (view.present === "0" && isNear(link)));
}

/**
 * The antecedents of the mention in focus, whether a link leads to them or the scene outlines their blocks.
 * @type {(shown: Shown) => Mention[]}
 */
export function antecedentsInFocus(shown) {
  const { contrast } = shown.shot;
  const spans = spansInFocus(shown);
  const inScene = contrast ? [...contrast.gold.antecedents, ...contrast.predicted.antecedents] : [];
  const linked = revealedLinks(shown).filter(({ from }) => spans.includes(from));
  return [...linked.map(({ to }) => to), ...inScene.map(({ mention }) => mention)];
}
