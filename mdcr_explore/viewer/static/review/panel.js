// The coder's panel, under the transcript: their decision on the mention, and the tools to change it.

import { changes } from "../changes.js";
import { originText } from "../details/decision.js";
import { fill, html, setText } from "../dom.js";
import { LabelField } from "../panels/label-field.js";
import { penSwatch } from "../scene/pens.js";
import { counted } from "../wording.js";
import { SUGGESTION_PEN } from "./blocks.js";
import { CodeField } from "./code-field.js";
import { askForCoder } from "./coder-dialog.js";
import { keyCap, keyedButton } from "./keyed-button.js";
import { LinkRows } from "./link-rows.js";
import { ReasonField } from "./reason-field.js";

/** @import { Child } from "../dom.js" */
/** @import { Viewer } from "../viewer.js" */
/** @import { Desk, ReviewCommands } from "./commands.js" */
/** @import { Review } from "./review.js" */

const LABELS_NAMED = 6;

/** @type {(...parts: [keys: string[], what: string][]) => Child} */
const keyHints = (...parts) => parts.map(([keys, what]) => html("span.key-hint", {}, keys.map(keyCap), ` ${what} `));

/** @type {(review: Review) => Child} */
function standingOf({ suggestion, item, decided, published, labels, isBlind }) {
  const count = counted(labels.length, "block");
  if (suggestion) {
    const isEdited = String(suggestion.toSorted()) !== String(item?.suggestion?.toSorted());
    return [
      penSwatch(SUGGESTION_PEN),
      html("span.flag", {}, `${isEdited ? "Edited suggestion" : "Suggestion"}, not gold`),
      count,
    ];
  }
  if (decided.exclude) return [html("span.badge.decided", {}, "Excluded"), "It is no target."];
  if (decided.blocks)
    return [html("span.badge.decided", {}, "Decided"), [count, originText(decided.origin)].filter(Boolean).join(", ")];
  if (isBlind || !published.blocks.length) return "Click the blocks that it means.";
  return [html("span.badge", {}, "Published"), `${count}. Click blocks to change them.`];
}

/** @type {(review: Review) => Child} */
const invitation = ({ session }) =>
  session.dialogue.isLogOnly
    ? "With no reference annotation, there is no mention to review. You can code utterances."
    : ["Select a mention: click it, or press ", keyCap("]"), keyCap("[")];

/**
 * Says which of the ticked blocks get no box.
 * @param {Review} review
 */
function boxlessNote({ inView, labels, reading, session }) {
  if (inView === undefined || reading === 2) return "";
  const boxed = session.moment.selected?.gold.filter(({ box }) => box).map(({ label }) => label) ?? [];
  const boxless = labels.filter((label) => !inView?.includes(label) && !boxed.includes(label));
  if (!boxless.length) return "";
  const names = boxless.length > LABELS_NAMED ? counted(boxless.length, "block") : boxless.join(" ");
  const cause = inView ? "Not in the Builder’s view" : "No game log places them";
  const outcome = boxless.length === labels.length ? ", so this is no target" : "";
  return `${cause} (${names}). Such blocks are recorded with no box${outcome}.`;
}

/** @type {(review: Review) => Child} */
function keysOf({ links, blocks }) {
  if (links.isChoosing)
    return [
      "Click it, or ",
      keyHints(
        [["ArrowLeft", "ArrowRight"], "mention"],
        [["ArrowDown"], "kind"],
        [["r"], "relation"],
        [["Enter"], "set"],
        [["Delete"], "remove"],
      ),
    ];
  const { hasCursor, cursor } = blocks;
  if (!hasCursor || !cursor) return null;
  return [
    `${cursor.label}, ${cursor.colour}: `,
    keyHints(
      [["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", ",", "."], "move"],
      [[" "], "tick"],
      [["Escape"], "done"],
    ),
  ];
}

export class ReviewPanel {
  isNewSubject = changes();
  isNewStanding = changes();
  isNewNote = changes();

  /**
   * @param {Viewer} viewer
   * @param {Desk} desk
   * @param {ReviewCommands} commands
   */
  constructor(viewer, desk, commands) {
    this.viewer = viewer;
    this.desk = desk;
    /** @param {(keyof ReviewCommands)[]} names */
    const buttons = (...names) => names.map((name) => keyedButton(viewer, commands, name));
    /** @param {keyof ReviewCommands} name */
    const plain = (name) => viewer.buttons.makeFor(name, commands[name], { text: true });
    this.coder = html("button.coder", {
      type: "button",
      title: "Change the coder, or code blind",
      onclick: () => askForCoder(viewer),
    });
    this.status = html("span.saved.quiet", { role: "status" });
    this.standing = html("div.standing");
    this.note = html("div.remark", { role: "status" });
    this.labels = new LabelField(viewer, desk.review.blocks, {
      "aria-label": "Block labels",
      placeholder: "Labels (W)",
    });
    this.links = new LinkRows(viewer, desk);
    this.reason = new ReasonField(viewer, desk);
    this.codes = new CodeField(viewer, desk);
    const [accept, ...others] = buttons("accept", "keepPublished", "skip", "exclude");
    accept.classList.add("primary");
    this.ofMention = [
      html("div.tools", {}, this.labels.element, buttons("cursor", "line", "level", "colour", "clear")),
      html("div.tools", {}, buttons("antecedent"), this.links.element),
      html("div.tools.verdict", {}, accept, others),
      this.reason.element,
    ];
    const [blocks, links, verdict, reason] = this.ofMention;
    this.element = html(
      "div.review",
      { hidden: true, role: "region", "aria-label": "Review" },
      html("div.tools.top", {}, this.coder, this.status, plain("withdraw"), plain("undo"), plain("history")),
      html("div.tools", {}, this.standing, buttons("reading")),
      blocks,
      links,
      html("div.tools.words-about", {}, reason, this.codes.element),
      this.note,
      verdict,
    );
    viewer.transcript.element.append(this.element);
  }

  /** @param {Parameters<Desk["focus"]>[0]} field */
  focus(field) {
    // The key may come before the frame that would show the field.
    this.render();
    ({ labels: this.labels, reason: this.reason.element, code: this.codes.field })[field].focus();
  }

  saveTyping() {
    this.reason.save();
    this.codes.save();
  }

  /** @returns {Child} */
  #remark() {
    const { review } = this.desk;
    const { flag, ledger, remark } = review;
    const flagged = flag && `${flag.message} ${flag.stillApplies ? "" : "It is set aside until you confirm it."}`;
    const problem = ledger.problem || this.labels.complaint || remark;
    if (problem) return html("span.problem", {}, problem);
    const note = flagged || boxlessNote(review);
    const keys = keysOf(review);
    return [keys && html("div", {}, keys), note && !review.links.isChoosing && html("div.problem", {}, note)];
  }

  render() {
    const { review } = this.desk;
    const { subject, ledger, sheet } = review;
    this.element.hidden = !review.isActive;
    this.labels.pointer = review.blocks;
    const isTyping = this.element.contains(document.activeElement) && document.activeElement?.matches("input");
    if (this.isNewSubject(JSON.stringify(subject)) && isTyping) this.viewer.keyboard.takeKeys();
    this.links.render();
    if (this.element.hidden) return;
    this.element.dataset.subject = subject?.mention ?? "";
    setText(this.coder, review.coder ?? "");
    const isSaved = ledger.touched.size && !ledger.problem;
    setText(this.status, ledger.isStalled ? "Not saved yet" : ledger.isSaving ? "Saving…" : isSaved ? "Saved" : "");
    for (const part of this.ofMention) part.hidden = !subject;
    for (const field of [this.labels, this.reason, this.codes]) field.render();
    const choose = sheet ? invitation(review) : !ledger.problem && "Loading…";
    for (const [place, isNew, content] of /** @type {const} */ ([
      [this.standing, this.isNewStanding, subject ? standingOf(review) : choose],
      [this.note, this.isNewNote, this.#remark()],
    ])) {
      const made = html("div", {}, content);
      if (isNew(made.textContent)) fill(place, [...made.childNodes]);
    }
  }
}
