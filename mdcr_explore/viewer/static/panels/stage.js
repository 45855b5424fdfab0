// The scene: a screenshot or our drawing, with boxes only on the view that they were made for.

import { changes } from "../changes.js";
import { onDrag } from "../controls/drag.js";
import { html, setText } from "../dom.js";
import { clamp } from "../numbers.js";
import { boxOverlay, drawBoxes } from "../scene/boxes.js";
import { DEFAULT_POSE, HEIGHT, WIDTH } from "../scene/camera.js";
import { cubeAt } from "../scene/geometry.js";
import { Glide } from "../scene/glide.js";
import { Lookahead } from "../scene/lookahead.js";
import { sizeCanvas } from "../scene/painter.js";
import { screenshotAt } from "../scene/screenshots.js";
import { momentOf } from "../state/moment.js";
import { atStep, byTurn } from "../state/moves.js";
import { Inset } from "./inset.js";

/** @import { MakeButton } from "../controls/buttons.js" */
/** @import { Dialogue, Mention } from "../data/dialogue.js" */
/** @import { Pose } from "../data/payloads.js" */
/** @import { Cube } from "../scene/geometry.js" */
/** @import { Viewpoint } from "../scene/glide.js" */
/** @import { Scene } from "../scene/painter.js" */
/** @import { Screenshot } from "../scene/screenshots.js" */
/** @import { Session } from "../state/session.js" */

const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export class Stage {
  width = 0;
  /** @type {Cube[]} */
  cubes = [];
  /** @type {HTMLImageElement | null} */
  screenshot = null;
  /** @type {{ dialogue: Dialogue, viewpoint: Viewpoint, wasOrbiting: boolean } | null} */
  lastPainted = null;
  /** @type {Glide | null} */
  glide = null;
  isNewViewpoint = changes();
  areNewBoxes = changes();

  /**
   * @param {Session} session
   * @param {MakeButton} button
   */
  constructor(session, button) {
    this.session = session;
    this.canvas = html("canvas.scene", { role: "img" });
    this.lookahead = new Lookahead(this.canvas);
    this.overlay = boxOverlay();
    this.caption = html("span");
    this.toEye = button("eye", { text: true });
    this.inset = new Inset(session);
    const source = html("div.picture-source", {}, this.caption, this.toEye);
    this.element = html("div.stage", {}, this.canvas, this.overlay, this.inset.element, source);
    this.#listen();
  }

  #listen() {
    const { session, canvas } = this;
    new ResizeObserver(([{ contentRect }]) => {
      this.width = contentRect.width;
      if (session.isReady) this.render();
    }).observe(this.element);
    onDrag(
      canvas,
      (turn) => session.go(byTurn(session, turn)),
      (event) => this.#pick(event),
    );
    /** @param {WheelEvent} event */
    const zoom = (event) => {
      if (event.ctrlKey) return;
      event.preventDefault();
      session.go(byTurn(session, { zoom: Math.exp(clamp(event.deltaY, -100, 100) / 800) }));
    };
    canvas.addEventListener("wheel", zoom, { passive: false });
    canvas.addEventListener("pointermove", (event) => {
      const label = this.#blockUnder(event);
      canvas.title = label ? `Block ${label}: click for its mentions` : "";
      canvas.classList.toggle("over-block", Boolean(label));
    });
  }

  /** @param {PointerEvent} event */
  #blockUnder(event) {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const [x, y] = [((event.clientX - left) / width) * WIDTH, ((event.clientY - top) / height) * HEIGHT];
    if (this.cubes.length) return cubeAt(this.cubes, [x, y])?.block.label ?? null;
    // On a screenshot with no log, only the gold boxes tell where blocks are.
    const { dialogue, moment } = this.session;
    const gold = dialogue.targets.filter((each) => each.frame === moment.frame).flatMap((each) => each.gold);
    /** @param {Mention["gold"][number]} block */
    const isUnder = ({ box }) => box && x >= box[0] && y >= box[1] && x <= box[2] && y <= box[3];
    return (this.screenshot && gold.find(isUnder)?.label) || null;
  }

  /** @param {PointerEvent} event */
  #pick(event) {
    const block = this.#blockUnder(event);
    if (block || this.session.view.block) this.session.go({ block, mention: null }, "push");
  }

  /** @param {number} frame */
  #screenshotOf(frame) {
    const { dialogue, view, source, changed } = this.session;
    const onHand = dialogue.screenshots[frame];
    if (!onHand || view.picture === "drawing") return null;
    const labelled = onHand.includes(view.labels === "1") ? view.labels === "1" : onHand[0];
    return screenshotAt(source.screenshotUrl(dialogue.id, frame, labelled), changed);
  }

  /**
   * The viewpoint to paint now. The camera glides while presenting, and on its way back from an orbit.
   * @param {Viewpoint} wanted
   */
  #viewpointTowards(wanted) {
    const { dialogue, view, changed } = this.session;
    const orbit = view.camera;
    if (this.isNewViewpoint(dialogue, wanted.pose, wanted.frame)) {
      const last = this.lastPainted;
      const glides = last?.dialogue === dialogue && !orbit && (view.present === "1" || last.wasOrbiting);
      this.glide = glides && !prefersStillness() ? new Glide(last.viewpoint, wanted) : null;
    }
    const passing = this.glide?.now();
    if (passing) changed();
    else this.glide = null;
    this.lastPainted = { dialogue, viewpoint: passing ?? wanted, wasOrbiting: Boolean(orbit) };
    return this.lastPainted.viewpoint;
  }

  /**
   * @param {boolean} hasBoxes
   * @returns {Pick<Scene, "lit" | "edged" | "secondReading">}
   */
  #marks(hasBoxes) {
    const { dialogue, view, moment } = this.session;
    if (view.block) return { lit: new Set([view.block]), edged: new Set([view.block]) };
    if (!moment.focus || !moment.showsGold) return {};
    const own = (moment.selected ? dialogue.groundingOf(moment.selected) : moment.focus)?.labels ?? [];
    const secondReading = new Set(moment.focus.secondReading);
    return {
      lit: new Set(moment.selected ? [...own, ...secondReading] : []),
      edged: new Set(hasBoxes ? [] : own),
      secondReading,
    };
  }

  render() {
    const { dialogue, view, moment } = this.session;
    const orbit = view.camera;
    this.width ||= this.element.getBoundingClientRect().width;
    const eye = dialogue.poseIn(moment.frame);
    const viewpoint = this.#viewpointTowards({ pose: orbit ?? eye ?? DEFAULT_POSE, frame: moment.frame });
    const wanted = orbit ? null : this.#screenshotOf(moment.frame);
    this.screenshot = wanted?.state === "ready" && !this.glide ? wanted.image : null;
    const isBuildersView = !orbit && !this.glide && Boolean(eye || this.screenshot);
    const target = isBuildersView ? moment.target : null;

    sizeCanvas(this.canvas, this.width, (this.width * HEIGHT) / WIDTH);
    this.cubes = this.lookahead.paint({
      pose: this.screenshot && !eye ? null : viewpoint.pose,
      blocks: dialogue.blocksIn(viewpoint.frame),
      screenshot: this.screenshot,
      labels: view.labels === "1",
      newSince: view.quiz === "off" ? moment.since : Infinity,
      ...(this.glide ? {} : this.#marks(Boolean(target))),
    });
    this.#renderBoxes(target);
    this.#renderCaption(eye, wanted);
    this.inset.render(this.width);
    if (!orbit && view.present === "0") this.lookahead.prepare(() => this.#neighbours());
  }

  #neighbours() {
    const { dialogue, view } = this.session;
    const steps = [view.step + 1, view.step - 1].filter((step) => dialogue.steps[step]);
    return steps.map((step) => {
      const { frame, since } = momentOf({ ...view, ...atStep(step) }, dialogue);
      const pose = dialogue.poseIn(frame) ?? DEFAULT_POSE;
      return { pose, blocks: dialogue.blocksIn(frame), labels: view.labels === "1", newSince: since };
    });
  }

  /** @param {Mention | null} target */
  #renderBoxes(target) {
    const { view, moment, scores, runs } = this.session;
    if (!this.areNewBoxes(target, scores, view.boxes, view.quiz, this.width, ...runs)) return;
    const results = target && moment.showsModel ? this.session.resultsFor(target) : [];
    drawBoxes(this.overlay, {
      gold: target && moment.showsGold ? target.boxes : [],
      predicted: results.map(({ slot, score }) => ({ slot, boxes: score.boxes })),
      merged: view.boxes === "merged",
      width: this.width || 1,
    });
  }

  /**
   * @param {Pose | null} eye
   * @param {Screenshot | null} wantedScreenshot
   */
  #renderCaption(eye, wantedScreenshot) {
    const { dialogue, view, moment } = this.session;
    const orbit = view.camera;
    const noBoxes = moment.target ? ", so no boxes" : "";
    const [kind, text] = orbit
      ? ["orbit", `Drawing · free camera${noBoxes}`]
      : this.screenshot
        ? ["screenshot", "Corpus screenshot"]
        : eye
          ? ["drawing", "Drawing · the Builder’s eye"]
          : ["default", `Replayed from the actions · default camera${noBoxes}`];
    setText(this.caption, wantedScreenshot?.state === "broken" ? `${text} (the screenshot cannot be read)` : text);
    this.toEye.hidden = !orbit;
    this.element.dataset.picture = this.glide ? "gliding" : kind;
    this.element.dataset.frame = String(moment.frame);
    this.canvas.ariaLabel = `Frame ${moment.frame}, with ${dialogue.blocksIn(moment.frame).length} blocks`;
  }
}
