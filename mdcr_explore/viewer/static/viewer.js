// The viewer: one session, its panels, and one paint for each animation frame in which something changed.

import { Autoplay } from "./controls/autoplay.js";
import { Buttons } from "./controls/buttons.js";
import { COMMANDS } from "./controls/commands.js";
import { Keyboard } from "./controls/keyboard.js";
import { Presenter } from "./controls/presenter.js";
import { html } from "./dom.js";
import { Absence } from "./panels/absence.js";
import { Banner } from "./panels/banner.js";
import { Details } from "./panels/details.js";
import { Legend } from "./panels/legend.js";
import { Messages } from "./panels/messages.js";
import { PhraseField } from "./panels/phrase-field.js";
import { Pointing } from "./panels/pointing.js";
import { Stage } from "./panels/stage.js";
import { Toolbar } from "./panels/toolbar.js";
import { Transcript } from "./panels/transcript.js";
import { Transport } from "./panels/transport.js";
import { Session } from "./state/session.js";

/** @import { Command } from "./controls/commands.js" */
/** @import { Host } from "./host.js" */

export class Viewer {
  /** @type {number | null} */
  #paintRequest = null;
  /**
   * By group, the commands that the host has added.
   * @type {Record<string, Record<string, Command>>}
   */
  addedCommands = {};
  #messages;
  /** @type {{ render(): void }[]} */
  #parts;

  /**
   * Fills the host's container, and opens the view that the host's address holds.
   * @param {Host} host
   */
  constructor(host) {
    const { container, source, address, shelf, signal } = host;
    this.root = html("div.mdcr.mdcr-viewer");
    const session = new Session(source, address, () => this.#requestPaint(signal), shelf);
    this.session = session;
    this.keyboard = new Keyboard(this, COMMANDS, host);
    this.autoplay = new Autoplay(session, signal);
    this.presenter = new Presenter(session, this.root, host);
    // A step would remove the text field, and the rest of the typing would be taken as commands.
    this.keyboard.onTyping(() => this.autoplay.stop());

    const buttons = new Buttons(this);
    this.buttons = buttons;
    this.toolbar = new Toolbar(session, buttons.make);
    this.details = new Details(session);
    this.transcript = new Transcript(session, buttons.make);
    this.pointing = new Pointing(this);
    this.phraseField = new PhraseField(this, buttons.make);
    const panels = [
      this.toolbar,
      new Banner(session, buttons.make),
      new Absence(session),
      this.pointing,
      this.phraseField,
      new Stage(this, buttons.make, signal),
      new Legend(session),
      new Transport(session, buttons.make, this.autoplay),
      this.details,
      // The transcript measures its words, so it comes last: the page is then laid out only once.
      this.transcript,
    ];
    this.#parts = [this.presenter, this.autoplay, buttons, ...panels];
    this.#messages = new Messages(session);
    this.layout = html(
      "div.layout",
      { hidden: true },
      panels.map((panel) => panel.element),
    );
    this.root.append(this.layout, this.#messages.element);
    container.append(this.root);
    signal.addEventListener("abort", () => this.root.remove());
    session.start();
  }

  /** @type {(group: string, commands: Record<string, Command>) => void} */
  addCommands(group, commands) {
    this.addedCommands[group] = { ...this.addedCommands[group], ...commands };
    this.keyboard.add(commands);
  }

  /** @param {{ render(): void }[]} parts They render first, since they may change the room that the panels have. */
  addParts(...parts) {
    this.#parts.unshift(...parts);
    this.session.changed();
  }

  /** @param {AbortSignal} signal */
  #requestPaint(signal) {
    this.#paintRequest ??= requestAnimationFrame(() => {
      this.#paintRequest = null;
      if (!signal.aborted) this.keyboard.keepingFocus(() => this.#paint());
    });
  }

  #paint() {
    this.#messages.render();
    if (!this.session.isReady) return;
    const { view, absence, runs, boxRuns } = this.session;
    this.layout.hidden = false;
    this.layout.classList.toggle("absent", Boolean(absence));
    this.layout.classList.toggle("comparing", runs.length > 1);
    this.layout.classList.toggle("linking", runs.length > boxRuns.length);
    this.layout.classList.toggle("with-discourse", this.session.discourse !== null);
    Object.assign(this.root.dataset, {
      dialogue: absence ? "" : view.id,
      step: view.step,
      mention: view.mention ?? "",
    });
    for (const part of this.#parts) part.render();
  }
}
