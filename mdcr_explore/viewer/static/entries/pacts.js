// One structure's dialogues side by side, for the Chains page.

import { changes } from "../changes.js";
import { fill, html, marker } from "../dom.js";
import { pairColumn } from "../pacts/column.js";
import { areMuchTheSame, labelledByPlace } from "../pacts/layout.js";
import { buildPicture } from "../pacts/picture.js";
import { GOLD_PEN, penSwatch } from "../scene/pens.js";

/** @import { PactsProperties } from "../data/payloads.js" */
/** @import { ShownName } from "../pacts/column.js" */
/** @import { Mount } from "./component.js" */

/**
 * The nouns that more than one pair used, the commonest first. Pointing at one marks its names.
 * @type {(columns: ShownName[][], mark: (names: ShownName[]) => void) => HTMLElement | null}
 */
function commonNouns(columns, mark) {
  const nouns = new Set(columns.flat().flatMap(({ name }) => name.noun ?? []));
  const chips = [...nouns]
    .map((noun) => ({ noun, pairs: columns.filter((names) => names.some(({ name }) => name.noun === noun)).length }))
    .filter(({ pairs }) => pairs > 1)
    .sort((a, b) => b.pairs - a.pairs)
    .map(({ noun, pairs }) => {
      const chip = html("span.badge", { tabindex: 0 }, html("strong", {}, noun), ` ${pairs} pairs`);
      whilePointedAt(chip, (isOn) => mark(columns.flat().filter(({ name }) => isOn && name.noun === noun)));
      return chip;
    });
  return chips.length ? html("div.common", {}, html("div.quiet", {}, "Used by several pairs"), chips) : null;
}

/** @type {(element: HTMLElement, listener: (isOn: boolean) => void) => void} */
function whilePointedAt(element, listener) {
  for (const type of ["pointerenter", "focusin"]) element.addEventListener(type, () => listener(true));
  for (const type of ["pointerleave", "focusout"]) element.addEventListener(type, () => listener(false));
}

/** @param {boolean} hasSeveralPairs */
const key = (hasSeveralPairs) =>
  html(
    "div.pacts-key.quiet",
    {},
    html("div", {}, penSwatch(GOLD_PEN), "Gold: the blocks in view"),
    html("div", {}, "Blocks with no outline are a guess from what was built."),
    hasSeveralPairs && html("div", {}, "Point at a name to see what other pairs called those blocks."),
  );

/** @param {PactsProperties} properties */
function sideBySide({ target, pairs }) {
  const columns = pairs.map((pair) => pairColumn(pair, target));
  const byPair = columns.map(({ names }) => names);
  const all = byPair.flat();
  const blocks = labelledByPlace(target);
  const picture = buildPicture("The target structure", blocks, { blocks, meant: [] });
  const markElements = marker("alike");
  /** @param {ShownName[]} names */
  const mark = (names) => markElements(names.map(({ element }) => element));
  for (const { element, meant, isGold } of all) {
    whilePointedAt(element, (isOn) => {
      mark(all.filter((other) => isOn && areMuchTheSame(meant, other.meant)));
      picture.show({ blocks, meant: isOn ? meant : [] }, isGold);
    });
  }
  const caption = html("div", {}, html("strong", {}, "Target"), html("span.quiet", {}, ` · ${target.length} blocks`));
  return [
    html(
      "aside",
      {},
      target.length
        ? [picture.element, caption]
        : html("div.quiet", {}, "The target is unknown without the game logs."),
      commonNouns(byPair, mark),
      all.length > 0 && key(byPair.filter((names) => names.length).length > 1),
    ),
    html("div.pairs", {}, ...columns.map(({ element }) => element)),
  ];
}

/** @type {Mount<PactsProperties>} */
export function mount(container) {
  const root = html("div.pacts");
  container.append(html("div.mdcr", {}, root));
  const isNew = changes();
  return (properties) => {
    if (isNew(JSON.stringify(properties))) fill(root, sideBySide(properties));
  };
}
