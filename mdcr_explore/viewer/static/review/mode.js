// Review mode: keeps one `Review` for whoever the view names, and its panels and keys.

import { changes } from "../changes.js";
import { html } from "../dom.js";
import { askForCoder, remember, startOrAsk, stop } from "./coder-dialog.js";
import { choosingCommands, reviewCommands } from "./commands.js";
import { ReviewPanel } from "./panel.js";
import { QueueBanner } from "./queue-banner.js";
import { Review } from "./review.js";
import { serverFor } from "./server.js";

/** @import { Shelf } from "../host.js" */
/** @import { Viewer } from "../viewer.js" */
/** @import { Desk } from "./commands.js" */
/** @import { Ledger } from "./ledger.js" */

export class ReviewMode {
  /**
   * Null until somebody starts reviewing.
   * @type {(Desk & { panel?: ReviewPanel, banner?: QueueBanner }) | null}
   */
  #desk = null;
  /**
   * Every coder's ledger is kept, as an earlier one may still be saving.
   * @type {Ledger[]}
   */
  #ledgers = [];
  #isNewCoder = changes();
  #isNewCatalogue = changes();
  #isNewSheet = changes();
  #viewer;
  #shelf;

  /** @type {(viewer: Viewer, shelf: Shelf, signal: AbortSignal) => Promise<ReviewMode>} */
  static async addTo(viewer, shelf, signal) {
    const link = html("link", { rel: "stylesheet", href: new URL("../review.css", import.meta.url).href });
    await new Promise((onload, onerror) => document.head.append(Object.assign(link, { onload, onerror })));
    signal.addEventListener("abort", () => link.remove());
    const mode = new ReviewMode(viewer, shelf, signal);
    viewer.addParts(mode);
    return mode;
  }

  /**
   * @param {Viewer} viewer
   * @param {Shelf} shelf
   * @param {AbortSignal} signal
   */
  constructor(viewer, shelf, signal) {
    this.#viewer = viewer;
    this.#shelf = shelf;
    const { session } = viewer;
    const leave = () => {
      this.#desk?.panel?.saveTyping();
      for (const ledger of this.#ledgers) ledger.sendAllNow();
    };
    addEventListener("pagehide", leave, { signal });
    signal.addEventListener("abort", leave);
    addEventListener(
      "beforeunload",
      (event) => this.#ledgers.some((each) => each.isStalled && each.isSaving) && event.preventDefault(),
      { signal },
    );
    addEventListener("focus", () => session.view.coder && this.#desk?.review.ledger.read(session.dialogue.id), {
      signal,
    });
  }

  /** One stray key must not show a blind coder the gold, so they are asked first. */
  toggle() {
    const viewer = this.#viewer;
    const { coder, blind } = viewer.session.view;
    if (viewer.root.querySelector("dialog[open]")) return;
    if (blind === "1") askForCoder(viewer);
    else if (coder) stop(viewer.session);
    else startOrAsk(viewer);
  }

  /** @param {Review} review */
  #start(review) {
    const viewer = this.#viewer;
    this.#desk?.panel?.saveTyping();
    this.#ledgers.push(review.ledger);
    if (this.#desk) {
      this.#desk.review = review;
      return;
    }
    this.#desk = { review, focus: (field) => desk.panel?.focus(field) };
    const desk = this.#desk;
    const commands = reviewCommands(desk);
    viewer.addCommands("Review", commands);
    viewer.addCommands("Choosing", choosingCommands(desk));
    desk.panel = new ReviewPanel(viewer, desk, commands);
    desk.banner = new QueueBanner(viewer, desk, commands);
  }

  render() {
    const viewer = this.#viewer;
    const { session } = viewer;
    const { coder, blind, queue, review: asked } = session.view;
    if (this.#isNewCoder(coder, blind, asked)) {
      if (coder) this.#start(new Review(session, serverFor(coder, blind === "1"), this.#shelf));
      else if (queue || blind === "1" || asked === "1") startOrAsk(viewer);
    }
    if (!this.#desk) return;
    const { review, panel, banner } = this.#desk;
    session.review = coder ? review : null;
    if (coder) {
      review.follow();
      const { sheet, ledger } = review;
      // A rebuild may have flagged a decision.
      if (this.#isNewCatalogue(session.catalogue.version) && sheet) ledger.read(sheet.dialogue);
      if (sheet && this.#isNewSheet(review)) remember(coder);
      if (sheet && JSON.stringify(sheet.codes) !== JSON.stringify(session.dialogue.codes))
        session.dialogue.codes = sheet.codes;
    }
    panel?.render();
    banner?.render();
  }
}
