// The strip above the panels that shows a tour's caption, or the place in a case list.

import { changes } from "../changes.js";
import { fill, html } from "../dom.js";
import { closeButton } from "../icons.js";

/** @import { MakeButton } from "../controls/buttons.js" */
/** @import { Session } from "../state/session.js" */

/** A caption with more characters than this is presented in smaller type. */
const LONG_CAPTION = 200;

export class Banner {
  isNewTrail = changes();

  /**
   * @param {Session} session
   * @param {MakeButton} button
   */
  constructor(session, button) {
    this.session = session;
    this.text = html("div.trail-text", { tabindex: 0 });
    const leave = () => session.open({ ...session.view, tour: null, cases: null }, "push");
    this.element = html(
      "div.trail",
      { hidden: true },
      button("previousInTrail", { icon: "previous" }),
      button("nextInTrail", { icon: "next" }),
      this.text,
      closeButton("Leave", leave),
    );
  }

  render() {
    const { view, tour, stop, cases, opening } = this.session;
    const index = cases?.items ? cases.locate(opening ?? view) : null;
    if (!this.isNewTrail(tour, view.stop, cases, index)) return;
    this.element.hidden = !tour && !cases;
    if (tour && stop) {
      const place = html("span.place", {}, `${tour.name} · ${view.stop} of ${tour.stops.length}`);
      const caption = html("span.caption", {}, stop.caption);
      caption.classList.toggle("long", stop.caption.length > LONG_CAPTION);
      fill(this.text, place, caption);
      this.text.scrollTop = 0;
    } else if (cases) {
      const total = cases.items?.length;
      const place = index === null ? "Case list" : index < 0 ? `${total} cases` : `Case ${index + 1} of ${total}`;
      const back = { href: cases.galleryHref(opening ?? view), "data-app-link": true };
      fill(this.text, html("span.place", {}, place), html("a", back, "Back to the error gallery"));
    }
  }
}
