// The part of the export dialog that copies a stretch of dialogue as a LaTeX example.

import { fill, html } from "../dom.js";
import { messageOf } from "../wording.js";
import { copyButton } from "./copy.js";

/** @import { ExamplePreview } from "../data/payloads.js" */
/** @import { Writer } from "../data/source.js" */
/** @import { Child } from "../dom.js" */
/** @import { Session } from "../state/session.js" */

/** @typedef {ExamplePreview["rows"][number]} Row */

/** @type {Record<Row["pieces"][number][0], (text: string) => Child>} */
const PIECES = {
  words: (text) => text,
  focus: (text) => html("b", {}, text),
  actions: (text) => html("i", {}, text),
  open: () => "[",
  close: (index) => ["]", html("sub", {}, index)],
};

/** @param {Row} row */
function rowElements({ speaker, pieces }) {
  const text = pieces.map(([kind, content]) => PIECES[kind](content));
  return [html("span.who", {}, speaker && `${speaker}:`), html("span", {}, text)];
}

/** @param {ExamplePreview} example */
const previewElements = ({ rows, smallPrint }) => [
  html("span", {}, "(1)"),
  html("div.turns", {}, rows.map(rowElements), html("small", {}, smallPrint)),
];

/** @type {(session: Session, writer: Writer) => Child} */
function controlsAndPreview({ dialogue, view, moment }, writer) {
  const mention = moment.selected?.line.step === view.step ? moment.selected.id : null;
  const actions = html("input", { type: "checkbox", checked: true, onchange: () => refresh() });
  const antecedents = html("input", { type: "checkbox", checked: true, onchange: () => refresh() });
  const antecedentsField = html("label", { hidden: true }, antecedents, "distant antecedents");
  const preview = html("div.example-preview", { tabindex: 0, role: "region", "aria-label": "Preview" });
  /** @type {Pick<ExamplePreview, "turns" | "range" | "kept"> | null} The app chooses the first range. */
  let stretch = null;
  let latestRequest = 0;

  const parameters = () => ({
    id: dialogue.id,
    mention,
    step: stretch || mention ? null : view.step,
    first: stretch ? stretch.turns[stretch.range[0]] : null,
    last: stretch ? stretch.turns[stretch.range[1]] : null,
    actions: Number(actions.checked),
    antecedents: Number(antecedents.checked),
  });

  /**
   * The range with one end moved, if it then lies in the dialogue and still holds the mention.
   * @type {(end: 0 | 1, by: number) => [number, number] | null}
   */
  function moved(end, by) {
    if (!stretch) return null;
    const { turns, range, kept } = stretch;
    const [first, last] = end ? [range[0], range[1] + by] : [range[0] + by, range[1]];
    const holdsMention = !kept || (first <= kept[0] && kept[1] <= last);
    return first >= 0 && first <= last && last < turns.length && holdsMention ? [first, last] : null;
  }

  /** @type {(() => void)[]} */
  const updates = [];
  /** @type {(label: string, title: string, end: 0 | 1, by: number) => HTMLElement} */
  function mover(label, title, end, by) {
    const onclick = async () => {
      const range = moved(end, by);
      if (!stretch || !range) return;
      stretch = { ...stretch, range };
      await refresh();
      preview.scrollTop = end * preview.scrollHeight;
    };
    const button = html("button.mover", { type: "button", title, "aria-label": title, onclick }, label);
    // A button that is truly disabled would drop the focus, and the next key would reach the viewer.
    updates.push(() => button.setAttribute("aria-disabled", String(!moved(end, by))));
    return button;
  }

  async function refresh() {
    const request = ++latestRequest;
    try {
      const example = await writer.examplePreview(parameters());
      if (request !== latestRequest) return;
      stretch = example;
      antecedentsField.hidden = !example.hasDistantAntecedents;
      fill(preview, previewElements(example));
      for (const update of updates) update();
    } catch (error) {
      if (request === latestRequest) fill(preview, html("span.problem", {}, messageOf(error)));
    }
  }

  const copy = copyButton("Copy LaTeX", () => writer.example(parameters()));
  copy.classList.add("primary");
  const before = [mover("−", "One turn less before", 0, 1), mover("+", "One turn more before", 0, -1)];
  const after = [mover("−", "One turn less after", 1, -1), mover("+", "One turn more after", 1, 1)];
  refresh();
  return [
    html("div.row", {}, copy, html("span.ends", {}, "turns before", before), html("span.ends", {}, "after", after)),
    html("div.row", {}, html("label", {}, actions, "the Builder’s actions"), antecedentsField),
    preview,
  ];
}

/** @type {(session: Session, writer: Writer) => HTMLElement} */
export function examplePart(session, writer) {
  const content = session.moment.showsGold
    ? controlsAndPreview(session, writer)
    : html("div.quiet", {}, "It would give away the quiz’s answer, so reveal the gold first.");
  return html("div.part.example", {}, html("strong", {}, "These turns as a numbered example (gb4e)"), content);
}
