// The viewer: one session, its panels, and one paint for each frame in which something changed.

import { Autoplay } from "./controls/autoplay.js";
import { Buttons } from "./controls/buttons.js";
import { COMMANDS } from "./controls/commands.js";
import { listenToKeys } from "./controls/keyboard.js";
import { Presenter } from "./controls/presenter.js";
import { html } from "./dom.js";
import { Banner } from "./panels/banner.js";
import { Details } from "./panels/details.js";
import { Legend } from "./panels/legend.js";
import { Stage } from "./panels/stage.js";
import { Toolbar } from "./panels/toolbar.js";
import { Transcript } from "./panels/transcript.js";
import { Transport } from "./panels/transport.js";
import { Session } from "./state/session.js";

export class Viewer {
  frameRequest = null;

  /** Fills `host`, reads through `source`, and lets go of the page when `signal` aborts. */
  constructor(host, source, signal) {
    this.host = host;
    this.root = html("div.mdcr.mdcr-viewer");
    this.session = new Session(source, () => this.#requestPaint(signal), signal);
    this.autoplay = new Autoplay(this.session, signal);
    this.presenter = new Presenter(this, signal);

    const buttons = new Buttons(this);
    const panels = [Toolbar, Banner, Stage, Legend, Transport, Details, Transcript].map(
      (Panel) => new Panel(this.session, buttons.make, this.autoplay),
    );
    this.banner = panels[1];
    // The transcript measures its words, so it comes last: the page is then laid out only once.
    this.parts = [this.presenter, this.autoplay, buttons, ...panels];
    this.layout = html(
      "div.layout",
      { hidden: true },
      panels.map((panel) => panel.element),
    );
    this.root.append(this.layout, this.banner.messages);
    host.append(this.root);

    listenToKeys(this, COMMANDS, signal);
    signal.addEventListener("abort", () => this.root.remove());
  }

  #requestPaint(signal) {
    this.frameRequest ??= requestAnimationFrame(() => {
      this.frameRequest = null;
      if (!signal.aborted) this.#paint();
    });
  }

  #paint() {
    const { view } = this.session;
    this.banner.renderMessages();
    if (!view) return;
    this.layout.hidden = false;
    Object.assign(this.root.dataset, { dialogue: view.id, step: view.step, mention: view.mention ?? "" });
    for (const part of this.parts) part.render();
  }
}
