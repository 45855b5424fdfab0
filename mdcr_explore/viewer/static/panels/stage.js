// The scene: a screenshot or our drawing, with boxes only where they belong, and the target structure inset.

import { changes, clamp, html, prefersStillness, setText } from "../dom.js";
import { boxOverlay, drawBoxes } from "../scene/boxes.js";
import { DEFAULT_POSE, HEIGHT, WIDTH } from "../scene/camera.js";
import { cubeAt } from "../scene/geometry.js";
import { Glide } from "../scene/glide.js";
import { Lookahead } from "../scene/lookahead.js";
import { onDrag, orbited } from "../scene/orbit.js";
import { sizeCanvas } from "../scene/painter.js";
import { photoAt } from "../scene/photos.js";
import { paintThumbnail } from "../scene/thumbnail.js";
import { momentOf } from "../state/moment.js";
import { atStep } from "../state/moves.js";

const INSET_SHARE = 0.17;
const INSET_ASPECT = 1.2;

/** Turns the camera about the standing blocks. */
export function turnCamera(session, turn) {
  const { dialogue, view, moment } = session;
  const pose = view.camera ?? dialogue.poseIn(moment.frame) ?? DEFAULT_POSE;
  session.go({ camera: orbited(pose, dialogue.blocksIn(moment.frame), turn) });
}

export class Stage {
  width = 0;
  cubes = [];
  shot = null;
  glide = null;
  insetTurn = { yaw: 0, pitch: 0 };
  isNewShot = changes();
  isNewInset = changes();
  areNewBoxes = changes();

  constructor(session, button) {
    this.session = session;
    this.canvas = html("canvas.scene", { role: "img" });
    this.lookahead = new Lookahead(this.canvas);
    this.overlay = boxOverlay();
    this.caption = html("span");
    this.toEye = button("eye", { text: true });
    this.insetCanvas = html("canvas", { role: "img", "aria-label": "The structure that the Architect sees" });
    this.inset = html("figure.inset", {}, this.insetCanvas, html("figcaption", {}, "Target"));
    const source = html("div.picture-source", {}, this.caption, this.toEye);
    this.element = html("div.stage", {}, this.canvas, this.overlay, this.inset, source);
    this.#listen();
  }

  #listen() {
    const { session, canvas } = this;
    new ResizeObserver(([{ contentRect }]) => {
      this.width = contentRect.width;
      if (session.dialogue) this.render();
    }).observe(this.element);
    onDrag(
      canvas,
      (turn) => turnCamera(session, turn),
      (event) => this.#pick(event),
    );
    onDrag(this.insetCanvas, ({ yaw, pitch }) => {
      this.insetTurn = { yaw: this.insetTurn.yaw + yaw, pitch: clamp(this.insetTurn.pitch + pitch, -24, 66) };
      session.changed();
    });
    const zoom = (event) => {
      if (event.ctrlKey) return;
      event.preventDefault();
      turnCamera(session, { zoom: Math.exp(clamp(event.deltaY, -100, 100) / 800) });
    };
    canvas.addEventListener("wheel", zoom, { passive: false });
    canvas.addEventListener("pointermove", (event) => {
      const label = this.#blockUnder(event);
      canvas.title = label ? `Block ${label}: click for its mentions` : "";
      canvas.classList.toggle("over-block", Boolean(label));
    });
  }

  #blockUnder(event) {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const [x, y] = [((event.clientX - left) / width) * WIDTH, ((event.clientY - top) / height) * HEIGHT];
    if (this.cubes.length) return cubeAt(this.cubes, [x, y])?.block.label ?? null;
    // On a screenshot with no log, only the gold boxes tell where blocks are.
    const { dialogue, moment } = this.session;
    const gold = dialogue.targets.filter((each) => each.frame === moment.frame).flatMap((each) => each.gold);
    const isUnder = ({ box }) => box && x >= box[0] && y >= box[1] && x <= box[2] && y <= box[3];
    return (this.photo && gold.find(isUnder)?.label) || null;
  }

  #pick(event) {
    const block = this.#blockUnder(event);
    if (block || this.session.view.block) this.session.go({ block, mention: null }, "push");
  }

  #photoOf(frame) {
    const { dialogue, view, source, changed } = this.session;
    const onHand = dialogue.screenshots[frame];
    if (!onHand || view.picture === "drawing") return null;
    const labelled = onHand.includes(view.labels === "1") ? view.labels === "1" : onHand[0];
    return photoAt(source.screenshot(dialogue.id, frame, labelled), changed);
  }

  /** The shot to paint now. The camera glides while presenting, and on its way back from an orbit. */
  #shotTowards(wanted) {
    const { dialogue, view, changed } = this.session;
    const orbit = view.camera;
    if (this.isNewShot(dialogue, wanted.pose, wanted.frame)) {
      const glides = this.dialogue === dialogue && !orbit && (view.present === "1" || this.wasOrbiting);
      this.glide = glides && !prefersStillness() ? new Glide(this.shot, wanted) : null;
    }
    const passing = this.glide?.now();
    if (passing) changed();
    else this.glide = null;
    Object.assign(this, { dialogue, wasOrbiting: Boolean(orbit), shot: passing ?? wanted });
    return this.shot;
  }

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
    const shot = this.#shotTowards({ pose: orbit ?? eye ?? DEFAULT_POSE, frame: moment.frame });
    const wanted = orbit ? null : this.#photoOf(moment.frame);
    this.photo = wanted?.state === "ready" && !this.glide ? wanted.image : null;
    const isBuildersView = !orbit && !this.glide && Boolean(eye || this.photo);
    const target = isBuildersView ? moment.target : null;

    sizeCanvas(this.canvas, this.width, (this.width * HEIGHT) / WIDTH);
    this.cubes = this.lookahead.paint({
      pose: this.photo && !eye ? null : shot.pose,
      blocks: dialogue.blocksIn(shot.frame),
      photo: this.photo,
      labels: view.labels === "1",
      newSince: view.quiz === "off" ? moment.since : Infinity,
      ...(this.glide ? {} : this.#marks(Boolean(target))),
    });
    this.#renderBoxes(target);
    this.#renderSource(eye, wanted);
    this.#renderInset();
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

  #renderSource(eye, wantedPhoto) {
    const { dialogue, view, moment } = this.session;
    const orbit = view.camera;
    const noBoxes = moment.target ? ", so no boxes" : "";
    const [kind, text] = orbit
      ? ["orbit", `Drawing · free camera${noBoxes}`]
      : this.photo
        ? ["screenshot", "Corpus screenshot"]
        : eye
          ? ["drawing", "Drawing · the Builder’s eye"]
          : ["default", `Replayed from the actions · default camera${noBoxes}`];
    setText(this.caption, wantedPhoto?.state === "broken" ? `${text} (the screenshot cannot be read)` : text);
    this.toEye.hidden = !orbit;
    this.element.dataset.picture = this.glide ? "gliding" : kind;
    this.element.dataset.frame = moment.frame;
    this.canvas.ariaLabel = `Frame ${moment.frame}, with ${dialogue.blocksIn(moment.frame).length} blocks`;
  }

  #renderInset() {
    const { dialogue, view } = this.session;
    this.inset.hidden = view.inset === "0" || !dialogue.structure.length;
    if (this.inset.hidden || !this.isNewInset(dialogue, this.width, this.insetTurn)) return;
    sizeCanvas(this.insetCanvas, this.width * INSET_SHARE, (this.width * INSET_SHARE) / INSET_ASPECT);
    paintThumbnail(this.insetCanvas, dialogue.structure, this.insetTurn);
  }
}
