// Lifts the viewer out of its page to fill the screen, and puts it back.

export class Presenter {
  isLifted = false;

  constructor({ session, root, host }, signal) {
    Object.assign(this, { session, root, host });
    // The browser keeps Escape for itself in full screen.
    const onFullscreen = () => {
      if (!document.fullscreenElement && this.isLifted) session.go({ present: "0" });
    };
    document.addEventListener("fullscreenchange", onFullscreen, { signal });
    signal.addEventListener("abort", () => this.#lift(false));
  }

  toggle() {
    const { session } = this;
    // A URL can ask to present, but only a key or a click can ask for the whole screen.
    if (session.view.present === "0") document.documentElement.requestFullscreen?.().catch(() => {});
    session.go({ present: session.view.present === "1" ? "0" : "1" });
  }

  render() {
    this.#lift(this.session.view.present === "1");
  }

  #lift(isLifted) {
    if (isLifted === this.isLifted) return;
    const { root, host } = this;
    this.isLifted = isLifted;
    root.style.colorScheme = isLifted ? getComputedStyle(host).colorScheme : "";
    root.classList.toggle("presenting", isLifted);
    (isLifted ? document.body : host).append(root);
    for (const other of document.body.children) other.inert = isLifted && other !== root;
    if (!isLifted && document.fullscreenElement) document.exitFullscreen();
  }
}
