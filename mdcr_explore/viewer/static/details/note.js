// Edits the note and tags of one run on one target. Every change is saved at once.

import { fill, html } from "../dom.js";

const TYPING_PAUSE_MS = 250;
const RETRY_MS = 3000;
const unsaved = new Set();
/** An editor whose words are not yet safe is shown again, not made anew. */
const unsettled = new Map();
let editors = 0;

addEventListener("pagehide", () => {
  for (const save of unsaved) save();
});

/** `note` is { run, dialogue, mention, text, tags }, and is kept up to date. */
export const noteEditor = (source, note) => unsettled.get(note) ?? newEditor(source, note);

function newEditor(source, note) {
  const status = html("span.saved", { role: "status" });
  const chips = html("span.tags");
  const suggestions = html("datalist", { id: `mdcr-tags-${editors++}` });
  const area = html("textarea", { rows: 1, placeholder: "Note", "aria-label": "Note" }, note.text);
  let queue = Promise.resolve();
  let timer = null;
  let lastSeen = note.text;

  function inTurn(write) {
    status.textContent = "Saving…";
    queue = queue.then(write).then(
      () => fill(status, "Saved"),
      (error) => fill(status, html("span.problem", {}, `Not saved: ${error.message}`)),
    );
  }

  function save() {
    clearTimeout(timer);
    if (!unsaved.delete(save)) return;
    inTurn(async () => {
      const sent = area.value;
      const { text } = await source.writeNote(note, sent, lastSeen).catch((error) => {
        saveAfter(RETRY_MS);
        throw error;
      });
      // The answer differs if another tab wrote meanwhile. Words typed since then go with the next save.
      const isCurrent = area.value === sent;
      note.text = text;
      lastSeen = isCurrent ? text : sent;
      if (!isCurrent) return;
      if (text.trim() !== sent.trim()) area.value = text;
      unsettled.delete(note);
    });
  }

  function saveAfter(delay) {
    unsaved.add(save);
    unsettled.set(note, element);
    clearTimeout(timer);
    timer = setTimeout(save, delay);
  }

  function setTag(tag, present) {
    inTurn(async () => {
      note.tags = (await source.tag(note, tag, present)).tags;
      showTags();
    });
  }

  function showTags() {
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
    const { tags } = await source.labels().catch(() => ({ tags: [] }));
    fill(
      suggestions,
      tags.map((value) => html("option", { value })),
    );
  }

  const field = html("input", {
    placeholder: "Add a tag",
    "aria-label": "Add a tag",
    onfocus: suggest,
    onchange: addTag,
  });
  area.addEventListener("blur", save);
  area.addEventListener("input", () => saveAfter(TYPING_PAUSE_MS));
  showTags();
  const element = html("div.note", {}, area, field, suggestions, chips, status);
  return element;
}

export function noteText({ text, tags }) {
  const chips = tags.map((tag) => html("span.tag", {}, tag));
  return html("div.note", {}, text && html("div.written", {}, text), chips);
}
