// The button and the key that start reviewing. The rest of this folder is loaded only when it is wanted.

/** @import { Command } from "../controls/commands.js" */
/** @import { Shelf } from "../host.js" */
/** @import { Viewer } from "../viewer.js" */
/** @import { ReviewMode } from "./mode.js" */

export class Launcher {
  /** @type {Promise<ReviewMode | void> | null} */
  #loading = null;
  #viewer;
  #shelf;
  #signal;

  /**
   * @param {Viewer} viewer
   * @param {Shelf} shelf
   * @param {AbortSignal} signal
   */
  constructor(viewer, shelf, signal) {
    this.#viewer = viewer;
    this.#shelf = shelf;
    this.#signal = signal;
    /** @type {Command} */
    const review = {
      keys: ["i"],
      title: "Review: correct the gold, and code",
      label: ({ session: { view } }) => (view.blind === "1" ? "Coding blind" : view.coder ? "Reviewing" : "Review"),
      isOn: ({ session: { view } }) => view.coder !== null || view.blind === "1",
      isOffered: ({ session }) => !session.catalogue.readOnly && !session.absence && session.view.present === "0",
      perform: async () => (await this.#load())?.toggle(),
    };
    viewer.addCommands("Mentions", { review });
    viewer.toolbar.element
      .querySelector("[data-command=bookmark]")
      ?.before(viewer.buttons.makeFor("review", review, { text: true }));
  }

  #load() {
    const viewer = this.#viewer;
    this.#loading ??= import("./mode.js")
      .then(({ ReviewMode }) => ReviewMode.addTo(viewer, this.#shelf, this.#signal))
      .catch(() => viewer.session.say("Reviewing did not load. Reload the page to try again."));
    return this.#loading;
  }

  render() {
    const { coder, queue, blind, review } = this.#viewer.session.view;
    if (coder || queue || blind === "1" || review === "1") this.#load();
  }
}
