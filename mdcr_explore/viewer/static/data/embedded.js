// The source of an exported file: the read-only half of `http.js`, answered from JSON in the page.

export function embeddedSource({ catalogue, list, dialogues, tour }) {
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
    async tour(name) {
      if (tour?.name !== name) throw new Error(`This file has no tour '${name}'.`);
      return tour;
    },
    async cases() {
      throw new Error("Case lists need the running app.");
    },
    screenshot: (id, frame) => entry(id).screenshots[frame],
  };
}
