// Everything that the viewer can be asked to do. Keys, buttons and the list of keys all come from this table.

import { openBookmark } from "../dialogs/bookmark.js";
import { openExport } from "../dialogs/export.js";
import { openHelp } from "../dialogs/help.js";
import { openPicker } from "../dialogs/picker.js";
import { atStep, byAction, byChain, byMention, byTarget, byTurn } from "../state/moves.js";
import { runIdsOf } from "../state/run-ids.js";
import { advance, byArrow, byTrail, toggleQuiz } from "../state/trail.js";

/** @import { Turn } from "../scene/orbit.js" */
/** @import { Direction, Move } from "../state/moves.js" */
/** @import { Choices } from "../state/view.js" */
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

const TURN_DEGREES = 10;
const NEXT_LINKS = /** @type {const} */ ({ current: "all", all: "none", none: "current" });

/** @type {(move: Move, by: Direction) => Perform} */
const jump =
  (move, by) =>
  ({ session }) =>
    session.go(move(session, by), "push");
/** @type {(change: Turn) => Perform} */
const turn =
  (change) =>
  ({ session }) =>
    session.go(byTurn(session, change));
/** @param {Viewer} viewer */
const canWrite = ({ session }) => session.writer !== null;

/**
 * @template {keyof Choices} Name
 * @param {Name} name
 * @param {Choices[Name]} off
 * @param {Choices[Name]} on
 * @returns {Pick<Command, "perform" | "isOn">}
 */
function toggle(name, off, on) {
  return {
    perform: ({ session }) => session.go({ [name]: session.view[name] === on ? off : on }),
    isOn: ({ session }) => session.view[name] === on,
  };
}

/** @type {Perform} */
function returnToEye({ session }) {
  session.go({ camera: null });
}

/** @type {Perform} */
function cycleLinks({ session }) {
  session.go({ links: NEXT_LINKS[session.view.links] });
}

/** @type {Perform} */
function bookmark({ session, root }) {
  if (!session.writer) return;
  openBookmark(
    root,
    session.writer,
    { query: session.bookmarkQuery(), runIds: runIdsOf(session.catalogue, session.runs) },
    () => {
      session.say("Bookmarked. The Tours page lists it.");
      if (session.view.tour) session.refresh();
    },
  );
}

/** @type {Perform} */
function backOut({ session, presenter }) {
  if (session.view.present === "1") presenter.toggle();
  else session.go({ mention: null, block: null });
}

/** @type {Perform} */
function listKeys(viewer) {
  openHelp(viewer, COMMAND_GROUPS);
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
    open: { keys: ["o", "/"], title: "Open another dialogue", perform: openPicker },
  },
  Mentions: {
    nextTarget: { keys: ["n"], title: "Next grounded mention", repeats: true, perform: jump(byTarget, 1) },
    previousTarget: { keys: ["p"], title: "Previous grounded mention", repeats: true, perform: jump(byTarget, -1) },
    nextMention: {
      keys: ["]"],
      title: "Next mention",
      repeats: true,
      perform: ({ session }) => session.go(byMention(session, 1)),
    },
    previousMention: {
      keys: ["["],
      title: "Previous mention",
      repeats: true,
      perform: ({ session }) => session.go(byMention(session, -1)),
    },
    nextInChain: { keys: ["}"], title: "Next in the chain", perform: jump(byChain, 1) },
    previousInChain: { keys: ["{"], title: "Previous in the chain", perform: jump(byChain, -1) },
    links: {
      keys: ["v"],
      title: "Links: current, all or none",
      label: ({ session }) => `Links: ${session.view.links}`,
      perform: cycleLinks,
    },
    unfold: { keys: ["u"], title: "Unfold all actions", ...toggle("actions", "folded", "unfolded") },
    backOut: { keys: ["Escape"], title: "Deselect, or stop presenting", perform: backOut },
  },
  Scene: {
    orbitLeft: {
      keys: ["Shift+ArrowLeft"],
      title: "Orbit left (or drag)",
      repeats: true,
      perform: turn({ yaw: -TURN_DEGREES }),
    },
    orbitRight: {
      keys: ["Shift+ArrowRight"],
      title: "Orbit right",
      repeats: true,
      perform: turn({ yaw: TURN_DEGREES }),
    },
    orbitUp: { keys: ["Shift+ArrowUp"], title: "Orbit up", repeats: true, perform: turn({ pitch: TURN_DEGREES }) },
    orbitDown: {
      keys: ["Shift+ArrowDown"],
      title: "Orbit down",
      repeats: true,
      perform: turn({ pitch: -TURN_DEGREES }),
    },
    eye: { keys: ["e"], title: "Return to the Builder’s eye", label: () => "Return (E)", perform: returnToEye },
    labels: { keys: ["l"], title: "Block labels", label: () => "Labels", ...toggle("labels", "0", "1") },
    merge: { keys: ["m"], title: "Merge the boxes", label: () => "Merged", ...toggle("boxes", "blocks", "merged") },
    inset: {
      keys: ["t"],
      title: "Target structure",
      label: () => "Target",
      isOffered: ({ session }) => session.dialogue.structure.length > 0,
      ...toggle("inset", "0", "1"),
    },
    picture: {
      keys: ["s"],
      title: "Screenshot or drawing",
      label: () => "Screenshot",
      isOffered: ({ session }) => Object.keys(session.dialogue.screenshots).length > 0,
      ...toggle("picture", "drawing", "screenshot"),
    },
  },
  "Present and share": {
    present: {
      keys: ["f"],
      title: "Present full screen",
      label: ({ session }) => (session.view.present === "1" ? "Exit" : "Present"),
      perform: ({ presenter }) => presenter.toggle(),
    },
    advance: {
      keys: ["PageDown", " "],
      title: "Onward; in a tour, next stop",
      repeats: true,
      perform: ({ session }) => advance(session, 1),
    },
    retreat: {
      keys: ["PageUp"],
      title: "Back; in a tour, previous stop",
      repeats: true,
      perform: ({ session }) => advance(session, -1),
    },
    quiz: {
      keys: ["q"],
      title: "Quiz: phrase, model, gold",
      label: () => "Quiz",
      perform: ({ session }) => toggleQuiz(session),
      isOn: ({ session }) => session.view.quiz !== "off",
    },
    play: {
      keys: ["a"],
      title: "Autoplay",
      perform: ({ autoplay }) => autoplay.toggle(),
      isOn: ({ autoplay }) => autoplay.isPlaying,
    },
    faster: { keys: ["+", "="], title: "Play faster", perform: ({ autoplay }) => autoplay.shiftSpeed(1) },
    slower: { keys: ["-"], title: "Play slower", perform: ({ autoplay }) => autoplay.shiftSpeed(-1) },
    bookmark: {
      keys: ["b"],
      title: "Bookmark this view",
      isOffered: canWrite,
      perform: bookmark,
    },
    export: { keys: ["x"], title: "Export a figure, GIF or HTML", isOffered: canWrite, perform: openExport },
    help: { keys: ["?"], title: "List the keys", perform: listKeys },
  },
};

/** @type {Record<CommandName, Command>} */
export const COMMANDS = Object.assign({}, ...Object.values(COMMAND_GROUPS));
