// Saves what the audience pointed at as a run.

import { html } from "../dom.js";
import { counted } from "../wording.js";
import { openModal, reporting } from "./modal.js";

/** @import { SavedAnswers } from "../data/payloads.js" */
/** @import { Child } from "../dom.js" */
/** @import { Session } from "../state/session.js" */

/** @param {Session} session */
function freeName({ catalogue }) {
  const taken = catalogue.runs.map(({ name }) => name.toLowerCase());
  let name = "audience";
  for (let number = 2; taken.includes(name); number++) name = `audience-${number}`;
  return name;
}

/** @type {(saved: SavedAnswers, rival: string | undefined) => Child} */
function outcomeOf({ name, answered, targets }, rival) {
  const query = new URLSearchParams({ run: name, ...(rival && { versus: rival }), filter: "status:answered" });
  return [
    `Saved ${name}, which answers ${answered} of ${counted(targets, "target")}. `,
    "The others count as missing on the leaderboard. ",
    html("a", { href: `errors?${query}`, target: "_blank" }, "Compare it on those that it answers"),
  ];
}

/** @type {(parent: Element, session: Session) => void} */
export function openSaveAnswers(parent, session) {
  const { writer } = session;
  const answers = session.answers.given.map(({ dialogue, mention, labels }) => ({ dialogue, mention, labels }));
  const replace = html("input", { type: "checkbox" });
  const replacing = html("label", { hidden: true }, replace, "Replace the run that has this name");
  const oninput = () => {
    replace.checked = false;
    replacing.hidden = !session.catalogue.runs.some((run) => run.name === name.value.trim());
  };
  /** @type {HTMLInputElement} */
  const name = html("input", { name: "run", value: freeName(session), autofocus: true, autocomplete: "off", oninput });
  const status = html("div", { role: "status" });
  const save = html("button.primary", {}, "Save");

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (!writer) return;
    save.disabled = true;
    await reporting(status, "Saving…", async () => {
      const saved = await writer.saveAnswers(name.value.trim(), answers, replace.checked);
      await session.refresh();
      for (const field of form.elements) field.toggleAttribute("disabled", true);
      return outcomeOf(
        saved,
        session.boxRuns.find((run) => run !== saved.name),
      );
    });
    save.disabled = name.disabled;
  }

  const form = html(
    "form",
    { onsubmit },
    html("label.field", {}, "Run name", name),
    html("div.row", {}, save, replacing),
  );
  openModal(parent, "bookmark", `Save ${counted(answers.length, "answer")} as a run`, form, status);
}
