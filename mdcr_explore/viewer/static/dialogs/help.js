// The list of keys.

import { keyName } from "../controls/keyboard.js";
import { html } from "../dom.js";
import { openModal } from "./modal.js";

/** @import { Command } from "../controls/commands.js" */
/** @import { Viewer } from "../viewer.js" */

/**
 * @param {Viewer} viewer
 * @param {Record<string, Record<string, Command>>} groups
 */
export function openHelp(viewer, groups) {
  /** @param {Command} command */
  const row = ({ keys, title }) => [
    html(
      "dt",
      {},
      keys.map((key) => html("kbd", {}, keyName(key))),
    ),
    html("dd", {}, title),
  ];
  /** @param {[string, Record<string, Command>]} entry */
  const group = ([name, commands]) => {
    const rows = Object.values(commands)
      .filter((each) => viewer.keyboard.commandFor(each.keys[0]) === each)
      .map(row);
    return rows.length && html("div", {}, html("strong", {}, name), html("dl", {}, rows));
  };
  const mouse =
    "Click a word for its mention, and again for the one around it. Click a block for its mentions. Drag or scroll the scene to look around.";
  const dialog = openModal(
    viewer.root,
    "help",
    "Keys",
    html("div.groups", {}, Object.entries(groups).map(group)),
    html("div", {}, mouse),
    html("div.quiet", {}, viewer.session.catalogue.credit),
  );
  dialog.addEventListener("keydown", ({ key }) => key === "?" && dialog.close());
}
