// Saves a view with a caption, and adds it to a tour if one is named.

import { fill, html } from "../dom.js";
import { openModal, reporting } from "./modal.js";

/** @import { RunIds } from "../data/payloads.js" */
/** @import { Writer } from "../data/source.js" */

let lastTour = "";

/**
 * @param {Element} parent
 * @param {Writer} writer
 * @param {{ query: string, runIds: RunIds }} view
 */
export function openBookmark(parent, writer, { query, runIds }, onSaved = () => {}) {
  const caption = html("input", { name: "caption", autofocus: true, autocomplete: "off" });
  const tours = html("datalist", { id: "mdcr-tours" });
  const tour = html("input", {
    name: "tour",
    list: tours.id,
    value: lastTour,
    autocomplete: "off",
    placeholder: "None, a new one, or one of yours",
  });
  const status = html("span", { role: "status" });
  const save = html("button.primary", {}, "Save");

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    save.disabled = true;
    await reporting(status, "Saving…", async () => {
      await writer.bookmark(query, runIds, caption.value.trim(), tour.value.trim() || null);
      lastTour = tour.value.trim();
      dialog.close();
      onSaved();
      return "";
    });
    save.disabled = false;
  }

  const fields = [html("label.field", {}, "Caption", caption), html("label.field", {}, "Tour", tour, tours)];
  const dialog = openModal(
    parent,
    "bookmark",
    "Bookmark this view",
    html("form", { onsubmit }, fields, html("div.row", {}, save, status)),
  );
  reporting(status, "", async () => {
    fill(
      tours,
      (await writer.suggestions()).tours.map((value) => html("option", { value })),
    );
    return "";
  });
}
