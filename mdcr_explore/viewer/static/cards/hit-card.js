// A search's hit among its neighbouring turns, beside its scene. It links to the viewer.

import { get } from "../data/http.js";
import { html } from "../dom.js";
import { speakerName } from "../wording.js";
import { exampleButton } from "./example-button.js";
import { changePicture } from "./picture.js";

/** @import { HitCard, HitLine } from "../data/payloads.js" */

/** @type {(line: HitLine, previous: HitLine | undefined, isHit: boolean) => HTMLElement} */
function turn({ speaker, isAction, pieces, badges }, previous, isHit) {
  const goesOn = previous?.speaker === speaker && !isAction && !previous.isAction && !isHit;
  const words = pieces.map(([text, isMarked]) => (isMarked ? html("mark", {}, text) : text));
  const element = html(
    "div.turn",
    { "data-speaker": speaker },
    html("span.speaker", {}, !goesOn && speakerName(speaker)),
    html(
      "span.words",
      {},
      words,
      badges.map((badge) => [" ", html("span.badge", {}, badge)]),
    ),
  );
  element.classList.toggle("own", isHit);
  element.classList.toggle("done", isAction);
  element.classList.toggle("follower", !isHit && badges.length > 0);
  return element;
}

/** @type {(card: HitCard, readOnly: boolean) => HTMLElement} */
export function hitCard(card, readOnly) {
  const lines = [...card.before, card.hit, ...card.after];
  const turns = lines.map((line, index) => turn(line, lines[index - 1], line === card.hit));
  const scene = html(
    "div.where",
    { title: "The Builder goes on to add the dashed blocks, and to remove those that are crossed out" },
    changePicture(`The scene in frame ${card.scene.frame}`, () => get("hit_scene", card.scene)),
    html("span.quiet", {}, card.dialogue),
    card.flag && html("span.flag", {}, card.flag),
  );
  return html(
    "article.card.hit",
    {},
    html("a", { href: `dialogue?${card.view}`, "data-app-link": true }, scene, html("div.turns", {}, turns)),
    !readOnly && exampleButton(card.example),
  );
}
