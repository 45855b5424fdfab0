// The scene: a screenshot or our drawing, and what the pointer does on it.

import { changes } from "../changes.js";
import { onDrag } from "../controls/drag.js";
import { html } from "../dom.js";
import { clamp, mapTuple } from "../numbers.js";
import { regionOf, spareZoom, zoomed } from "../scene/fit.js";
import { cubeAt, cubesOf, WHOLE_IMAGE } from "../scene/geometry.js";
import { sizeCanvas } from "../scene/ink.js";
import { Lookahead } from "../scene/lookahead.js";
import { drawMarks, markOverlay } from "../scene/overlay.js";
import { screenshotAt } from "../scene/screenshots.js";
import { momentOf } from "../state/moment.js";
import { atStep, byTurn } from "../state/moves.js";
import { shotOf } from "../state/shot.js";
import { CorrectionCaption } from "./correction-caption.js";
import { Dolly } from "./dolly.js";
import { Inset } from "./inset.js";
import { StageControls } from "./stage-controls.js";
import { marksOf, sceneOf } from "./stage-scene.js";

/** @import { MakeButton } from "../controls/buttons.js" */
/** @import { Mention } from "../data/dialogue.js" */
/** @import { Cube } from "../scene/geometry.js" */
/** @import { Shot } from "../state/shot.js" */
/** @import { Viewer } from "../viewer.js" */

export class Stage {
  size = { width: 0, height: 0, covered: 0 };
  /** The part of the picture that fills the stage: before any zoom, and as it was last painted. */
  region = WHOLE_IMAGE;
  paintedRegion = WHOLE_IMAGE;
  /** @type {Cube[]} */
  cubes = [];
  /** @type {HTMLImageElement | null} */
  screenshot = null;
  dolly = new Dolly();
  isNewSize = changes();
  areNewMarks = changes();
  areNewNeighbours = changes();

  /**
   * @param {Viewer} viewer
   * @param {MakeButton} button
   * @param {AbortSignal} signal
   */
  constructor(viewer, button, signal) {
    const { session, keyboard } = viewer;
    this.session = session;
    this.canvas = html("canvas.scene", { role: "img", onmousedown: (event) => keyboard.takeKeysAt(event) });
    this.lookahead = new Lookahead(this.canvas);
    this.overlay = markOverlay();
    this.inset = new Inset(session);
    this.controls = new StageControls(viewer, button, signal);
    this.correction = new CorrectionCaption(viewer, button);
    const onScene = [this.inset.element, this.controls.elements, this.correction.element];
    this.element = html("div.stage", {}, this.canvas, this.overlay, onScene);
    this.#listen();
  }

  #listen() {
    const { session, canvas } = this;
    new ResizeObserver(() => {
      this.#measure();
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
      const { pointer, moment } = session;
      const label = (moment.quiz === "off" || pointer.canPoint) && !moment.played ? this.#blockUnder(event) : null;
      canvas.title = label && !pointer.canPoint ? `Block ${label}: click for its mentions` : "";
      canvas.classList.toggle("over-block", Boolean(label));
    });
  }

  /** The stage's bottom padding is the strip that a presentation's legend covers. */
  #measure() {
    const { width, height } = this.element.getBoundingClientRect();
    this.size = { width, height, covered: Number.parseFloat(getComputedStyle(this.element).paddingBottom) || 0 };
    this.region = regionOf(this.size);
  }

  /** @param {PointerEvent} event */
  #blockUnder(event) {
    const { left, top, width } = this.canvas.getBoundingClientRect();
    const [x1, y1, x2] = this.paintedRegion;
    const scale = (x2 - x1) / width;
    const [x, y] = [x1 + (event.clientX - left) * scale, y1 + (event.clientY - top) * scale];
    const withGhosts = this.session.review?.blocks.ghosts.length ? this.#outlinedCubes().cubes : [];
    const cube = cubeAt(this.cubes, [x, y]) ?? cubeAt(withGhosts, [x, y]);
    if (cube || this.cubes.length) return cube?.block.label ?? null;
    // On a screenshot with no log, only the gold boxes tell where blocks are.
    const { dialogue, moment } = this.session;
    const gold = dialogue.targets.filter((each) => each.frame === moment.frame).flatMap((each) => each.gold);
    /** @param {Mention["gold"][number]} block */
    const isUnder = ({ box }) => box && x >= box[0] && y >= box[1] && x <= box[2] && y <= box[3];
    return (this.screenshot && gold.find(isUnder)?.label) || null;
  }

  /** @param {PointerEvent} event */
  #pick(event) {
    const { session } = this;
    if (session.moment.played) return;
    const block = this.#blockUnder(event);
    if (session.moment.quiz !== "off" || session.pointer.canPoint) {
      if (block) session.pointer.toggle(block);
    } else if (block || session.view.block) session.go({ block, mention: null }, "push");
  }

  /** @param {boolean} wantsLabels */
  #wantedScreenshot(wantsLabels) {
    const { dialogue, view, moment, shot, source, changed } = this.session;
    const onHand = dialogue.screenshots[moment.frame];
    if (!onHand || view.picture === "drawing" || shot.camera !== "eye") return null;
    // Without a game log, only our drawing can show an antecedent's blocks.
    if (shot.contrast && !shot.eye && !(moment.target && this.session.boxRuns.length)) return null;
    const isLabelled = onHand.includes(wantsLabels) ? wantsLabels : onHand[0];
    return { ...screenshotAt(source.screenshotUrl(dialogue.id, moment.frame, isLabelled), changed), isLabelled };
  }

  /** @param {Shot} shot */
  #zoomOf({ camera, zoom }) {
    return camera === "overview" ? zoom * spareZoom(this.size) : zoom;
  }

  render() {
    const { session } = this;
    const { dialogue, view, moment, shot, pointer } = session;
    if (!this.size.width) this.#measure();
    const { region, size } = this;
    const { passing, isStarting } = this.dolly.follow(session, this.#zoomOf(shot));
    const wantsLabels = view.labels === "1" || pointer.isTyping;
    const wanted = this.#wantedScreenshot(wantsLabels);
    this.screenshot = wanted?.state === "ready" && !passing ? wanted.image : null;

    this.paintedRegion = zoomed(region, passing?.zoom ?? this.#zoomOf(shot));
    const scene = passing
      ? {
          pose: passing.pose,
          blocks: dialogue.blocksIn(passing.frame),
          region: this.paintedRegion,
          labels: wantsLabels,
        }
      : { ...sceneOf(session, this.paintedRegion), labels: wantsLabels && !(this.screenshot && wanted?.isLabelled) };
    const onScreenshot = this.screenshot && { screenshot: this.screenshot, pose: shot.eye, veiled: true };
    // A glide begins with the picture that is already there.
    if (this.isNewSize(size) || !isStarting) {
      sizeCanvas(this.canvas, size.width, size.height);
      const reviewed = !passing && session.review?.blocks.canPoint && { added: session.review.blocks.ghosts };
      this.cubes = this.lookahead.paint({ ...scene, ...onScreenshot, ...reviewed, pointed: pointer.labels });
    }

    const kind =
      shot.camera !== "eye" ? shot.camera : this.screenshot ? "screenshot" : shot.eye ? "drawing" : "default";
    this.#renderMarks(passing ? null : kind);
    this.controls.render(kind, wanted?.state === "broken");
    this.correction.render();
    this.inset.render(size.width, passing ? [] : this.#markedBoxes());
    Object.assign(this.element.dataset, { picture: passing ? "gliding" : kind, frame: moment.frame });
    this.canvas.ariaLabel = `Frame ${moment.frame}, with ${dialogue.blocksIn(moment.frame).length} blocks`;
    if (this.areNewNeighbours(view, size) && shot.camera !== "orbit" && view.present === "0")
      this.lookahead.prepare(() => this.#neighbours());
  }

  /** Where gold and the runs' answers are, in pixels of the stage. */
  #markedBoxes() {
    const { session, region, size } = this;
    const { target, showsGold, showsModel } = session.moment;
    if (!target || session.shot.camera !== "eye") return [];
    const predicted = showsModel ? session.resultsFor(target).flatMap(({ score }) => score.boxes) : [];
    const scale = size.width / (region[2] - region[0]);
    return [...(showsGold ? target.boxes : []), ...predicted].map((box) =>
      mapTuple(box, (edge, at) => (edge - region[at % 2]) * scale),
    );
  }

  #neighbours() {
    const { dialogue, view: current, boxRuns } = this.session;
    const steps = [current.step + 1, current.step - 1].filter((step) => dialogue.steps[step]);
    return steps.map((step) => {
      const view = { ...current, ...atStep(step) };
      const moment = momentOf(view, dialogue);
      const shot = shotOf(view, moment, dialogue, boxRuns.length > 0);
      return sceneOf({ dialogue, view, moment, shot }, zoomed(this.region, this.#zoomOf(shot)));
    });
  }

  /** @param {string | null} kind Null while the camera glides. */
  #renderMarks(kind) {
    const { session, paintedRegion: region } = this;
    const all = kind ? marksOf(session, kind === "screenshot" || kind === "drawing") : [];
    const marks = all.filter((mark) => ("boxes" in mark ? mark.boxes : mark.labels).length);
    const place = marks.length ? [session.dialogue, session.moment.frame, String(session.shot.pose), kind] : [];
    if (this.areNewMarks(JSON.stringify([marks, region]), this.size, ...place))
      drawMarks(this.overlay, marks, { ...this.#outlinedCubes(), region, width: this.size.width || 1 });
  }

  /** The cubes that a mark may outline. They include ghosts: the absent blocks of an antecedent, a correction or a coder. */
  #outlinedCubes() {
    const { dialogue, moment, shot, review } = this.session;
    const absent = shot.repair ? shot.added : (shot.contrast?.absent ?? []);
    const ghosts = review?.blocks.canPoint ? review.blocks.ghosts : absent;
    if (!ghosts.length || (this.screenshot && !shot.eye)) return { cubes: this.cubes };
    return { cubes: cubesOf(shot.pose, [...dialogue.blocksIn(moment.frame), ...ghosts], this.paintedRegion), ghosts };
  }
}
