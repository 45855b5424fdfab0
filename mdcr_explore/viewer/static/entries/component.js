// The script of the Streamlit component. It loads an entry module and keeps one instance of it alive.
// Streamlit runs it again on any change of data or theme, and may call its cleanup while it is still mounted.

const absolute = (path) => new URL(path, document.baseURI).href;

function styled(href) {
  const existing = [...document.head.querySelectorAll("link")].find((link) => link.href === href);
  if (existing) return existing.loaded;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  link.loaded = new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
  document.head.append(link);
  return link.loaded;
}

function start(parent, { stylesheet, script }) {
  const host = parent.appendChild(document.createElement("div"));
  const life = new AbortController();
  const loading = Promise.all([import(absolute(script)), styled(absolute(stylesheet))]);
  const update = loading.then(([entry]) => entry.mount(host, life.signal));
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
