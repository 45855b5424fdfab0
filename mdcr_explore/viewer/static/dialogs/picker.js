// The searchable list of dialogues. A thumbnail is painted when it scrolls into view.

import { fill, html } from "../dom.js";
import { demoFlag, unannotatedFlag } from "../flags.js";
import { sizeCanvas } from "../scene/ink.js";
import { paintThumbnail } from "../scene/thumbnail.js";
import { NOWHERE } from "../state/view.js";
import { counted } from "../wording.js";
import { openModal, reporting } from "./modal.js";
import { ListFilters } from "./picker-filters.js";

/** @import { DialogueSummary } from "../data/payloads.js" */
/** @import { Session } from "../state/session.js" */
/** @import { View } from "../state/view.js" */
/** @import { Viewer } from "../viewer.js" */

/** @typedef {{ summary: DialogueSummary, canvas: HTMLCanvasElement, element: HTMLElement, haystack: string }} Choice */

const THUMBNAIL_WIDTH = 96;
const THUMBNAIL_HEIGHT = 80;
/** @type {{ name: string, size: (summary: DialogueSummary) => number, tellsOfGold?: boolean }[]} */
const ORDERS = [
  { name: "Corpus order", size: () => 0 },
  { name: "Most targets", size: (summary) => summary.n_targets ?? 0, tellsOfGold: true },
  { name: "Most links", size: (summary) => summary.n_links },
  { name: "Longest", size: (summary) => summary.n_utterances },
];

/**
 * The filters are kept when the list is closed, so that one can go through the dialogues of a structure.
 * @type {WeakMap<Session, Map<string, string>>}
 */
const chosenFilters = new WeakMap();

/** @type {(summary: DialogueSummary, choose: (id: string) => void, view: View) => Choice} */
function choiceOf(summary, choose, { id }) {
  const canvas = html("canvas");
  const ofReference = [counted(summary.n_mentions, "mention"), counted(summary.n_links, "link")];
  const ofLog = summary.split ? [`${summary.split} split`] : [];
  const counts = [counted(summary.n_utterances, "utterance"), ...(summary.log_only ? ofLog : ofReference)];
  const text = html(
    "span.about",
    {},
    html("strong", {}, summary.dialogue_id),
    html("span.opening", {}, summary.opening),
    html("span.quiet", {}, counts.join(" · ")),
    summary.annotated
      ? summary.n_targets !== null && html("span.quiet", {}, counted(summary.n_targets, "grounded mention"))
      : unannotatedFlag(summary.log_only),
  );
  const attributes = {
    type: "button",
    "data-log-only": summary.log_only,
    "aria-current": summary.dialogue_id === id && "true",
    onclick: () => choose(summary.dialogue_id),
  };
  const element = html("button.choice", attributes, canvas, text);
  return { summary, canvas, element, haystack: `${summary.dialogue_id} ${summary.opening}`.toLowerCase() };
}

/** @type {(choices: Choice[], root: Element) => void} */
function paintWhenSeen(choices, root) {
  const observer = new IntersectionObserver(
    (sightings) => {
      const seen = new Set(sightings.filter((sighting) => sighting.isIntersecting).map(({ target }) => target));
      for (const { element, canvas, summary } of choices.filter((choice) => seen.has(choice.element))) {
        observer.unobserve(element);
        sizeCanvas(canvas, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
        paintThumbnail(canvas, JSON.parse(summary.structure));
      }
    },
    { root, rootMargin: "200px" },
  );
  for (const { element } of choices) observer.observe(element);
}

/** @type {(event: KeyboardEvent, list: HTMLElement, search: HTMLElement) => void} */
function moveFocus(event, list, search) {
  const buttons = [...list.querySelectorAll("button")];
  const across = buttons.filter((button) => button.offsetTop === buttons[0].offsetTop).length;
  const at = event.target instanceof HTMLButtonElement ? buttons.indexOf(event.target) : -1;
  const by = { ArrowDown: across, ArrowUp: -across, ArrowRight: 1, ArrowLeft: -1 }[event.key];
  if (event.target === search && event.key === "Enter") buttons[0]?.click();
  else if (event.target === search && event.key === "ArrowDown") buttons[0]?.focus();
  else if (at >= 0 && by) (at + by < 0 ? search : buttons[at + by])?.focus();
  else return;
  event.preventDefault();
}

/** @param {Viewer} viewer */
export function openPicker({ session, root }) {
  /** @type {Choice[]} */
  let choices = [];
  const orders = ORDERS.filter((order) => session.view.blind === "0" || !order.tellsOfGold);
  const search = html("input", {
    type: "search",
    autofocus: true,
    placeholder: "Search ids and opening words",
    "aria-label": "Search dialogues",
    oninput: show,
  });
  const sort = html(
    "select",
    { "aria-label": "Order", onchange: show },
    orders.map(({ name }) => html("option", {}, name)),
  );
  const chosen = chosenFilters.get(session) ?? new Map();
  chosenFilters.set(session, chosen);
  const filters = new ListFilters(chosen, show);
  const status = html("span.quiet", { role: "status" });
  const list = html("div.choices");
  const controls = html("div.row", {}, search, filters.element, sort, status, session.catalogue.isDemo && demoFlag());
  const dialog = openModal(root, "picker", "Open a dialogue", controls, list);
  dialog.addEventListener("keydown", (event) => moveFocus(event, list, search));

  /** @param {string} id */
  function choose(id) {
    dialog.close();
    const { view, usualCamera: camera } = session;
    session.open({ ...view, ...NOWHERE, id, camera, quiz: "off", phrase: null, tour: null, cases: null }, "push");
  }

  /** @param {number} hidden How many dialogues only the filters keep out. */
  function nothingShown(hidden) {
    const onclick = () => {
      filters.clear();
      search.focus();
    };
    return html(
      "div.nothing.quiet",
      {},
      hidden ? `The filters hide ${counted(hidden, "dialogue")}.` : "No id or opening has these words.",
      hidden && html("button.primary", { type: "button", onclick }, "Clear the filters"),
    );
  }

  /** @returns {string} */
  function show() {
    const terms = search.value.toLowerCase().split(/\s+/);
    const { size } = orders[sort.selectedIndex];
    const found = choices.filter(({ haystack }) => terms.every((term) => haystack.includes(term)));
    const shown = found.filter(({ summary }) => filters.passes(summary));
    filters.count(found.map(({ summary }) => summary));
    shown.sort((a, b) => size(b.summary) - size(a.summary));
    fill(list, shown.length ? shown.map(({ element }) => element) : choices.length && nothingShown(found.length));
    list.scrollTop = 0;
    status.textContent = `${shown.length} of ${choices.length}`;
    return status.textContent;
  }

  reporting(status, "Loading…", async () => {
    const summaries = await session.source.dialogues();
    choices = summaries.map((summary) => choiceOf(summary, choose, session.view));
    filters.offer(summaries);
    paintWhenSeen(choices, list);
    return show();
  });
}
