// Buttons that run commands and show their state.

import { html, setText } from "../dom.js";
import { icon } from "../icons.js";
import { COMMANDS } from "./commands.js";
import { isOffered, keyName } from "./keyboard.js";

export class Buttons {
  all = [];

  constructor(viewer) {
    this.viewer = viewer;
  }

  /** A command's button, with an `icon`, its label as `text`, or both. */
  make = (name, { icon: iconName, text } = {}) => {
    const command = COMMANDS[name];
    const label = text && html("span");
    const element = html(
      "button",
      {
        type: "button",
        "data-command": name,
        title: `${command.title} (${keyName(command.keys[0])})`,
        "aria-label": text ? null : command.title,
        onclick: () => command.run(this.viewer),
        // A click leaves no focus behind, or Space would press the button again where it should step.
        onmousedown(event) {
          event.preventDefault();
          document.activeElement?.blur();
        },
      },
      iconName && icon(iconName),
      label,
    );
    this.all.push({ command, element, label });
    return element;
  };

  render() {
    for (const { command, element, label } of this.all) {
      const pressed = command.isOn ? String(command.isOn(this.viewer)) : null;
      if (element.ariaPressed !== pressed) element.ariaPressed = pressed;
      if (command.isOffered) element.hidden = !isOffered(command, this.viewer);
      if (label) setText(label, command.label(this.viewer));
    }
  }
}
