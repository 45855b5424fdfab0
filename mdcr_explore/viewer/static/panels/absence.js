// Stands in for a tour's stop whose dialogue or mention is missing.

import { html, setText } from "../dom.js";

/** @import { Session } from "../state/session.js" */

export class Absence {
  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.cause = html("span");
    const heading = html("strong", {}, "This stop cannot be shown");
    this.element = html("div.absence", { role: "status", hidden: true }, heading, this.cause);
  }

  render() {
    const { absence } = this.session;
    this.element.hidden = !absence;
    setText(this.cause, absence ?? "");
  }
}
