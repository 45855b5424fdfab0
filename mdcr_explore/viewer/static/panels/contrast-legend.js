// The legend's entries for a gold antecedent and a predicted one: their words, and whose blocks are outlined.

import { html } from "../dom.js";
import { cubesOf, WHOLE_IMAGE } from "../scene/geometry.js";
import { penSwatch, swatch } from "../scene/pens.js";
import { LINK_KINDS } from "../transcript/links.js";
import { markedName } from "../wording.js";
import { markSample } from "./mark-samples.js";
import { goldAntecedentPen } from "./stage-scene.js";

/** @import { Side } from "../state/contrast.js" */
/** @import { Session } from "../state/session.js" */

/** @param {Session} session */
export function contrastEntries(session) {
  const { shot, moment, linkRuns } = session;
  const { contrast, camera, pose } = shot;
  if (!contrast || !linkRuns.length) return [];
  const [{ slot, run }] = linkRuns;
  const antecedent = contrast.kind === "identity" ? "antecedent" : `${LINK_KINDS[contrast.kind].short} antecedent`;

  /** @type {(sample: SVGElement, name: string, side: Side) => HTMLElement} */
  function entry(sample, name, { antecedents, blocks, removed, unplaced }) {
    const words = antecedents.map(({ mention }) => `“${mention.text}”`).join(" + ");
    const sources = [...new Set(antecedents.map(({ source }) => source))].join("; ");
    const unseen = camera === "eye" ? blocks.length - cubesOf(pose, blocks, WHOLE_IMAGE).length : 0;
    const remarks = [
      removed.length && `${removed.length} since removed`,
      unplaced.length && `${unplaced.length} not yet placed`,
    ].filter(Boolean);
    if (!blocks.length) sample.style.visibility = "hidden";
    return html(
      "div.entry.antecedent",
      {},
      sample,
      html("span.run-name", { title: name }, name),
      words ? html("strong", { title: words }, words) : html("span", {}, `has no ${antecedent}`),
      words && html("span.quiet", {}, sources),
      remarks.length && [markSample("added"), html("span.quiet", {}, remarks.join(", "))],
      unseen && html("span.quiet", { title: "Press C for the overview" }, `· ${unseen} out of view`),
    );
  }
  const predicted = entry(swatch(slot), markedName(run), contrast.predicted);
  if (!moment.showsGold) return [predicted];
  return [
    entry(
      penSwatch(goldAntecedentPen(session)),
      contrast.gold.antecedents.length ? `Gold ${antecedent}` : "Gold",
      contrast.gold,
    ),
    predicted,
  ];
}
