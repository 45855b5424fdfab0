// Follows <a data-app-link> without loading the app again. Streamlit takes a popstate as a change of page.
// This is a component's whole script, and its one listener lasts as long as the document.

/** @param {MouseEvent} event */
function follow(event) {
  const link = event
    .composedPath()
    .filter((each) => each instanceof HTMLAnchorElement)
    .find((each) => each.matches("[data-app-link]"));
  const wantsElsewhere = event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || wantsElsewhere || event.defaultPrevented || link.origin !== location.origin) return;
  event.preventDefault();
  const changesPage = link.pathname !== location.pathname;
  if (link.href !== location.href) history.pushState({}, "", link.href);
  dispatchEvent(new PopStateEvent("popstate", { state: {} }));
  if (changesPage) document.querySelector("[data-testid=stMain]")?.scrollTo(0, 0);
}

export default function install() {
  if ("mdcrFollowsLinks" in window) return;
  Object.assign(window, { mdcrFollowsLinks: true });
  document.addEventListener("click", follow);
}
