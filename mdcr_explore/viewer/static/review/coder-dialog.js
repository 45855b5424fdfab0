// Asks who is reviewing, and whether blind. The browser remembers the name.

import { openModal, reporting } from "../dialogs/modal.js";
import { html } from "../dom.js";
import { NOT_REVIEWING } from "../state/view.js";
import { serverFor } from "./server.js";

/** @import { Session } from "../state/session.js" */
/** @import { Viewer } from "../viewer.js" */

const STORED_AS = "mdcr coder";

/** A browser may refuse storage, and then the name is asked for each time. */
function rememberedCoder() {
  try {
    return localStorage.getItem(STORED_AS);
  } catch {
    return null;
  }
}

/** @param {string} coder */
export function remember(coder) {
  try {
    localStorage.setItem(STORED_AS, coder);
  } catch {}
}

/** @type {(session: Session, coder: string, blind: "0" | "1") => Promise<void>} */
function start(session, coder, blind) {
  const { view, moment } = session;
  // The mention in focus is a target, which a blind coder must not be led to.
  const mention = view.mention ?? (blind === "1" || view.queue ? null : (moment.focus?.id ?? null));
  const isAskedFor = !view.coder && (view.queue || view.blind === "1" || view.review === "1");
  const working = {
    coder,
    blind,
    review: "0",
    mention,
    present: "0",
    quiz: "off",
    phrase: null,
    tour: null,
    stop: null,
  };
  return session.open({ ...view, .../** @type {typeof view} */ (working) }, isAskedFor ? "replace" : "push");
}

/**
 * Stops reviewing, and keeps the coder's gold on show.
 * @param {Session} session
 */
export async function stop(session) {
  // Until their first change is saved, the app knows no such coder.
  await session.review?.ledger.settled();
  const { correction } = await session.source.catalogue().catch(() => session.catalogue);
  await session.open({ ...session.view, ...NOT_REVIEWING, gold: correction?.coder ?? null }, "push");
}

/** @param {Viewer} viewer */
export function startOrAsk(viewer) {
  const coder = rememberedCoder();
  if (coder) start(viewer.session, coder, viewer.session.view.blind);
  else askForCoder(viewer);
}

/** @param {Viewer} viewer */
export function askForCoder({ session, root }) {
  const { view, catalogue } = session;
  const coders = html(
    "datalist",
    { id: "mdcr-coders" },
    catalogue.coders?.map((value) => html("option", { value })),
  );
  const name = html("input", {
    value: view.coder,
    list: coders.id,
    required: true,
    autofocus: true,
    autocomplete: "off",
  });
  const blind = html("input", { type: "checkbox", checked: view.blind === "1" });
  const status = html("span", { role: "status" });
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    const coder = name.value.trim();
    reporting(status, "", async () => {
      // The app refuses a name that cannot be used.
      await serverFor(coder, true).sheet(view.id);
      if (dialog.open) start(session, coder, blind.checked ? "1" : "0");
      dialog.close();
      return "";
    });
  }
  function onclick() {
    dialog.close();
    stop(session);
  }
  const form = html(
    "form",
    { onsubmit },
    html("div.quiet", {}, "Your decisions are kept under your name. The published gold never changes."),
    html("label.field", {}, "Coder’s name", name, coders),
    html("label", {}, blind, "Code blind: hide gold, runs and suggestions"),
    html(
      "div.row",
      {},
      html("button.primary", {}, "Review"),
      (view.coder || view.blind === "1") && html("button", { type: "button", onclick }, "Stop reviewing"),
      status,
    ),
  );
  const dialog = openModal(root, "coder", "Who is reviewing?", form);
}
