// Adds and removes the coder's codes on the selected mention, or on the current utterance.

import { changes } from "../changes.js";
import { fill, html } from "../dom.js";

/** @import { Code } from "../data/payloads.js" */
/** @import { Viewer } from "../viewer.js" */
/** @import { Desk } from "./commands.js" */

export class CodeField {
  isNew = changes();
  /**
   * Saves a code on the mention or utterance that it was typed for, even if the view has moved on.
   * @type {((code: string, present: boolean) => void) | null}
   */
  #setCode = null;

  /**
   * @param {Viewer} viewer
   * @param {Desk} desk
   */
  constructor({ keyboard }, desk) {
    this.desk = desk;
    this.inUse = html("datalist", { id: "mdcr-codes" });
    this.chips = html("span.tags");
    this.field = html("input", {
      "aria-label": "Add a code",
      list: this.inUse.id,
      autocomplete: "off",
      onchange: () => this.save(),
      onkeydown: ({ key }) => key === "Enter" && keyboard.takeKeys(),
    });
    this.element = html("div.note", {}, this.chips, this.field, this.inUse);
  }

  save() {
    const code = this.field.value.trim();
    this.field.value = "";
    if (code) this.#setCode?.(code, true);
  }

  render() {
    const { session, subject, sheet, ledger, coder } = this.desk.review;
    const { dialogue, moment } = session;
    /** @type {[Code["unit"], string | null]} */
    const [unit, id] = subject ? ["mention", subject.mention] : ["utterance", moment.line.utterance];
    if (!this.isNew(ledger, sheet, unit, id)) return;
    /** @type {(code: string, present: boolean) => void} */
    const setCode = (code, present) => void (id && ledger.setCode(dialogue.id, { unit, id, code }, present));
    const place = `${dialogue.id} ${unit} ${id}`;
    if (this.field.dataset.place !== place) this.save();
    this.field.dataset.place = place;
    this.#setCode = setCode;
    this.field.disabled = !id;
    this.field.placeholder = id ? `Code this ${unit} (9)` : "This line is no utterance";
    /** @param {Code} code */
    const chip = ({ code }) =>
      html(
        "button.tag",
        { type: "button", "aria-label": `Remove the code ${code}`, onclick: () => setCode(code, false) },
        code,
      );
    fill(
      this.chips,
      dialogue
        .codesOn(unit, id)
        .filter((code) => code.coder === coder)
        .map(chip),
    );
    const inUse = sheet?.codesInUse ?? [];
    if (String(inUse) !== String([...this.inUse.options].map(({ value }) => value)))
      fill(
        this.inUse,
        inUse.map((value) => html("option", { value })),
      );
  }
}
