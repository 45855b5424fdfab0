// Buttons that perform commands and show their state.

import { html, setText } from "../dom.js";
import { icon } from "../icons.js";
import { COMMANDS } from "./commands.js";
import { isOffered, keyName } from "./keyboard.js";

/** @import { IconName } from "../icons.js" */
/** @import { Viewer } from "../viewer.js" */
/** @import { Command, CommandName } from "./commands.js" */

/**
 * Makes a command's button, with an icon, with the command's label as its text, or with both.
 * @typedef {(name: CommandName, look: { icon?: IconName, text?: boolean }) => HTMLButtonElement} MakeButton
 */

export class Buttons {
  /** @type {{ command: Command, element: HTMLButtonElement, label: HTMLElement | null }[]} */
  all = [];

  /** @param {Viewer} viewer */
  constructor(viewer) {
    this.viewer = viewer;
  }

  /** @type {MakeButton} */
  make = (name, look) => this.makeFor(name, COMMANDS[name], look);

  /** @type {(name: string, command: Command, look: Parameters<MakeButton>[1]) => HTMLButtonElement} */
  makeFor(name, command, { icon: iconName, text }) {
    const label = text ? html("span") : null;
    const element = html(
      "button",
      {
        type: "button",
        "data-command": name,
        "aria-label": text ? null : command.title,
        onclick: () => command.perform(this.viewer),
        onmousedown: (event) => this.viewer.keyboard.takeKeysAt(event),
      },
      iconName && icon(iconName),
      label,
    );
    this.all.push({ command, element, label });
    return element;
  }

  render() {
    for (const { command, element, label } of this.all) {
      const pressed = command.isOn ? String(command.isOn(this.viewer)) : null;
      if (element.ariaPressed !== pressed) element.ariaPressed = pressed;
      if (command.isOffered) element.hidden = !isOffered(command, this.viewer);
      // A mode may have taken the key, as reviewing takes H.
      const [key] = command.keys;
      const owner = this.viewer.keyboard.commandFor(key) ?? command;
      const title = owner === command ? `${command.title} (${keyName(key)})` : command.title;
      if (element.title !== title) element.title = title;
      if (label && command.label) setText(label, command.label(this.viewer));
    }
  }
}
