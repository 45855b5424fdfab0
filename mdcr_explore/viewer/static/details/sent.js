// The prompt and the image that a run's model was sent for a target. Only the app has them.

import { get } from "../data/http.js";
import { openModal, reporting } from "../dialogs/modal.js";
import { html } from "../dom.js";

/** @import { Run } from "../data/payloads.js" */
/** @import { Child } from "../dom.js" */
/** @import { Viewer } from "../viewer.js" */

/** @typedef {{ system: string, prompt: string, image: string | null, imageSource: string | null, absence: string }} Sent */

/** @type {(sent: Sent) => Child} */
function shown({ system, prompt, image, imageSource, absence }) {
  if (absence) return html("div", {}, absence);
  /** @type {(title: string, content: HTMLElement) => HTMLElement} */
  const part = (title, content) => html("div", {}, html("div.quiet", {}, title), content);
  return [
    html(
      "div.beside-prompt",
      {},
      image
        ? part(`Image (a ${imageSource})`, html("img", { src: image, alt: "The image that the model was sent" }))
        : html("div.quiet", {}, "The model saw no image."),
      system && part("System message", html("pre", { tabindex: 0 }, system)),
    ),
    part("Prompt", html("pre.prompt", { tabindex: 0 }, prompt)),
  ];
}

/** @type {(viewer: Viewer, run: Run) => HTMLElement | null} */
export function sentButton({ root, session }, run) {
  const { dialogue, moment } = session;
  const mention = moment.focus;
  if (!run.wasPrompted || !mention) return null;
  const onclick = async () => {
    const body = html("div.sent-parts");
    openModal(root, "sent", `What ${run.name} was sent for “${mention.text}”`, body);
    const asked = { run: run.id, id: dialogue.id, mention: mention.id };
    await reporting(body, "Loading…", async () => shown(await get("sent", asked)));
    // A prompt ends with its question.
    const prompt = body.querySelector(".prompt");
    prompt?.scrollTo(0, prompt.scrollHeight);
  };
  const title = "The exact prompt and image that this run was sent";
  return html("button.sent-button", { type: "button", title, onclick }, "Prompt");
}
