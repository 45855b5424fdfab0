// The strip under the scene in which a phrase is tried on the resolver.

import { changes } from "../changes.js";
import { fill, html } from "../dom.js";
import { closeButton } from "../icons.js";
import { swatch } from "../scene/pens.js";
import { counted } from "../wording.js";

/** @import { MakeButton } from "../controls/buttons.js" */
/** @import { Viewer } from "../viewer.js" */

const PAUSE_MS = 300;
const LONGEST = 200;

export class PhraseField {
  isNewPhrase = changes();
  isNewAnswer = changes();
  timer = 0;

  /**
   * @param {Viewer} viewer
   * @param {MakeButton} button
   */
  constructor({ session, keyboard }, button) {
    this.session = session;
    this.field = html("input", {
      "aria-label": "A phrase for the resolver",
      placeholder: "the top of the left pillar",
      autocomplete: "off",
      maxlength: LONGEST,
      readonly: !session.source.hasResolver,
      oninput: () => {
        clearTimeout(this.timer);
        this.timer = setTimeout(() => this.#ask(), PAUSE_MS);
      },
      onblur: () => this.#ask(),
      onkeydown: ({ key }) => key === "Enter" && keyboard.takeKeys(),
    });
    this.answer = html("span.resolution", { role: "status", tabindex: 0 });
    const close = closeButton("Close", () => session.go({ phrase: null }));
    const parts = [this.field, this.answer, button("bookmark", { icon: "bookmark" }), close];
    this.element = html("div.talk-tools.trying", { hidden: true }, parts);
  }

  open() {
    const { session } = this;
    if (session.view.phrase === null) session.go({ phrase: "" });
    this.render();
    this.field.select();
    this.field.focus();
  }

  #ask() {
    const { session } = this;
    const phrase = this.field.value.trim();
    clearTimeout(this.timer);
    if (session.view.phrase === null || session.view.phrase === phrase) return;
    this.isNewPhrase(phrase);
    session.go({ phrase });
  }

  render() {
    const { view, tried } = this.session;
    if (this.isNewPhrase(view.phrase)) this.field.value = view.phrase ?? "";
    this.element.hidden = view.phrase === null;
    const { resolution, failure } = tried ?? {};
    if (!this.isNewAnswer(tried, resolution, failure)) return;
    const count = resolution?.labels.length;
    fill(
      this.answer,
      !tried && html("span.quiet", {}, "Name some blocks in the Builder’s view. Nothing is stored."),
      failure && html("span.problem", {}, failure),
      count && [swatch(0), html("strong", {}, `resolver: ${counted(count, "block")}. `)],
      resolution?.reason,
    );
  }
}
