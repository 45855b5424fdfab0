// Builds elements. Strings always become text nodes, so nothing that users wrote is ever parsed as markup.

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  return fill(element, children);
}

/** `html("button.primary", { onclick }, "Save")`. */
export function html(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  return filled(element, attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Replaces an element's children. Lists are flattened, and what is false or empty is left out. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return element;
}

export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Returns a function that gives a class to exactly the elements it is handed. */
export function marker(className) {
  let marked = new Set();
  return (elements) => {
    const wanted = new Set(elements);
    for (const element of marked) if (!wanted.has(element)) element.classList.remove(className);
    for (const element of wanted) if (!marked.has(element)) element.classList.add(className);
    marked = wanted;
  };
}

/** Returns a function that tells whether its arguments differ from those of its last call. */
export function changes() {
  let last = null;
  return (...values) => {
    const changed = !last || last.length !== values.length || values.some((value, at) => value !== last[at]);
    last = values;
    return changed;
  };
}

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
