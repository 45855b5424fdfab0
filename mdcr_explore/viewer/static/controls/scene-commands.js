// The commands that move the camera, and choose what the scene shows.

import { byTurn } from "../state/moves.js";
import { CAMERAS } from "../state/view.js";

/** @import { Turn } from "../scene/orbit.js" */
/** @import { Choices } from "../state/view.js" */
/** @import { Viewer } from "../viewer.js" */
/** @import { Command, Perform } from "./commands.js" */

const TURN_DEGREES = 10;

/** @type {(change: Turn) => Perform} */
const turn =
  (change) =>
  ({ session }) =>
    session.go(byTurn(session, change));
/** @param {Viewer} viewer */
const hasStructure = ({ session }) => session.dialogue.structure.length > 0;

/**
 * @template {keyof Choices} Name
 * @param {Name} name
 * @param {Choices[Name]} off
 * @param {Choices[Name]} on
 * @returns {Pick<Command, "perform" | "isOn">}
 */
export function toggle(name, off, on) {
  return {
    perform: ({ session }) => session.go({ [name]: session.view[name] === on ? off : on }),
    isOn: ({ session }) => session.view[name] === on,
  };
}

/** @param {Viewer["session"]} session */
function cameraName({ view, moment }) {
  if (Array.isArray(view.camera)) return "free";
  return moment.played ? "overview" : (view.camera ?? "eye");
}

/** @type {Perform} */
function cycleCamera({ session }) {
  /** @type {readonly unknown[]} */
  const cameras = CAMERAS;
  session.go({ camera: CAMERAS[(cameras.indexOf(session.view.camera) + 1) % CAMERAS.length], correction: null });
}

/** @type {Perform} */
function endOrbit({ session }) {
  session.go(session.shot.camera === "orbit" ? { camera: session.usualCamera } : { camera: null, correction: null });
}

/** @satisfies {Record<string, Command>} */
export const SCENE_COMMANDS = {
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
  camera: {
    keys: ["c"],
    title: "Camera: eye, overview or auto",
    label: ({ session }) => `Camera: ${cameraName(session)}`,
    perform: cycleCamera,
  },
  eye: { keys: ["e"], title: "End an orbit, or go to the Builder’s eye", label: () => "Return (E)", perform: endOrbit },
  labels: { keys: ["l"], title: "Block labels", label: () => "Labels", ...toggle("labels", "0", "1") },
  boxes: {
    keys: ["r"],
    title: "Each block’s box, or one outline",
    label: () => "Each block’s box",
    perform: ({ session }) => session.go({ boxes: session.shot.boxes === "blocks" ? "outline" : "blocks" }),
    isOn: ({ session }) => session.shot.boxes === "blocks",
  },
  merge: { keys: ["m"], title: "Merge the boxes", label: () => "Merged boxes", ...toggle("boxes", "auto", "merged") },
  response: {
    keys: ["g"],
    title: "The Builder’s response, as ghosts",
    label: () => "Builder’s response",
    ...toggle("response", "0", "1"),
  },
  inset: {
    keys: ["t"],
    title: "The target structure",
    label: () => "Target",
    isOffered: hasStructure,
    ...toggle("inset", "0", "1"),
  },
  differences: {
    keys: ["d"],
    title: "All differences from the target",
    label: () => "Differences from the target",
    isOffered: hasStructure,
    ...toggle("differences", "0", "1"),
  },
  picture: {
    keys: ["s"],
    title: "Screenshot or drawing",
    label: () => "Screenshot",
    isOffered: ({ session }) => Object.keys(session.dialogue.screenshots).length > 0,
    ...toggle("picture", "drawing", "screenshot"),
  },
};
