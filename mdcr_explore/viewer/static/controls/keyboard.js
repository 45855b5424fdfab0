// Turns key presses into commands, and leaves alone those that the focused control needs.

import { closestTo } from "../dom.js";

/** @import { Host } from "../host.js" */
/** @import { Viewer } from "../viewer.js" */
/** @import { Command } from "./commands.js" */

/** @type {Partial<Record<string, string>>} */
const KEY_NAMES = { ArrowRight: "→", ArrowLeft: "←", ArrowUp: "↑", ArrowDown: "↓", " ": "Space", Escape: "Esc" };

/** @type {(key: string) => string} */
export function keyName(key) {
  const [, modifier, rest] = key.match(/^(Shift|Ctrl)\+(.+)/) ?? [];
  if (modifier) return `${modifier} ${keyName(rest)}`;
  return KEY_NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key.replace("Page", "Page "));
}

/** @type {(command: Command, viewer: Viewer) => boolean} */
export const isOffered = (command, viewer) => command.isOffered?.(viewer) ?? true;

/** @param {KeyboardEvent} event */
function belongsToControl({ target, key }) {
  if (!(target instanceof Element)) return false;
  // A clicker sends these, and must work while the speaker's cursor is in a field under the scene.
  if (key.startsWith("Page") && target.closest(".talk-tools")) return false;
  if (target.closest("input, textarea, dialog[open], [role=dialog], [role=menu]")) return true;
  if (target.matches("select")) return ["ArrowUp", "ArrowDown", " ", "Enter"].includes(key);
  return (
    (key === " " && target.matches("button, summary")) || (key === "Enter" && target.matches("a, button, summary"))
  );
}

export class Keyboard {
  #viewer;
  /** @type {Command[]} */
  #commands = [];
  #signal;
  /** @type {EventTarget[]} */
  #keyTargets;
  /** The window hears every key. An element hears keys only while the focus is inside it. */
  #needsFocus;

  /**
   * @param {Viewer} viewer
   * @param {Record<string, Command>} commands
   * @param {Host} host
   */
  constructor(viewer, commands, { keyTarget, signal }) {
    this.#viewer = viewer;
    this.add(commands);
    this.#signal = signal;
    this.#needsFocus = keyTarget instanceof HTMLElement;
    // A presentation moves the viewer out of the host's element, so the viewer itself must listen too.
    this.#keyTargets = this.#needsFocus ? [keyTarget, viewer.root] : [keyTarget];
    if (this.#needsFocus) viewer.root.tabIndex = -1;
    this.#listen("keydown", (event) => event instanceof KeyboardEvent && this.#press(event));
  }

  /**
   * While they are offered, these take their keys from the commands that were added before.
   * @param {Record<string, Command>} commands
   */
  add(commands) {
    this.#commands.unshift(...Object.values(commands));
  }

  /** @param {string} key */
  commandFor(key) {
    return this.#commands.find((command) => command.keys.includes(key) && isOffered(command, this.#viewer));
  }

  /** @param {() => void} listener Called when a text field or a dialog takes the focus. */
  onTyping(listener) {
    this.#listen("focusin", (event) => closestTo(event, "input, textarea, dialog") && listener());
  }

  /** Takes the focus from whichever control has it, so that the next key is a command. */
  takeKeys() {
    if (this.#needsFocus) this.#viewer.root.focus({ preventScroll: true });
    else if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }

  /**
   * Keeps a click from giving its element the focus, where Space would press it again instead of stepping.
   * @param {MouseEvent} mousedown
   */
  takeKeysAt(mousedown) {
    mousedown.preventDefault();
    this.takeKeys();
  }

  /**
   * Makes a change that may move or remove the focused element, and keeps the keys coming afterwards.
   * @param {() => void} change
   */
  keepingFocus(change) {
    const { root } = this.#viewer;
    const focused = document.activeElement;
    const hadKeys = this.#needsFocus && this.#keyTargets.some((each) => each instanceof Node && each.contains(focused));
    const parent = root.parentNode;
    change();
    if (hadKeys && (root.parentNode !== parent || !focused?.isConnected) && !root.contains(document.activeElement))
      this.takeKeys();
  }

  /**
   * @param {string} type
   * @param {EventListener} listener
   */
  #listen(type, listener) {
    for (const each of this.#keyTargets) each.addEventListener(type, listener, { capture: true, signal: this.#signal });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const viewer = this.#viewer;
    if (!viewer.root.isConnected || !viewer.session.isReady || viewer.root.querySelector("dialog[open]")) return;
    if (event.key === "Escape" && closestTo(event, "input, textarea")) return this.takeKeys();
    // Some layouts type brackets with AltGr, which also reports Control and Alt, or with a Mac's Option.
    const isBracket = "[]{}".includes(event.key) && event.altKey;
    if ((event.altKey && !isBracket) || belongsToControl(event)) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : `${event.shiftKey ? "Shift+" : ""}${event.key}`;
    const hasControl = event.metaKey || (event.ctrlKey && !isBracket);
    const command = this.commandFor(hasControl ? `Ctrl+${event.shiftKey ? "Shift+" : ""}${key}` : key);
    if (!command) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat || command.repeats) command.perform(viewer);
  }
}
