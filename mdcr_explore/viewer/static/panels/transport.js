// The controls under the scene: buttons, a timeline and the speed of autoplay.

import { SPEEDS } from "../controls/autoplay.js";
import { changes, clamp, fill, html, setText, svg } from "../dom.js";
import { atStep } from "../state/moves.js";

const BAR_HEIGHT = 13;

export class Transport {
  isNew = changes();

  constructor(session, button, autoplay) {
    Object.assign(this, { session, autoplay });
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
    this.speed = html(
      "select",
      { "aria-label": "Autoplay speed", onchange: () => autoplay.setSpeed(Number(this.speed.value)) },
      SPEEDS.map((speed) => html("option", { value: speed }, `${speed}×`)),
    );
    this.element = html(
      "div.transport",
      {},
      ["previousTarget", "previous", "next", "nextTarget"].map((name) => button(name, { icon: name })),
      this.timeline,
      this.countCell,
      button("play", { icon: "play" }),
      this.speed,
      button("quiz", { text: true }),
      html("span.while-presenting", {}, button("help", { icon: "help" }), button("present", { icon: "close" })),
    );
  }

  #scrub(event, history) {
    const { dialogue } = this.session;
    const { left, width } = this.timeline.getBoundingClientRect();
    const step = Math.floor(((event.clientX - left) / width) * dialogue.steps.length);
    this.session.go(atStep(clamp(step, 0, dialogue.lastStep)), history);
  }

  #drawMarks(dialogue) {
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
    this.timeline.ariaValueMax = dialogue.lastStep;
    this.countCell.style.flex = `0 0 ${`${dialogue.lastStep} / ${dialogue.lastStep}`.length}ch`;
  }

  render() {
    const { dialogue, view } = this.session;
    if (this.isNew(dialogue)) this.#drawMarks(dialogue);
    this.thumb.style.translate = `${((view.step + 0.5) / dialogue.steps.length) * 100}%`;
    this.timeline.ariaValueNow = view.step;
    setText(this.count, `${view.step} / ${dialogue.lastStep}`);
    if (Number(this.speed.value) !== this.autoplay.speed) this.speed.value = this.autoplay.speed;
  }
}
