// The searchable list of dialogues. A thumbnail is painted when it scrolls into view.

import { counted, fill, html } from "../dom.js";
import { DEMO_FLAG, flag, UNANNOTATED_FLAG } from "../panels/toolbar.js";
import { sizeCanvas } from "../scene/painter.js";
import { paintThumbnail } from "../scene/thumbnail.js";
import { NOWHERE } from "../state/url.js";
import { openModal, reporting } from "./modal.js";

const THUMBNAIL = [96, 80];
const SORTS = { id: "By id", n_targets: "Most targets", n_links: "Most links", n_utterances: "Longest" };

function choiceOf(entry, choose, isCurrent) {
  const canvas = html("canvas");
  const counts = [
    counted(entry.n_utterances, "utterance"),
    counted(entry.n_mentions, "mention"),
    counted(entry.n_links, "link"),
  ];
  const text = html(
    "span.about",
    {},
    html("strong", {}, entry.dialogue_id),
    html("span.opening", {}, entry.opening),
    html("span.quiet", {}, counts.join(" · ")),
    entry.annotated ? html("span.quiet", {}, counted(entry.n_targets, "grounded mention")) : flag(UNANNOTATED_FLAG),
  );
  const attributes = { type: "button", "aria-current": isCurrent && "true", onclick: () => choose(entry.dialogue_id) };
  const element = html("button.choice", attributes, canvas, text);
  return { entry, canvas, element, haystack: `${entry.dialogue_id} ${entry.opening}`.toLowerCase() };
}

function paintWhenSeen(choices, root) {
  const observer = new IntersectionObserver(
    (sightings) => {
      for (const { target } of sightings.filter((sighting) => sighting.isIntersecting)) {
        observer.unobserve(target);
        sizeCanvas(target, ...THUMBNAIL);
        paintThumbnail(target, JSON.parse(choices.find(({ canvas }) => canvas === target).entry.structure));
      }
    },
    { root, rootMargin: "200px" },
  );
  for (const { canvas } of choices) observer.observe(canvas);
}

function moveFocus(event, list, search) {
  const buttons = [...list.children];
  const across = buttons.filter((button) => button.offsetTop === buttons[0].offsetTop).length;
  const at = buttons.indexOf(event.target);
  const by = { ArrowDown: across, ArrowUp: -across, ArrowRight: 1, ArrowLeft: -1 }[event.key];
  if (event.target === search && event.key === "Enter") buttons[0]?.click();
  else if (event.target === search && event.key === "ArrowDown") buttons[0]?.focus();
  else if (at >= 0 && by) (at + by < 0 ? search : buttons[at + by])?.focus();
  else return;
  event.preventDefault();
}

export function openPicker({ session, root }) {
  let choices = [];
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
    Object.entries(SORTS).map(([value, name]) => html("option", { value }, name)),
  );
  const annotatedOnly = html("input", { type: "checkbox", onchange: show });
  const status = html("span.quiet", { role: "status" });
  const list = html("div.choices");
  const filters = html(
    "div.row",
    {},
    search,
    sort,
    html("label", {}, annotatedOnly, "Annotated only"),
    status,
    session.catalogue.isDemo && flag(DEMO_FLAG),
  );
  const dialog = openModal(root, "picker", "Open a dialogue", filters, list);
  dialog.addEventListener("keydown", (event) => moveFocus(event, list, search));

  function choose(id) {
    dialog.close();
    session.open({ ...session.view, ...NOWHERE, id, camera: null, quiz: "off", tour: null, cases: null }, "push");
  }

  function show() {
    const terms = search.value.toLowerCase().split(/\s+/);
    const shown = choices
      .filter(
        ({ entry, haystack }) =>
          (entry.annotated || !annotatedOnly.checked) && terms.every((term) => haystack.includes(term)),
      )
      .sort((a, b) => (sort.value === "id" ? 0 : b.entry[sort.value] - a.entry[sort.value]));
    fill(
      list,
      shown.map(({ element }) => element),
    );
    status.textContent = `${shown.length} of ${choices.length}`;
    return status.textContent;
  }

  reporting(status, "Loading…", async () => {
    const entries = await session.source.dialogues();
    choices = entries.map((entry) => choiceOf(entry, choose, entry.dialogue_id === session.dialogue.id));
    paintWhenSeen(choices, list);
    return show();
  });
}
