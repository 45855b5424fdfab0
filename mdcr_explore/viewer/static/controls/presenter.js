// Lifts the viewer out of its page to fill the screen, and puts it back.

/** @import { Host } from "../host.js" */
/** @import { Session } from "../state/session.js" */

export class Presenter {
  isLifted = false;
  /** Whether starting the presentation changed the camera, which its end then changes back. */
  #tookCamera = false;

  /**
   * @param {Session} session
   * @param {HTMLElement} root
   * @param {Host} host
   */
  constructor(session, root, { container, signal }) {
    this.session = session;
    this.root = root;
    this.container = container;
    // In full screen the browser handles Escape itself, and the page only hears that full screen has ended.
    const onFullscreen = () => {
      if (!document.fullscreenElement && this.isLifted) this.#stop();
    };
    document.addEventListener("fullscreenchange", onFullscreen, { signal });
    signal.addEventListener("abort", () => this.#lift(false));
  }

  toggle() {
    const { session } = this;
    if (session.view.present === "1") return this.#stop();
    // A URL can ask to present, but only a key or a click can ask for the whole screen.
    document.documentElement.requestFullscreen?.().catch(() => {});
    this.#tookCamera = session.view.camera === null;
    session.go({ present: "1", ...(this.#tookCamera && { camera: "auto" }) });
  }

  #stop() {
    const { session } = this;
    session.go({ present: "0", ...(this.#tookCamera && session.view.camera === "auto" && { camera: null }) });
    this.#tookCamera = false;
  }

  render() {
    this.#lift(this.session.view.present === "1");
  }

  /** @param {boolean} isLifted */
  #lift(isLifted) {
    if (isLifted === this.isLifted) return;
    const { root, container } = this;
    this.isLifted = isLifted;
    root.style.colorScheme = isLifted ? getComputedStyle(container).colorScheme : "";
    root.classList.toggle("presenting", isLifted);
    (isLifted ? document.body : container).append(root);
    for (const other of document.body.children) other.toggleAttribute("inert", isLifted && other !== root);
    if (!isLifted && document.fullscreenElement) document.exitFullscreen();
  }
}
