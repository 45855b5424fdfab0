// Shows and edits the note and tags of a case. Every change is saved at once.
// The fields stay hidden until a button opens them, unless the note already has text.

import { fill, html } from "../dom.js";
import { icon } from "../icons.js";
import { messageOf } from "../wording.js";
import { movedOffset } from "./caret.js";

/** @import { Note } from "../data/payloads.js" */
/** @import { Writer } from "../data/source.js" */

const TYPING_PAUSE_MS = 250;
const RETRY_MS = 3000;
/**
 * The `save` function of each editor that has text to send.
 * @type {Set<() => void>}
 */
const unsaved = new Set();
/**
 * Editors whose text the server has not yet confirmed. They are shown again, because a new one would lose it.
 * @type {Map<Note, HTMLElement>}
 */
const unsettled = new Map();
/**
 * For each editor, the function that shows what another tab has saved.
 * @type {WeakMap<Element, () => void>}
 */
const reloaders = new WeakMap();
const OPEN_LABEL = "Write a note or tag";
let editors = 0;

function reloadEditors() {
  if (document.hidden) return;
  for (const element of document.querySelectorAll(".note")) reloaders.get(element)?.();
}

addEventListener("focus", reloadEditors);
document.addEventListener("visibilitychange", reloadEditors);
addEventListener("pagehide", () => {
  for (const save of unsaved) save();
});

/**
 * @param {Writer | null} writer Without one, the note is shown as plain text.
 * @param {Note} note The editor updates this object whenever it saves.
 */
export function noteElement(writer, note) {
  return writer ? (unsettled.get(note) ?? noteEditor(writer, note)) : noteText(note);
}

/** @type {(writer: Writer, note: Note) => HTMLElement} */
function noteEditor(writer, note) {
  const status = html("span.saved", { role: "status" });
  const chips = html("span.tags");
  const suggestions = html("datalist", { id: `mdcr-tags-${editors++}` });
  const area = html("textarea", { rows: 1, placeholder: "Note", "aria-label": "Note" }, note.text);
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();
  let timer = 0;
  /** The text that the field's content was edited from. The server merges from there. */
  let base = note.text;
  let isComposing = false;

  /**
   * Shows a saved text in place of `expected`. If the user has typed since, the next save merges the two instead.
   * @type {(text: string, expected: string) => boolean}
   */
  function adopt(text, expected) {
    note.text = text;
    if (area.value !== expected || (isComposing && text !== expected)) return false;
    base = text;
    if (text === expected) return true;
    const [start, end] = [area.selectionStart, area.selectionEnd].map((at) => movedOffset(expected, text, at));
    area.value = text;
    area.setSelectionRange(start, end);
    showFields(true);
    return true;
  }

  function reload() {
    const read = async () => {
      const { text, tags } = await writer.readNote(note);
      adopt(text, base);
      if (JSON.stringify(tags) === JSON.stringify([...chips.children].map((chip) => chip.textContent))) return;
      note.tags = tags;
      showTags();
    };
    // A failure loses nothing: the next save merges, or says what is wrong.
    queue = queue.then(read).catch(() => {});
  }

  /** @param {() => Promise<void>} write */
  function inTurn(write) {
    status.textContent = "Saving…";
    queue = queue.then(write).then(
      () => fill(status, "Saved"),
      (error) => fill(status, html("span.problem", {}, `Not saved: ${messageOf(error)}`)),
    );
  }

  function save() {
    clearTimeout(timer);
    if (!unsaved.delete(save)) return;
    inTurn(async () => {
      const sent = area.value;
      const { text } = await writer.writeNote(note, sent, base).catch((error) => {
        saveAfter(RETRY_MS);
        throw error;
      });
      base = sent;
      if (adopt(text, sent)) unsettled.delete(note);
    });
  }

  /** @param {number} delay */
  function saveAfter(delay) {
    unsaved.add(save);
    unsettled.set(note, element);
    clearTimeout(timer);
    timer = setTimeout(save, delay);
  }

  /** @type {(tag: string, present: boolean) => void} */
  function setTag(tag, present) {
    inTurn(async () => {
      note.tags = (await writer.tag(note, tag, present)).tags;
      showTags();
    });
  }

  function showTags() {
    /** @param {string} tag */
    const chip = (tag) =>
      html(
        "button.tag",
        { type: "button", "aria-label": `Remove the tag ${tag}`, onclick: () => setTag(tag, false) },
        tag,
      );
    fill(chips, note.tags.map(chip));
  }

  function addTag() {
    if (field.value.trim()) setTag(field.value.trim(), true);
    field.value = "";
  }

  async function suggest() {
    // A field with a list is slow to create, so it gets one only when it is used.
    field.setAttribute("list", suggestions.id);
    const { tags } = await writer.suggestions().catch(() => ({ tags: [] }));
    fill(
      suggestions,
      tags.map((value) => html("option", { value })),
    );
  }

  /** @param {boolean} isOpen */
  function showFields(isOpen) {
    area.hidden = field.hidden = !isOpen;
    opener.ariaExpanded = String(isOpen);
  }

  /**
   * Opens or closes the fields. They stay open if the note has text, and after a double click.
   * @param {MouseEvent} click
   */
  function toggleFields({ detail }) {
    showFields(Boolean(area.hidden || area.value) || detail > 1);
    area.focus();
  }

  const opener = html(
    "button.write.quiet",
    { type: "button", title: OPEN_LABEL, "aria-label": OPEN_LABEL, onclick: toggleFields },
    icon("note"),
    html("span", {}, "Note"),
  );
  const field = html("input", {
    placeholder: "Add a tag",
    "aria-label": "Add a tag",
    onfocus: suggest,
    onchange: addTag,
  });
  area.addEventListener("blur", save);
  area.addEventListener("input", () => saveAfter(TYPING_PAUSE_MS));
  area.addEventListener("compositionstart", () => {
    isComposing = true;
  });
  area.addEventListener("compositionend", () => {
    isComposing = false;
    saveAfter(TYPING_PAUSE_MS);
  });
  showTags();
  showFields(Boolean(note.text));
  const element = html("div.note", {}, opener, area, field, suggestions, chips, status);
  reloaders.set(element, reload);
  return element;
}

/** @param {Note} note */
function noteText({ text, tags }) {
  const chips = tags.map((tag) => html("span.tag", {}, tag));
  return html("div.note", {}, text && html("div.written", {}, text), chips);
}
