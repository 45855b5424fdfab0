// Everything that the viewer can be asked to do. Keys, buttons and the list of keys all come from this table.

import { openHelp } from "../dialogs/help.js";
import { openPicker } from "../dialogs/picker.js";
import { atStep, byAction, byChain, byError, byMention, byTarget } from "../state/moves.js";
import { byArrow, byTrail, resumeTour } from "../state/trail.js";
import { NO_UNIT } from "../state/view.js";
import { DISCOURSE_COMMANDS } from "./discourse-commands.js";
import { SCENE_COMMANDS, toggle } from "./scene-commands.js";
import { TALK_COMMANDS } from "./talk-commands.js";

/** @import { Direction, Move } from "../state/moves.js" */
/** @import { Viewer } from "../viewer.js" */

/**
 * @typedef {object} Command
 * @property {string[]} keys
 * @property {string} title
 * @property {Perform} perform
 * @property {boolean} [repeats] Whether a held key performs it again.
 * @property {(viewer: Viewer) => string} [label] The text of its button.
 * @property {(viewer: Viewer) => boolean} [isOn] Whether its button shows as pressed.
 * @property {(viewer: Viewer) => boolean} [isOffered] While this is false, it has no key and no button.
 */
/** @typedef {(viewer: Viewer) => void} Perform */
/** @typedef {typeof COMMAND_GROUPS} Groups */
/** @typedef {{ [Group in keyof Groups]: keyof Groups[Group] }[keyof Groups]} CommandName */

const NEXT_LINKS = /** @type {const} */ ({ current: "all", all: "none", none: "current" });

/** @type {(move: Move, by: Direction) => Perform} */
const jump =
  (move, by) =>
  ({ session }) =>
    session.go(move(session, by), "push");

/** @param {Viewer} viewer */
const hasLinksRun = ({ session }) => session.judged !== null;

/** @param {Viewer} viewer */
const hasMentions = ({ session }) => !session.dialogue.isLogOnly;

/** @type {Perform} */
function cycleLinks({ session }) {
  session.go({ links: NEXT_LINKS[session.view.links] });
}

/** @type {Perform} */
function backOut({ session, presenter }) {
  if (session.view.phrase !== null) session.go({ phrase: null });
  else if (session.moment.played) session.go({ correction: null });
  else if (session.view.present === "1") presenter.toggle();
  else session.go({ mention: null, block: null, ...NO_UNIT });
}

/** @type {Perform} */
function listKeys(viewer) {
  /** @type {Record<string, Record<string, Command>>} */
  const groups = { ...COMMAND_GROUPS };
  for (const [name, added] of Object.entries(viewer.addedCommands)) groups[name] = { ...groups[name], ...added };
  openHelp(viewer, groups);
}

/** @satisfies {Record<string, Record<string, Command>>} */
const COMMAND_GROUPS = {
  Step: {
    next: {
      keys: ["ArrowRight", "ArrowDown"],
      title: "Next utterance",
      repeats: true,
      perform: ({ session }) => byArrow(session, 1),
    },
    previous: {
      keys: ["ArrowLeft", "ArrowUp"],
      title: "Previous utterance",
      repeats: true,
      perform: ({ session }) => byArrow(session, -1),
    },
    nextAction: {
      keys: ["."],
      title: "Next action",
      repeats: true,
      perform: ({ session }) => session.go(byAction(session, 1)),
    },
    previousAction: {
      keys: [","],
      title: "Previous action",
      repeats: true,
      perform: ({ session }) => session.go(byAction(session, -1)),
    },
    first: { keys: ["Home"], title: "First utterance", perform: ({ session }) => session.go(atStep(0), "push") },
    last: {
      keys: ["End"],
      title: "Last utterance",
      perform: ({ session }) => session.go(atStep(session.dialogue.lastStep), "push"),
    },
    nextInTrail: {
      keys: ["j"],
      title: "Next case or tour stop",
      repeats: true,
      perform: ({ session }) => byTrail(session, 1),
    },
    previousInTrail: {
      keys: ["k"],
      title: "Previous case or tour stop",
      repeats: true,
      perform: ({ session }) => byTrail(session, -1),
    },
    resumeTour: {
      keys: ["Backspace"],
      title: "Back to the tour",
      label: () => "Back to the tour",
      isOffered: ({ session }) => session.leftAt !== null,
      perform: ({ session }) => resumeTour(session),
    },
    open: { keys: ["o", "/"], title: "Open another dialogue", perform: openPicker },
    ...DISCOURSE_COMMANDS,
  },
  Mentions: {
    nextTarget: {
      keys: ["n"],
      title: "Next grounded mention",
      repeats: true,
      isOffered: hasMentions,
      perform: jump(byTarget, 1),
    },
    previousTarget: {
      keys: ["p"],
      title: "Previous grounded mention",
      repeats: true,
      isOffered: hasMentions,
      perform: jump(byTarget, -1),
    },
    nextMention: {
      keys: ["]"],
      title: "Next mention",
      repeats: true,
      isOffered: hasMentions,
      perform: ({ session }) => session.go(byMention(session, 1)),
    },
    previousMention: {
      keys: ["["],
      title: "Previous mention",
      repeats: true,
      isOffered: hasMentions,
      perform: ({ session }) => session.go(byMention(session, -1)),
    },
    nextInChain: { keys: ["}"], title: "Next in the chain", isOffered: hasMentions, perform: jump(byChain, 1) },
    previousInChain: {
      keys: ["{"],
      title: "Previous in the chain",
      isOffered: hasMentions,
      perform: jump(byChain, -1),
    },
    nextError: {
      keys: ["z"],
      title: "Next error of a links run",
      repeats: true,
      isOffered: hasLinksRun,
      perform: jump(byError, 1),
    },
    previousError: {
      keys: ["y"],
      title: "Previous error of a links run",
      repeats: true,
      isOffered: hasLinksRun,
      perform: jump(byError, -1),
    },
    links: {
      keys: ["v"],
      title: "Links: current, all or none",
      label: ({ session }) => `Links: ${session.view.links}`,
      isOffered: hasMentions,
      perform: cycleLinks,
    },
    unfold: { keys: ["u"], title: "Unfold all actions", ...toggle("actions", "folded", "unfolded") },
    backOut: { keys: ["Escape"], title: "Deselect, or stop presenting", perform: backOut },
  },
  Scene: SCENE_COMMANDS,
  "Present and share": { ...TALK_COMMANDS, help: { keys: ["?"], title: "List the keys", perform: listKeys } },
};

/** @type {Record<CommandName, Command>} */
export const COMMANDS = Object.assign({}, ...Object.values(COMMAND_GROUPS));
