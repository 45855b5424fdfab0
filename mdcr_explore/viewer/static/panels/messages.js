// The session's messages, with a button that dismisses them. They show even if no view could be loaded.

import { changes } from "../changes.js";
import { fill, html } from "../dom.js";
import { closeButton } from "../icons.js";

/** @import { Session } from "../state/session.js" */

export class Messages {
  areNew = changes();

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.element = html("div.messages", { role: "alert" });
  }

  render() {
    const { session } = this;
    if (!this.areNew(...session.messages)) return;
    const dismiss = closeButton("Dismiss", () => session.say());
    fill(this.element, session.messages.length && [html("span", {}, session.messages.join(" ")), dismiss]);
  }
}
