// Cards for the app's other pages.

import { cardElement } from "../cards/card.js";
import { httpSource } from "../data/http.js";
import { fill, html } from "../dom.js";

export function mount(host) {
  const root = host.appendChild(html("div.mdcr"));
  const list = root.appendChild(html("div"));
  let shown = new Map();
  let rerunPage;
  // The page's filters list the tags, so it must hear of a new one.
  const source = { ...httpSource, tag: (...change) => httpSource.tag(...change).finally(() => rerunPage()) };

  return ({ cards, layout, ...options }, rerun) => {
    rerunPage = rerun;
    // A card that has not changed keeps its element, and with it any note that is being typed.
    const keyOf = (card, index) => JSON.stringify([index, options, { ...card, note: card.note?.run }]);
    const isStale = (old, { note }) =>
      note && !old.element.contains(document.activeElement) && JSON.stringify(note) !== JSON.stringify(old.card.note);
    const wanted = cards.map((card, index) => {
      const old = shown.get(keyOf(card, index));
      const own = structuredClone(card);
      return [
        keyOf(card, index),
        old && !isStale(old, card) ? old : { card: own, element: cardElement(own, source, options) },
      ];
    });
    shown = new Map(wanted);
    const elements = wanted.map(([, { element }]) => element);
    list.className = `cards ${layout}`;
    if (elements.length !== list.children.length) fill(list, elements);
    elements.forEach((element, index) => {
      if (list.children[index] !== element) list.children[index].replaceWith(element);
    });
  };
}
