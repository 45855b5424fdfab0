// Saves a view with a caption, and adds it to a tour if one is named.

import { fill, html } from "../dom.js";
import { openModal, reporting } from "./modal.js";

let lastTour = "";

export function openBookmark(parent, source, query, onSaved = () => {}) {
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

  async function onsubmit(event) {
    event.preventDefault();
    save.disabled = true;
    await reporting(status, "Saving…", async () => {
      await source.bookmark(query, caption.value.trim(), tour.value.trim() || null);
      lastTour = tour.value.trim();
      dialog.close();
      onSaved();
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
      (await source.labels()).tours.map((value) => html("option", { value })),
    );
  });
}
