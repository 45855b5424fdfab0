// Saves what the audience pointed at as a run.

import { html } from "../dom.js";
import { counted } from "../wording.js";
import { openModal, reporting } from "./modal.js";

/** @import { Session } from "../state/session.js" */

/** @param {Session} session */
function freeName({ catalogue }) {
  const taken = catalogue.runs.map(({ name }) => name.toLowerCase());
  let name = "audience";
  for (let number = 2; taken.includes(name); number++) name = `audience-${number}`;
  return name;
}

/** @type {(parent: Element, session: Session) => void} */
export function openSaveAnswers(parent, session) {
  const { writer } = session;
  const answers = session.answers.given.map(({ dialogue, mention, labels }) => ({ dialogue, mention, labels }));
  const name = html("input", { name: "run", value: freeName(session), autofocus: true, autocomplete: "off" });
  const status = html("span", { role: "status" });
  const save = html("button.primary", {}, "Save");

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (!writer) return;
    save.disabled = true;
    await reporting(status, "Saving…", async () => {
      const saved = await writer.saveAnswers(name.value.trim(), answers);
      dialog.close();
      await session.refresh();
      session.say(`Saved the run ${saved.name}. It answers ${saved.answered} of ${counted(saved.targets, "target")}.`);
      return "";
    });
    save.disabled = false;
  }

  const dialog = openModal(
    parent,
    "bookmark",
    `Save ${counted(answers.length, "answer")} as a run`,
    html(
      "form",
      { onsubmit },
      html("label.field", {}, "Run name", name),
      html("div.quiet", {}, "Targets that were not asked count as missing on the leaderboard."),
      html("div.row", {}, save, status),
    ),
  );
}
