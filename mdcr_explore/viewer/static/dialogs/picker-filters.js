// The filters of the list of dialogues: by layer, split and structure.

import { fill, html, setText } from "../dom.js";

/** @import { DialogueSummary } from "../data/payloads.js" */

/**
 * @typedef {object} Facet
 * @property {string} name
 * @property {(summary: DialogueSummary) => (string | null | false)[]} valuesOf
 * @property {string[]} order The order of the values that are known beforehand. Any others follow, sorted.
 */

const [REFERENCE, DISCOURSE, PLACEHOLDERS, LOG_ONLY] = ["Reference", "Discourse", "Placeholders", "Log only"];
const NO_SPLIT = "In no split";

/** @type {Facet[]} */
const FACETS = [
  {
    name: "Layer",
    valuesOf: ({ annotated, log_only, has_discourse }) => [
      annotated ? REFERENCE : log_only ? LOG_ONLY : PLACEHOLDERS,
      has_discourse && DISCOURSE,
    ],
    order: [REFERENCE, DISCOURSE, PLACEHOLDERS, LOG_ONLY],
  },
  { name: "Split", valuesOf: ({ split }) => [split ?? NO_SPLIT], order: ["train", "val", "test", NO_SPLIT] },
  { name: "Structure", valuesOf: ({ structure_id }) => [structure_id], order: [] },
];
const NUMBERS_BY_VALUE = new Intl.Collator("en", { numeric: true });

/** @type {(facet: Facet, summaries: DialogueSummary[]) => Map<string, number>} */
function countsOf({ valuesOf }, summaries) {
  const counts = new Map();
  for (const value of summaries.flatMap(valuesOf)) if (value) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

/**
 * The values that some dialogues have and others lack.
 * There are none if each would pick out a single dialogue, as the list itself does that.
 * @type {(facet: Facet, summaries: DialogueSummary[]) => string[]}
 */
function tellingValues(facet, summaries) {
  const { order } = facet;
  const telling = [...countsOf(facet, summaries)].filter(([, count]) => count < summaries.length);
  if (telling.every(([, count]) => count === 1)) return [];
  /** @param {string} value */
  const rank = (value) => (order.includes(value) ? order.indexOf(value) : order.length);
  return telling.map(([value]) => value).sort((a, b) => rank(a) - rank(b) || NUMBERS_BY_VALUE.compare(a, b));
}

export class ListFilters {
  element = html("span.list-filters");
  /** @type {Map<Facet, HTMLSelectElement>} */
  #selects = new Map();
  #chosen;
  #onChange;

  /**
   * @param {Map<string, string>} chosen Each facet's value, by its name. The filters write to it.
   * @param {() => void} onChange
   */
  constructor(chosen, onChange) {
    this.#chosen = chosen;
    this.#onChange = onChange;
  }

  /**
   * Shows the filters that can tell these dialogues apart.
   * @param {DialogueSummary[]} summaries
   */
  offer(summaries) {
    for (const facet of FACETS) {
      const values = tellingValues(facet, summaries);
      // A rebuild may have taken away the value that was chosen.
      if (!values.includes(this.#chosen.get(facet.name) ?? "")) this.#chosen.delete(facet.name);
      if (values.length) this.#selects.set(facet, this.#selectOf(facet.name, values));
    }
    fill(this.element, [...this.#selects.values()]);
  }

  /**
   * Gives each value the number of these dialogues that choosing it would leave.
   * @param {DialogueSummary[]} summaries
   */
  count(summaries) {
    for (const [facet, select] of this.#selects) {
      const left = summaries.filter((summary) => this.passes(summary, facet));
      const counts = countsOf(facet, left);
      select.value = this.#chosen.get(facet.name) ?? "";
      select.classList.toggle("narrowing", select.value !== "");
      for (const option of [...select.options].slice(1)) {
        const count = counts.get(option.value) ?? 0;
        setText(option, `${option.value} (${count})`);
        option.hidden = !count && !option.selected;
      }
    }
  }

  /**
   * @param {DialogueSummary} summary
   * @param {Facet} [ignored]
   */
  passes(summary, ignored) {
    return FACETS.every((facet) => {
      const value = this.#chosen.get(facet.name);
      return !value || facet === ignored || facet.valuesOf(summary).includes(value);
    });
  }

  clear() {
    this.#chosen.clear();
    this.#onChange();
  }

  /** @type {(name: string, values: string[]) => HTMLSelectElement} */
  #selectOf(name, values) {
    const onchange = () => {
      this.#chosen.set(name, select.value);
      this.#onChange();
    };
    const options = values.map((value) => html("option", { value }));
    const any = html("option", { value: "" }, `Any ${name.toLowerCase()}`);
    const select = html("select", { "aria-label": name, onchange }, any, options);
    return select;
  }
}
