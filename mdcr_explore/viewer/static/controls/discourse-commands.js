// The commands of the discourse layer.

import { playableFirst } from "../data/discourse.js";
import { byRepair, byUnit, repairsInFocus } from "../state/discourse.js";
import { NO_UNIT } from "../state/view.js";
import { NO_DISCOURSE } from "../wording.js";

/** @import { Direction, Move } from "../state/moves.js" */
/** @import { Viewer } from "../viewer.js" */
/** @import { Command, Perform } from "./commands.js" */

/** @param {Viewer} viewer */
const isOffered = ({ session }) => session.catalogue.hasDiscourse || session.view.discourse === "1";

/**
 * The message for a correction that was not found: `lack`, or a wider one if the dialogue has no correction at all.
 * @type {(session: Viewer["session"], lack: string) => string}
 */
function whyNoCorrection({ dialogue: { discourse } }, lack) {
  if (!discourse) return NO_DISCOURSE;
  return discourse.repairs.length ? lack : "Nothing is corrected in this dialogue.";
}

/** @type {(move: Move, by: Direction, lack: string) => Perform} */
const jump =
  (move, by, lack) =>
  ({ session }) => {
    const place = move(session, by);
    if (place) session.go({ ...place, discourse: "1" }, "push");
    else if (move === byRepair) session.say(whyNoCorrection(session, lack));
    else session.say(session.dialogue.discourse ? lack : NO_DISCOURSE);
  };

/** @type {Perform} */
function playOrFlip({ session }) {
  const { played, showsGold } = session.moment;
  if (played) return session.go({ correction: played.side === "before" ? "after" : "before" });
  if (!showsGold) return session.say("A correction would give the answer away. Reveal gold first.");
  const [repair] = playableFirst(repairsInFocus(session));
  if (repair) session.player.play(repair);
  else session.say(whyNoCorrection(session, "No correction here. Press > or < to go to one."));
}

/** @satisfies {Record<string, Command>} */
export const DISCOURSE_COMMANDS = {
  discourse: {
    keys: ["h"],
    title: "Discourse relations",
    label: () => "Discourse relations",
    isOffered,
    isOn: ({ session }) => session.view.discourse === "1",
    perform: ({ session }) => session.go({ ...NO_UNIT, discourse: session.view.discourse === "1" ? "0" : "1" }),
  },
  nextUnit: {
    keys: [")"],
    title: "Next discourse unit",
    repeats: true,
    isOffered,
    perform: jump(byUnit, 1, "No later unit."),
  },
  previousUnit: {
    keys: ["("],
    title: "Previous discourse unit",
    repeats: true,
    isOffered,
    perform: jump(byUnit, -1, "No earlier unit."),
  },
  nextCorrection: {
    keys: [">"],
    title: "Next correction",
    isOffered,
    perform: jump(byRepair, 1, "No later correction."),
  },
  previousCorrection: {
    keys: ["<"],
    title: "Previous correction",
    isOffered,
    perform: jump(byRepair, -1, "No earlier correction."),
  },
  playCorrection: {
    keys: [";"],
    title: "Play or flip a correction",
    label: () => "Play the correction",
    isOffered,
    perform: playOrFlip,
  },
};
