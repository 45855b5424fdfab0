// The controls under the scene: buttons, a timeline and the speed of autoplay.

import { changes } from "../changes.js";
import { SPEEDS } from "../controls/autoplay.js";
import { fill, html, setText, svg } from "../dom.js";
import { clamp } from "../numbers.js";
import { atStep } from "../state/moves.js";

/** @import { Autoplay } from "../controls/autoplay.js" */
/** @import { MakeButton } from "../controls/buttons.js" */
/** @import { Dialogue } from "../data/dialogue.js" */
/** @import { Recording, Session } from "../state/session.js" */

const BAR_HEIGHT = 13;
const MOVES = /** @type {const} */ (["previousTarget", "previous", "next", "nextTarget"]);

export class Transport {
  isNew = changes();

  /**
   * @param {Session} session
   * @param {MakeButton} button
   * @param {Autoplay} autoplay
   */
  constructor(session, button, autoplay) {
    this.session = session;
    this.autoplay = autoplay;
    this.marks = svg("svg", { preserveAspectRatio: "none", "aria-hidden": "true" });
    this.thumb = html("i.thumb");
    const title = "Bars show the Builder’s actions; marks below show grounded mentions";
    const slider = { role: "slider", tabindex: 0, title, "aria-label": "Utterance", "aria-valuemin": 0 };
    this.timeline = html("div.timeline", slider, this.marks, this.thumb);
    this.timeline.addEventListener("pointerdown", (event) => {
      this.timeline.setPointerCapture(event.pointerId);
      this.#scrub(event, "push");
    });
    this.timeline.addEventListener("pointermove", (event) => {
      if (this.timeline.hasPointerCapture(event.pointerId)) this.#scrub(event, "replace");
    });
    this.count = html("span.count");
    this.countCell = html("div.cell", {}, this.count);
    /** @type {HTMLSelectElement} */
    this.speed = html(
      "select",
      { "aria-label": "Autoplay speed", onchange: () => autoplay.setSpeed(Number(this.speed.value)) },
      SPEEDS.map((speed) => html("option", { value: speed }, `${speed}×`)),
    );
    this.element = html(
      "div.transport",
      {},
      MOVES.map((name) => button(name, { icon: name })),
      this.timeline,
      this.countCell,
      this.speed,
      button("play", { icon: "play" }),
      button("quiz", { text: true }),
      html(
        "span.while-presenting",
        {},
        button("resumeTour", { text: true }),
        button("tryPhrase", { text: true }),
        button("help", { icon: "help" }),
        button("present", { icon: "close" }),
      ),
    );
  }

  /**
   * @param {PointerEvent} event
   * @param {Recording} recording
   */
  #scrub(event, recording) {
    const { dialogue } = this.session;
    const { left, width } = this.timeline.getBoundingClientRect();
    const step = Math.floor(((event.clientX - left) / width) * dialogue.steps.length);
    this.session.go(atStep(clamp(step, 0, dialogue.lastStep)), recording);
  }

  /** @param {Dialogue} dialogue */
  #drawMarks(dialogue) {
    /** @type {(className: string, step: number, y: number, height: number) => SVGElement} */
    const bar = (className, step, y, height) => svg("rect", { class: className, x: step + 0.1, width: 0.8, y, height });
    const acted = dialogue.steps.map(() => 0);
    for (const { line } of dialogue.actions) acted[line.step]++;
    const heights = acted.map((count) => Math.sqrt(count / Math.max(1, ...acted)) * BAR_HEIGHT);
    this.marks.setAttribute("viewBox", `0 0 ${dialogue.steps.length} 26`);
    fill(
      this.marks,
      heights.map((height, step) => height && bar("acted", step, BAR_HEIGHT - height, height)),
      dialogue.steps.map((line) => bar(line.speaker === "architect" ? "architect" : "builder", line.step, 14, 4)),
      dialogue.targets.map(({ line }) => bar("grounded", line.step, 20, 5)),
    );
    this.timeline.ariaValueMax = String(dialogue.lastStep);
    this.countCell.style.flex = `0 0 ${`${dialogue.lastStep} / ${dialogue.lastStep}`.length}ch`;
  }

  render() {
    const { dialogue, view } = this.session;
    if (this.isNew(dialogue)) this.#drawMarks(dialogue);
    this.thumb.style.translate = `${((view.step + 0.5) / dialogue.steps.length) * 100}%`;
    this.timeline.ariaValueNow = String(view.step);
    setText(this.count, `${view.step} / ${dialogue.lastStep}`);
    this.speed.hidden = !this.autoplay.isPlaying && this.autoplay.speed === 1;
    if (Number(this.speed.value) !== this.autoplay.speed) this.speed.value = String(this.autoplay.speed);
  }
}
