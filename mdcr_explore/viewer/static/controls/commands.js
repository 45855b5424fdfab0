// Everything that the viewer can be asked to do. Keys, buttons and the list of keys all come from this table.

import { openBookmark } from "../dialogs/bookmark.js";
import { openExport } from "../dialogs/export.js";
import { openHelp } from "../dialogs/help.js";
import { openPicker } from "../dialogs/picker.js";
import { turnCamera } from "../panels/stage.js";
import { atStep, byAction, byChain, byMention, byTarget } from "../state/moves.js";
import { advance, byTrail, step, toggleQuiz } from "../state/trail.js";

const TURN_DEGREES = 10;

const jump =
  (move, by) =>
  ({ session }) =>
    session.go(move(session, by), "push");
const turn =
  (change) =>
  ({ session }) =>
    turnCamera(session, change);
const canWrite = ({ session }) => !session.catalogue.readOnly;

function toggle(name, off, on) {
  return {
    run: ({ session }) => session.go({ [name]: session.view[name] === on ? off : on }),
    isOn: ({ session }) => session.view[name] === on,
  };
}

function returnToEye({ session }) {
  session.go({ camera: null });
}

function cycleLinks({ session }) {
  session.go({ links: { current: "all", all: "none", none: "current" }[session.view.links] });
}

function bookmark({ session, root }) {
  openBookmark(root, session.source, session.bookmarkQuery(), () => {
    session.say("Bookmarked. The Tours page lists it.");
    if (session.view.tour) session.refresh();
  });
}

function backOut({ session, presenter }) {
  if (session.view.present === "1") presenter.toggle();
  else session.go({ mention: null, block: null });
}

/** Each has `keys`, a `title` and `run(viewer)`. Only one that `repeats` follows a held key. */
const COMMAND_GROUPS = {
  Step: {
    next: {
      keys: ["ArrowRight", "ArrowDown"],
      title: "Next utterance",
      repeats: true,
      run: ({ session }) => step(session, 1),
    },
    previous: {
      keys: ["ArrowLeft", "ArrowUp"],
      title: "Previous utterance",
      repeats: true,
      run: ({ session }) => step(session, -1),
    },
    nextAction: {
      keys: ["."],
      title: "Next action",
      repeats: true,
      run: ({ session }) => session.go(byAction(session, 1)),
    },
    previousAction: {
      keys: [","],
      title: "Previous action",
      repeats: true,
      run: ({ session }) => session.go(byAction(session, -1)),
    },
    first: { keys: ["Home"], title: "First utterance", run: ({ session }) => session.go(atStep(0), "push") },
    last: {
      keys: ["End"],
      title: "Last utterance",
      run: ({ session }) => session.go(atStep(session.dialogue.lastStep), "push"),
    },
    nextInTrail: {
      keys: ["j"],
      title: "Next case or tour stop",
      repeats: true,
      run: ({ session }) => byTrail(session, 1),
    },
    previousInTrail: {
      keys: ["k"],
      title: "Previous case or tour stop",
      repeats: true,
      run: ({ session }) => byTrail(session, -1),
    },
    open: { keys: ["o", "/"], title: "Open another dialogue", run: openPicker },
  },
  Mentions: {
    nextTarget: { keys: ["n"], title: "Next grounded mention", repeats: true, run: jump(byTarget, 1) },
    previousTarget: { keys: ["p"], title: "Previous grounded mention", repeats: true, run: jump(byTarget, -1) },
    nextMention: {
      keys: ["]"],
      title: "Next mention",
      repeats: true,
      run: ({ session }) => session.go(byMention(session, 1)),
    },
    previousMention: {
      keys: ["["],
      title: "Previous mention",
      repeats: true,
      run: ({ session }) => session.go(byMention(session, -1)),
    },
    nextInChain: { keys: ["}"], title: "Next in the chain", run: jump(byChain, 1) },
    previousInChain: { keys: ["{"], title: "Previous in the chain", run: jump(byChain, -1) },
    links: {
      keys: ["v"],
      title: "Links: current, all or none",
      label: ({ session }) => `Links: ${session.view.links}`,
      run: cycleLinks,
    },
    unfold: { keys: ["u"], title: "Unfold all actions", ...toggle("actions", "folded", "unfolded") },
    backOut: { keys: ["Escape"], title: "Deselect, or stop presenting", run: backOut },
  },
  Scene: {
    orbitLeft: {
      keys: ["Shift+ArrowLeft"],
      title: "Orbit left (or drag)",
      repeats: true,
      run: turn({ yaw: -TURN_DEGREES }),
    },
    orbitRight: { keys: ["Shift+ArrowRight"], title: "Orbit right", repeats: true, run: turn({ yaw: TURN_DEGREES }) },
    orbitUp: { keys: ["Shift+ArrowUp"], title: "Orbit up", repeats: true, run: turn({ pitch: TURN_DEGREES }) },
    orbitDown: { keys: ["Shift+ArrowDown"], title: "Orbit down", repeats: true, run: turn({ pitch: -TURN_DEGREES }) },
    eye: { keys: ["e"], title: "Return to the Builder’s eye", label: () => "Return (E)", run: returnToEye },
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
      run: ({ presenter }) => presenter.toggle(),
    },
    advance: {
      keys: ["PageDown", " "],
      title: "Onward; in a tour, next stop",
      repeats: true,
      run: ({ session }) => advance(session, 1),
    },
    retreat: {
      keys: ["PageUp"],
      title: "Back; in a tour, previous stop",
      repeats: true,
      run: ({ session }) => advance(session, -1),
    },
    quiz: {
      keys: ["q"],
      title: "Quiz: phrase, model, gold",
      label: () => "Quiz",
      run: ({ session }) => toggleQuiz(session),
      isOn: ({ session }) => session.view.quiz !== "off",
    },
    play: {
      keys: ["a"],
      title: "Autoplay",
      run: ({ autoplay }) => autoplay.toggle(),
      isOn: ({ autoplay }) => autoplay.isPlaying,
    },
    faster: { keys: ["+", "="], title: "Play faster", run: ({ autoplay }) => autoplay.shiftSpeed(1) },
    slower: { keys: ["-"], title: "Play slower", run: ({ autoplay }) => autoplay.shiftSpeed(-1) },
    bookmark: {
      keys: ["b"],
      title: "Bookmark this view",
      isOffered: canWrite,
      run: bookmark,
    },
    export: { keys: ["x"], title: "Export a figure, GIF or HTML", isOffered: canWrite, run: openExport },
    help: { keys: ["?"], title: "List the keys", run: (viewer) => openHelp(viewer, COMMAND_GROUPS) },
  },
};

export const COMMANDS = Object.assign({}, ...Object.values(COMMAND_GROUPS));
