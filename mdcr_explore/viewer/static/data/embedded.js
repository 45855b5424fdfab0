// The source of an exported file: it answers from the JSON in the page, and writes nothing.

/** @import { OfflineContent } from "./payloads.js" */
/** @import { Source } from "./source.js" */

/**
 * @param {OfflineContent} content
 * @returns {Source}
 */
export function embeddedSource({ catalogue, list, dialogues, tour, resolutions }) {
  /** @param {string | null} id */
  function entry(id) {
    const wanted = (id ?? list[0].dialogue_id).toLowerCase();
    const found = dialogues.find(({ dialogue }) => dialogue.id.toLowerCase() === wanted);
    if (!found) throw new Error(`This file has no dialogue '${id}'.`);
    return found;
  }

  return {
    catalogue: async () => catalogue,
    dialogues: async () => list,
    dialogue: async (id) => entry(id).dialogue,
    scores: async (id, run) => entry(id).scores[run],
    links: async (id, run) => entry(id).links[run],
    async tour(name) {
      if (tour?.name !== name) throw new Error(`This file has no tour '${name}'.`);
      return tour;
    },
    async cases() {
      throw new Error("Case lists need the running app.");
    },
    async resolve(asked) {
      const found = resolutions.find(({ question }) => JSON.stringify(question) === JSON.stringify(asked));
      if (!found) throw new Error("Trying a phrase needs the running app.");
      return found.answer;
    },
    hasResolver: false,
    ownTour: tour?.name ?? null,
    screenshotUrl: (id, frame) => entry(id).screenshots[frame],
    writer: null,
  };
}
