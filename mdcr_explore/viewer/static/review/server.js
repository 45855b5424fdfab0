// The app's routes for one coder.

import { get, post } from "../data/http.js";

/** @import { Code, Decided, History, QueuePayload, Revised, Sheet, Subject } from "../data/payloads.js" */

/**
 * @typedef {object} Server
 * @property {(dialogue: string) => Promise<Sheet>} sheet
 * @property {(dialogue: string, mention: string | null) => Promise<History>} history
 * @property {(name: string) => Promise<QueuePayload>} queue
 * @property {(dialogue: string, mention: string) => Promise<string[] | null>} inView
 * @property {(subject: Subject, base: number, edits: Partial<Decided>[]) => Promise<Revised>} revise It is safe to repeat.
 * @property {(dialogue: string, entry: number) => Promise<Sheet>} undo
 * @property {(dialogue: string, code: Omit<Code, "coder">, present: boolean) => Promise<Sheet>} setCode
 */

/** @type {(coder: string, blind: boolean) => Server} */
export function serverFor(coder, blind) {
  const [asker, writer] = [
    { coder, blind: Number(blind) },
    { coder, blind },
  ];
  return {
    sheet: (dialogue) => get("review/sheet", { ...asker, dialogue }),
    history: (dialogue, mention) => get("review/history", { ...asker, dialogue, mention }),
    queue: (name) => get("review/queue", { ...asker, name }),
    inView: (dialogue, mention) => get("review/in_view", { ...asker, dialogue, mention }),
    revise: ({ dialogue, mention, reading }, base, edits) =>
      post("review/revision", { ...writer, dialogue, mention, reading, base, edits }),
    undo: (dialogue, entry) => post("review/undo", { ...writer, dialogue, entry }),
    setCode: (dialogue, { unit, id, code }, present) =>
      post("review/code", { ...writer, dialogue, unit, id, code, present }),
  };
}
