// Turns key presses into commands, and leaves alone those that the focused control needs.

const KEY_NAMES = { ArrowRight: "→", ArrowLeft: "←", ArrowUp: "↑", ArrowDown: "↓", " ": "Space", Escape: "Esc" };

export function keyName(key) {
  if (key.startsWith("Shift+")) return `Shift ${keyName(key.slice("Shift+".length))}`;
  return KEY_NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key.replace("Page", "Page "));
}

export const isOffered = (command, viewer) => command.isOffered?.(viewer) ?? true;

function belongsToControl({ target, key }) {
  if (!(target instanceof Element)) return false;
  if (target.closest("input, textarea, dialog[open], [role=dialog], [role=menu]")) return true;
  if (target.matches("select")) return ["ArrowUp", "ArrowDown", " "].includes(key);
  return key === " " && target.matches("button, summary");
}

export function listenToKeys(viewer, commands, signal) {
  const byKey = new Map(Object.values(commands).flatMap((command) => command.keys.map((key) => [key, command])));
  const onKey = (event) => {
    if (!viewer.root.isConnected || !viewer.session.view || viewer.root.querySelector("dialog[open]")) return;
    if (event.key === "Escape" && event.target.matches?.("input, textarea")) return event.target.blur();
    // Some layouts type brackets with AltGr, which also reports Control and Alt, or with a Mac's Option.
    const isBracket = "[]{}".includes(event.key) && event.altKey;
    if (((event.ctrlKey || event.altKey) && !isBracket) || event.metaKey || belongsToControl(event)) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : `${event.shiftKey ? "Shift+" : ""}${event.key}`;
    const command = byKey.get(key);
    if (!command || !isOffered(command, viewer)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat || command.repeats) command.run(viewer);
  };
  addEventListener("keydown", onKey, { capture: true, signal });
}
