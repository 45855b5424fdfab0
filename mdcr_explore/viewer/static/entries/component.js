// The script of the Streamlit component. It loads an entry module and keeps one instance of it alive.
// Streamlit runs it again on any change of data or theme, and may call its cleanup while it is still mounted.

/** Asks for all modules at once. Left to itself, the browser would find them one level of imports at a time. */
function preload(hrefs) {
  const asked = new Set([...document.head.querySelectorAll("link")].map((link) => link.href));
  for (const href of hrefs.filter((each) => !asked.has(each))) {
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
  }
}

function styled(href) {
  const existing = [...document.head.querySelectorAll("link")].find((link) => link.href === href);
  if (existing) return existing.loaded;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  link.loaded = new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
  document.head.append(link);
  return link.loaded;
}

function start(parent, { folder, stylesheet, entry, modules }) {
  const urlOf = (path) => new URL(folder + path, document.baseURI).href;
  preload(modules.map(urlOf));
  const host = parent.appendChild(document.createElement("div"));
  const life = new AbortController();
  const loading = Promise.all([import(urlOf(entry)), styled(urlOf(stylesheet))]);
  const update = loading.then(([{ mount }]) => mount(host, life.signal));
  update.catch(() => {
    host.textContent = "This part of the page did not load. Reload the page to try again.";
  });
  return { host, life, update };
}

export default function run({ parentElement, data: [data], setTriggerValue }) {
  if (!parentElement.mdcr?.host.isConnected) {
    parentElement.mdcr?.life.abort();
    parentElement.mdcr?.host.remove();
    parentElement.mdcr = start(parentElement, data);
  }
  const { host, life, update } = parentElement.mdcr;
  update.then((show) => show(data.properties, () => setTriggerValue("edit", true)));
  return () => setTimeout(() => host.isConnected || life.abort());
}
