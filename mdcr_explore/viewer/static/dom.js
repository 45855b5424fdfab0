// Builds elements. Strings always become text nodes, so nothing that users wrote is ever parsed as markup.

/** @typedef {Node | string | number | boolean | null | undefined | Children} Child */
/** @typedef {{ readonly [index: number]: Child, flat: unknown }} Children An array, which may be nested. */
/** @typedef {HTMLElementEventMap} Events */
/** @typedef {{ [Name in keyof Events as `on${Name}`]?: (event: Events[Name]) => void }} Listeners */
/** @typedef {string | number | boolean | null | undefined | ((event: never) => void)} AttributeValue */
/** @typedef {Listeners & Record<string, AttributeValue>} Attributes */
/** @typedef {keyof HTMLElementTagNameMap} Tag */
/**
 * @template {string} Selector
 * @typedef {HTMLElementTagNameMap[Tag & (Selector extends `${infer Name}.${string}` ? Name : Selector)]} ElementOf
 */

/**
 * @template {Element} Filled
 * @param {Filled} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function")
      element.addEventListener(name.slice("on".length), /** @type {EventListener} */ (value));
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  return fill(element, children);
}

/**
 * Makes an element from a tag and its classes, as in `html("button.primary", { onclick }, "Save")`.
 * @template {Tag | `${Tag}.${string}`} Selector
 * @param {Selector} selector
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = /** @type {ElementOf<Selector>} */ (document.createElement(tag));
  if (classes.length) element.className = classes.join(" ");
  return filled(element, attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Name
 * @param {Name} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replaces an element's children. Lists are flattened, and what is false or empty is left out.
 * @template {Element} Filled
 * @param {Filled} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  const flat = /** @type {unknown[]} */ (children).flat(Infinity).filter(Boolean);
  element.replaceChildren(...flat.map((child) => (child instanceof Node ? child : String(child))));
  return element;
}

/**
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Returns a function that gives a class to exactly the elements it is handed.
 * @param {string} className
 * @returns {(elements: Element[]) => void}
 */
export function marker(className) {
  /** @type {Set<Element>} */
  let marked = new Set();
  return (elements) => {
    const wanted = new Set(elements);
    for (const element of marked) if (!wanted.has(element)) element.classList.remove(className);
    for (const element of wanted) if (!marked.has(element)) element.classList.add(className);
    marked = wanted;
  };
}

/**
 * The element that an event came from, or the nearest one round it, that matches a selector.
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export const closestTo = ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null);
