// What a coder can do. While it is offered, a command here takes its key from the viewer's own.

import { openHistory } from "./history.js";

/** @import { Command } from "../controls/commands.js" */
/** @import { Review } from "./review.js" */

/** @typedef {{ review: Review, focus(field: "labels" | "reason" | "code"): void }} Desk */
/** @typedef {ReturnType<typeof reviewCommands>} ReviewCommands */

/** @type {[string, string, [number, number]][]} */
const ARROWS = [
  ["ArrowLeft", "left", [-1, 0]],
  ["ArrowRight", "right", [1, 0]],
  ["ArrowUp", "up", [0, 1]],
  ["ArrowDown", "down", [0, -1]],
];

/**
 * @param {string} key
 * @param {string} title
 * @param {() => unknown} isOffered
 * @param {Command["perform"]} perform
 * @param {Partial<Command>} more
 * @returns {Command}
 */
const command = (key, title, isOffered, perform, more = {}) => ({
  keys: [key],
  title,
  isOffered: () => Boolean(isOffered()),
  perform,
  ...more,
});

/** @type {(text: string) => Partial<Command>} */
const named = (text) => ({ label: () => text });

/** @param {Review} review */
function acceptLabel({ suggestion, decided, flag, labels, item, isBlind, reading }) {
  if (flag) return "Confirm again";
  if (suggestion) return "Accept suggestion";
  const verb = item && reading === 1 ? "Accept" : "Confirm";
  if (decided.exclude) return `${verb} exclusion`;
  if (!labels.length) return `${verb}: no blocks`;
  return decided.blocks || isBlind ? verb : `${verb} gold`;
}

/** @param {Desk} desk */
export function reviewCommands(desk) {
  const isActive = () => desk.review.isActive;
  const hasSubject = () => desk.review.subject;
  const inQueue = () => desk.review.isActive && desk.review.queue;
  const isAway = () => inQueue() && !desk.review.session.view.mention && desk.review.queue?.items.length;
  return {
    accept: command(
      "Enter",
      "Accept the ticked blocks",
      () => hasSubject() || desk.review.isArriving,
      () => desk.review.accept(),
      {
        label: () => acceptLabel(desk.review),
      },
    ),
    keepPublished: command(
      "Shift+Enter",
      "Turn the suggestion down",
      () => desk.review.suggestion,
      () => desk.review.keepPublished(),
      {
        label: () => (desk.review.published.blocks.length ? "Keep gold" : "No blocks"),
      },
    ),
    skip: command(
      "s",
      "Skip the queue’s item",
      () => desk.review.item || desk.review.isArriving,
      () => desk.review.skip(),
      named("Skip"),
    ),
    backToItem: command(
      "Enter",
      "Back to the queue’s item",
      isAway,
      () => desk.review.walk.move(0),
      named("Back to the item"),
    ),
    nextItem: command("j", "Next item of the queue", inQueue, () => desk.review.walk.move(1)),
    previousItem: command("k", "Previous item of the queue", inQueue, () => desk.review.walk.move(-1)),
    cursor: command("1", "Choose blocks with a cursor", hasSubject, () => desk.review.blocks.switchCursor(), {
      ...named("Cursor"),
      isOn: () => desk.review.blocks.hasCursor,
    }),
    line: command(
      "2",
      "Tick a line of blocks; press again for another",
      hasSubject,
      () => desk.review.blocks.takeLine(),
      named("Line"),
    ),
    level: command(
      "3",
      "Tick or untick a whole level",
      hasSubject,
      () => desk.review.blocks.takeLevel(),
      named("Level"),
    ),
    colour: command(
      "4",
      "Tick or untick a whole colour",
      hasSubject,
      () => desk.review.blocks.takeColour(),
      named("Colour"),
    ),
    clear: command("0", "Untick all blocks", hasSubject, () => desk.review.blocks.point([]), named("None")),
    typeLabels: command("w", "Type block labels", hasSubject, () => desk.focus("labels")),
    antecedent: command(
      "5",
      "Change or add an antecedent",
      hasSubject,
      () => desk.review.links[desk.review.links.isChoosing ? "cancel" : "start"](),
      {
        ...named("Antecedent"),
        isOn: () => desk.review.links.isChoosing,
      },
    ),
    exclude: command(
      "6",
      "Exclude the target",
      () => hasSubject()?.reading === 1,
      () => desk.review.toggleExclusion(),
      {
        ...named("Exclude"),
        isOn: () => desk.review.decided.exclude,
      },
    ),
    reading: command("7", "First or second reading", hasSubject, () => desk.review.switchReading(), {
      ...named("2nd reading"),
      isOn: () => desk.review.reading === 2,
    }),
    reason: command("8", "Give a reason", hasSubject, () => desk.focus("reason")),
    code: command("9", "Code the mention or utterance", isActive, () => desk.focus("code")),
    withdraw: command("Delete", "Withdraw the decision", hasSubject, () => desk.review.withdraw(), named("Withdraw")),
    undo: command("Ctrl+z", "Undo", isActive, () => desk.review.undo(), named("Undo")),
    history: command("h", "History", isActive, ({ root }) => openHistory(root, desk.review), named("History")),
  };
}

/**
 * The keys that hold only while the block cursor is on, or an antecedent is being chosen.
 * @type {(desk: Desk) => Record<string, Command>}
 */
export function choosingCommands(desk) {
  const hasCursor = () => desk.review.subject && desk.review.blocks.hasCursor;
  const isLinking = () => desk.review.links.isChoosing;
  const held = { repeats: true };
  const moves = ARROWS.map(([key, name, direction]) => [
    name,
    command(key, `Cursor ${name}`, hasCursor, () => desk.review.blocks.moveCursor(direction), held),
  ]);
  return {
    ...Object.fromEntries(moves),
    laterBlock: command(
      ".",
      "Cursor to the next block placed",
      hasCursor,
      () => desk.review.blocks.stepCursor(1),
      held,
    ),
    earlierBlock: command(",", "Cursor to the block before", hasCursor, () => desk.review.blocks.stepCursor(-1), held),
    tick: command(" ", "Tick or untick the block", hasCursor, () => desk.review.blocks.toggleAtCursor()),
    endCursor: command("Escape", "Put the cursor away", hasCursor, () => desk.review.blocks.switchCursor()),
    earlier: command("ArrowLeft", "Earlier antecedent", isLinking, () => desk.review.links.move(-1), held),
    later: command("ArrowRight", "Later antecedent", isLinking, () => desk.review.links.move(1), held),
    nextKind: command("ArrowDown", "Next kind of link", isLinking, () => desk.review.links.cycleKind(1)),
    previousKind: command("ArrowUp", "Previous kind of link", isLinking, () => desk.review.links.cycleKind(-1)),
    relation: command("r", "Next bridging relation", isLinking, () => desk.review.links.cycleRelation()),
    link: command("Enter", "Set the link", isLinking, () => desk.review.links.accept()),
    unlink: command(
      "Delete",
      "Remove the link",
      isLinking,
      () => desk.review.links.remove(desk.review.links.candidate),
      {
        keys: ["Delete", "Backspace"],
      },
    ),
    endLinking: command("Escape", "Cancel choosing an antecedent", isLinking, () => desk.review.links.cancel()),
  };
}
