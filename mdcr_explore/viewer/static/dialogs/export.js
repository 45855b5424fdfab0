// The dialog that exports the view as a figure, an animation or a self-contained page.

import { fill, html } from "../dom.js";
import { examplePart } from "./example.js";
import { extraOutline, MOST_UTTERANCES, sceneOptions, stretchOf } from "./export-parameters.js";
import { openModal, reporting } from "./modal.js";

/** @import { QueryParameters, Writer } from "../data/source.js" */
/** @import { Child } from "../dom.js" */
/** @import { Session } from "../state/session.js" */
/** @import { Viewer } from "../viewer.js" */

/** @typedef {Parameters<Writer["exported"]>[0]} ExportKind */
/** @typedef {(label: string, kind: ExportKind, parameters: () => QueryParameters) => HTMLElement} DownloadButton */
/** @typedef {(session: Session, download: DownloadButton) => HTMLElement} Part */

const GIF_STEPS = 8;
/** @type {(value: number, max: number) => HTMLInputElement} */
const numberField = (value, max) => html("input", { type: "number", min: 0, max, value, required: true });

/** @param {File} file */
function saveAs(file) {
  const href = URL.createObjectURL(file);
  html("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {(title: string, ...content: Child[]) => HTMLElement} */
const part = (title, ...content) => html("div.part", {}, html("strong", {}, title), content);

/** @type {Part} */
function figurePart(session, download) {
  const { view, moment, shot } = session;
  // A correction's figure ends on a later line than the current one, whose links would be beside the point.
  const lacksLinks = session.hidesLinks || session.dialogue.isLogOnly || (moment.played && view.links !== "all");
  const links = lacksLinks ? "none" : view.links;
  const { step, count } = stretchOf(session);
  const utterances = numberField(count, MOST_UTTERANCES);
  const actions = html("input", { type: "checkbox", checked: Boolean(moment.played) });
  /** @type {(format: string) => () => QueryParameters} */
  const parameters = (format) => () => ({
    ...sceneOptions(session),
    step,
    action: moment.played ? null : view.action,
    frame: moment.frame,
    quiz: moment.quiz,
    mention: moment.focus?.id ?? null,
    selected: Number(Boolean(moment.selected)),
    block: view.block,
    links,
    picture: view.picture,
    camera: shot.camera === "eye" ? null : shot.pose.join("_"),
    zoom: shot.zoom,
    fade: Number(Boolean(moment.selected || view.block)),
    off_target: shot.offTarget,
    ...extraOutline(session),
    format,
    utterances: utterances.value,
    actions: Number(actions.checked),
  });
  return part(
    "This case as a figure",
    html(
      "div.row",
      {},
      ["svg", "png", "pdf"].map((format) => download(format.toUpperCase(), "figure", parameters(format))),
      html("label", {}, "with", utterances, links === "none" ? "utterances" : "utterances and their links"),
    ),
    html("div.row", {}, html("label", {}, actions, "and the Builder’s actions between and after them")),
    html("div.quiet", {}, "It leaves out the target’s inset, the blocks still to build and the dots on new blocks."),
  );
}

/** @type {Part} */
function gifPart(session, download) {
  const { dialogue, view, moment } = session;
  const first = numberField(Math.max(0, view.step + 1 - GIF_STEPS), dialogue.lastStep);
  // At the first step the animation looks ahead, unless that would answer a quiz.
  const looksAhead = view.step === 0 && moment.showsGold;
  const last = numberField(looksAhead ? Math.min(GIF_STEPS - 1, dialogue.lastStep) : view.step, dialogue.lastStep);
  const parameters = () => ({ ...sceneOptions(session), first: first.value, last: last.value });
  return part(
    "A stretch of dialogue, animated",
    html(
      "div.row",
      {},
      download("GIF", "gif", parameters),
      html("label", {}, "from step", first),
      html("label", {}, "to", last),
    ),
    html("div.quiet", {}, "A GIF is drawn from the Builder’s eye, whichever camera is on show."),
  );
}

/** @type {Part} */
function pagePart(session, download) {
  const { catalogue, dialogue, view, runs, source } = session;
  /** @param {string} id */
  const option = (id) => html("option", { value: id, selected: id === dialogue.id }, id);
  const chosen = html("select", { multiple: true, size: 4, "aria-label": "Dialogues" }, option(dialogue.id));
  source.dialogues().then(
    (entries) =>
      fill(
        chosen,
        option(dialogue.id),
        entries.map((each) => each.dialogue_id !== dialogue.id && option(each.dialogue_id)),
      ),
    () => {},
  );
  const screenshots = html("input", { type: "checkbox" });
  const allRuns = html("input", { type: "checkbox" });
  // The empty name keeps the parameter when no run is on show. Without the parameter, all runs are exported.
  const options = () => ({ screenshots: Number(screenshots.checked), run: allRuns.checked ? null : ["", ...runs] });
  const ofDialogues = () => {
    const id = [...chosen.selectedOptions].map(({ value }) => value);
    return { id, start: id.includes(dialogue.id) ? session.bookmarkQuery() : null, ...options() };
  };
  return part(
    "This viewer as one file that needs no network",
    chosen,
    html(
      "div.row",
      {},
      download("HTML", "html", ofDialogues),
      view.tour && download("HTML of the tour", "html", () => ({ tour: view.tour, ...options() })),
      html("label", {}, allRuns, "all runs"),
      Object.keys(dialogue.screenshots).length && html("label", {}, screenshots, "screenshots"),
    ),
    html("div.quiet", {}, catalogue.reminder),
  );
}

/** @param {Viewer} viewer */
export function openExport({ session, root }) {
  const { writer } = session;
  if (!writer) return;
  const status = html("div", { role: "status" });
  /** @type {DownloadButton} */
  const download = (label, kind, parameters) => {
    const onclick = () =>
      reporting(status, "Making the file…", async () => {
        const file = await writer.exported(kind, parameters());
        saveAs(file);
        return `Saved ${file.name}.`;
      });
    return html("button.primary", { type: "button", onclick }, label);
  };
  openModal(
    root,
    "export",
    "Export",
    examplePart(session, writer),
    [figurePart, gifPart, pagePart].map((make) => make(session, download)),
    status,
  );
}
