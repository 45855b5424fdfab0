// The hits of the Search page.

import { hitCard } from "../cards/hit-card.js";
import { changes } from "../changes.js";
import { fill, html } from "../dom.js";

/** @import { HitsProperties } from "../data/payloads.js" */
/** @import { Mount } from "./component.js" */

/** @type {Mount<HitsProperties>} */
export function mount(container) {
  const list = html("div.cards.hits");
  container.append(html("div.mdcr", {}, list));
  const isNew = changes();

  return (properties) => {
    // A rerun that finds the same hits keeps their elements, and with them their scenes and the focus.
    if (!isNew(JSON.stringify(properties))) return;
    fill(
      list,
      properties.cards.map((card) => hitCard(card, properties.readOnly)),
    );
  };
}
