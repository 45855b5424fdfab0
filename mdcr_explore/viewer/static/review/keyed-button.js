// Buttons and hints that show their keys.

import { keyName } from "../controls/keyboard.js";
import { html } from "../dom.js";

/** @import { Viewer } from "../viewer.js" */
/** @import { ReviewCommands } from "./commands.js" */

/** @param {string} key */
export const keyCap = (key) => html("kbd", {}, keyName(key).replace("Enter", "⏎").replace("Shift ", "⇧"));

/** @type {(viewer: Viewer, commands: ReviewCommands, name: keyof ReviewCommands) => HTMLButtonElement} */
export function keyedButton({ buttons }, commands, name) {
  const button = buttons.makeFor(name, commands[name], { text: true });
  button.append(keyCap(commands[name].keys[0]));
  return button;
}
