// Leads from the target's inset in the app's viewer to the other pairs who built it.

import { html, setText } from "../dom.js";

/** @import { Viewer } from "../viewer.js" */

export class StructureLink {
  /** @param {Viewer} viewer */
  constructor({ session, root }) {
    this.session = session;
    const title = "The names that each pair gave this structure and its parts";
    this.element = html("a.structure-link", { title, "data-app-link": true, hidden: true });
    root.querySelector(".inset")?.append(this.element);
  }

  render() {
    const { dialogue, view } = this.session;
    const { structureId: structure, id } = dialogue;
    // That page shows gold, which a blind coder must not see.
    this.element.hidden = !structure || view.present === "1" || view.blind === "1";
    if (!structure) return;
    setText(this.element, `Names for ${structure}`);
    const href = `chains?${new URLSearchParams({ structure, id, ...(view.gold && { gold: view.gold }) })}`;
    if (this.element.getAttribute("href") !== href) this.element.href = href;
  }
}
