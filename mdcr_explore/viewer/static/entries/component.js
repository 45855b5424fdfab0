// The script of the Streamlit component. It loads an entry module and keeps one instance of it alive.
// Streamlit runs it again on any change of data or theme, and may call its cleanup while it is still mounted.

const absolute = (path) => new URL(path, document.baseURI).href;

function linked(rel, href) {
  const existing = [...document.head.querySelectorAll(`link[rel=${rel}]`)].find((link) => link.href === href);
  if (existing) return existing.loaded;
  const link = Object.assign(document.createElement("link"), { rel, href });
  link.loaded = new Promise((resolve) => Object.assign(link, { onload: resolve, onerror: resolve }));
  document.head.append(link);
  return link.loaded;
}

function start(parent, { stylesheet, modules }) {
  const host = parent.appendChild(document.createElement("div"));
  const life = new AbortController();
  const styled = linked("stylesheet", absolute(stylesheet));
  for (const module of modules) linked("modulepreload", absolute(module));
  const update = Promise.all([import(absolute(modules[0])), styled]).then(([entry]) => entry.mount(host, life.signal));
  update.catch(() => {
    host.textContent = "This part of the page did not load. Reload the page to try again.";
  });
  return { host, life, update };
}

export default function run({ parentElement, data }) {
  if (!parentElement.mdcr?.host.isConnected) {
    parentElement.mdcr?.life.abort();
    parentElement.mdcr?.host.remove();
    parentElement.mdcr = start(parentElement, data);
  }
  const { host, life, update } = parentElement.mdcr;
  update.then((show) => show(data.properties));
  return () => setTimeout(() => host.isConnected || life.abort());
}
