// What stands above the panels when there is cause: a message, a tour's caption, or the place in a case list.

import { changes, fill, html } from "../dom.js";
import { icon } from "../icons.js";
import { caseIndex } from "../state/trail.js";

export class Banner {
  isNewTrail = changes();
  areNewMessages = changes();

  constructor(session, button) {
    this.session = session;
    this.messages = html("div.messages", { role: "alert" });
    this.text = html("div.trail-text");
    const leave = () => session.open({ ...session.view, tour: null, cases: null }, "push");
    this.element = html(
      "div.trail",
      { hidden: true },
      button("previousInTrail", { icon: "previous" }),
      button("nextInTrail", { icon: "next" }),
      this.text,
      html("button", { type: "button", title: "Leave", "aria-label": "Leave", onclick: leave }, icon("close")),
    );
  }

  renderMessages() {
    const { session } = this;
    if (!this.areNewMessages(...session.messages)) return;
    const dismiss = html(
      "button",
      { type: "button", "aria-label": "Dismiss", onclick: () => session.say() },
      icon("close"),
    );
    fill(this.messages, session.messages.length && [html("span", {}, session.messages.join(" ")), dismiss]);
  }

  render() {
    const { view, tour, cases } = this.session;
    const index = cases?.items ? caseIndex(this.session) : null;
    if (!this.isNewTrail(tour, view.stop, cases, index)) return;
    this.element.hidden = !tour && !cases;
    if (view.tour) {
      const place = html("span.place", {}, `${tour.name} · ${view.stop} of ${tour.stops.length}`);
      fill(this.text, place, html("span.caption", {}, tour.stops[view.stop - 1].caption));
    } else if (cases) {
      const total = cases.items?.length;
      const place = index === null ? "Case list" : index < 0 ? `${total} cases` : `Case ${index + 1} of ${total}`;
      const back = { href: `errors?${new URLSearchParams(cases.query)}`, "data-app-link": true };
      fill(this.text, html("span.place", {}, place), html("a", back, "Back to the error gallery"));
    }
  }
}
