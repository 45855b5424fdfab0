// Cards for the app's other pages.

import { cardElement } from "../cards/card.js";
import { linkCardElement } from "../cards/link-card.js";
import { httpSource, httpWriter } from "../data/http.js";
import { fill, html } from "../dom.js";
import { cardFragment } from "../state/cases.js";

/** @import { Card, CardsProperties, LinkCard } from "../data/payloads.js" */
/** @import { Writer } from "../data/source.js" */
/** @import { Mount } from "./component.js" */

/** @typedef {{ card: Card | LinkCard, element: HTMLElement }} ShownCard */

/**
 * How far each strip was scrolled sideways, by the view of its first card.
 * @type {Map<string | undefined, number>}
 */
const stripOffsets = new Map();

/**
 * A note that changed elsewhere needs a new element, unless the user is typing in the old one.
 * @type {(old: ShownCard, card: Card | LinkCard) => boolean}
 */
function hasOutdatedNote(old, { note }) {
  if (!note || old.element.contains(document.activeElement)) return false;
  return JSON.stringify(note) !== JSON.stringify(old.card.note);
}

/** @type {Mount<CardsProperties>} */
export function mount(container) {
  const root = container.appendChild(html("div.mdcr"));
  /** @type {string | undefined} */
  let firstView;
  /** @type {HTMLElement} */
  const list = root.appendChild(html("div", { onscroll: () => stripOffsets.set(firstView, list.scrollLeft) }));
  /** @type {Map<string, ShownCard>} */
  let shown = new Map();
  let rerunPage = () => {};
  /**
   * The page's filters list the tags, so the page is run again when one changes.
   * @type {Writer}
   */
  const writer = { ...httpWriter, tag: (...change) => httpWriter.tag(...change).finally(() => rerunPage()) };

  return ({ cards, layout, crop, readOnly }, rerun) => {
    rerunPage = rerun;
    const source = { ...httpSource, writer: readOnly ? null : writer };
    // A card that has not changed keeps its element, and with it any note that is being typed.
    shown = new Map(
      cards.map((card, index) => {
        const key = JSON.stringify([index, crop, readOnly, { ...card, note: card.note?.run }]);
        const old = shown.get(key);
        if (old && !hasOutdatedNote(old, card)) return [key, old];
        const own = structuredClone(card);
        const element = "sides" in own ? linkCardElement(own, source) : cardElement(own, source, crop);
        return [key, { card: own, element }];
      }),
    );
    const elements = [...shown.values()].map(({ element }) => element);
    list.className = `cards ${layout}`;
    if (elements.length !== list.children.length) fill(list, elements);
    elements.forEach((element, index) => {
      if (list.children[index] !== element) list.children[index].replaceWith(element);
    });
    for (const { card, element } of shown.values())
      element.classList.toggle("marked", location.hash === cardFragment(card.dialogue, card.mention));
    if (layout === "strip" && firstView !== cards[0]?.view) {
      firstView = cards[0]?.view;
      list.scrollLeft = stripOffsets.get(firstView) ?? 0;
    }
  };
}
