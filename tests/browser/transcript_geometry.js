// Measures the transcript as the browser has laid it out. Tests add this script to the page.

const painted = () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
const shown = (selector) =>
  [...document.querySelectorAll(`.transcript ${selector}`)].filter((each) =>
    each.checkVisibility({ visibilityProperty: true }),
  );
/** A box of text is a little larger than its letters. */
const SLACK = 1;
const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > -1e-3 && a.top < b.bottom - SLACK && b.top < a.bottom - SLACK;

function boxesOf(selector) {
  return shown(selector).flatMap((element) =>
    [...element.getClientRects()].map(({ left, right, top, bottom }) => {
      return { name: element.textContent, left, right, top, bottom };
    }),
  );
}

/** A box round each straight stretch or corner of every wire, and round every head and cross. */
function wireBoxes() {
  const stretches = shown(".links .wire").flatMap((wire) => {
    const matrix = wire.getScreenCTM();
    const points = [...wire.getAttribute("d").matchAll(/(-?[\d.]+) (-?[\d.]+)/g)].map(([, x, y]) =>
      new DOMPoint(Number(x), Number(y)).matrixTransform(matrix),
    );
    return points.slice(1).map((to, at) => {
      const [xs, ys] = ["x", "y"].map((axis) => [points[at][axis], to[axis]].sort((a, b) => a - b));
      return { name: "a wire", left: xs[0], right: xs[1], top: ys[0], bottom: ys[1] };
    });
  });
  const heads = shown(".links :is(.head, .cross)").map((head) => {
    const [{ x, y, width, height }, matrix] = [head.getBBox(), head.getScreenCTM()];
    const [a, b] = [new DOMPoint(x, y), new DOMPoint(x + width, y + height)].map((at) => at.matrixTransform(matrix));
    return { name: "a head", left: a.x, right: b.x, top: a.y, bottom: b.y };
  });
  return [...stretches, ...heads];
}

/** What is wrong with the drawing now: each crossing, and each label that is cut off. */
function faults() {
  const words = boxesOf(":is(.word > span, .speaker, .act, .fold > span, .fold-mark > span)");
  const [labels, wires] = [boxesOf(".links text"), wireBoxes()];
  // A relation's wire is held to the whole box round it, which is stricter than its line.
  const [names, relations] = [boxesOf(".relation-name"), boxesOf(".relation path:not([d=''])")];
  const crossings = (some, others) =>
    some.flatMap((a) => others.filter((b) => a !== b && overlap(a, b)).map((b) => `${a.name} crosses ${b.name}`));
  const sheet = shown(".sheet")[0].getBoundingClientRect();
  const outside = [...labels, ...wires, ...names, ...relations].filter(
    ({ left, right, top }) => left < sheet.left || right > sheet.right || top < sheet.top - SLACK,
  );
  return [
    ...crossings(wires, [...words, ...labels]),
    ...crossings(labels, [...words, ...labels]),
    ...crossings([...relations, ...names], [...words, ...labels, ...wires, ...names]),
    ...outside.map(({ name }) => `${name} is cut off`),
  ];
}

/** The relations whose arrow is not level with their name, or whose wire does not start on their source's bar. */
function strayRelations() {
  const isStray = (relation) => {
    const { unit, related } = relation.dataset;
    const [wire, head] = relation.children;
    const [, x, y] = wire.getAttribute("d").match(/M(\S+) (.+?)L/);
    const start = new DOMPoint(Number(x), Number(y)).matrixTransform(relation.ownerSVGElement.getScreenCTM());
    const isOnBar = ({ right, top, bottom }) => Math.abs(right - start.x) < SLACK && top < start.y && start.y < bottom;
    const arrow = head.getBoundingClientRect();
    const isLevel = ({ top, bottom }) => Math.abs(arrow.top + arrow.bottom - top - bottom) < 2 * SLACK;
    const names = boxesOf(`.relation-name[data-unit="${unit}"][data-related="${related}"]`);
    return !names.some(isLevel) || !boxesOf(`.unit-tag[data-unit="${related}"]`).some(isOnBar);
  };
  return shown(".relation:has(.head:not([d='']))")
    .filter(isStray)
    .map(({ dataset }) => `${dataset.related} to ${dataset.unit}`);
}

/** Whether a word is wholly in the panel. The summary of a folded line of actions stands for its words. */
function isInView(position) {
  const word = document.querySelector(`[data-position="${position}"]`);
  const element = word.closest(".acted:not(.open)")?.querySelector(".fold") ?? word.firstChild;
  const [box, panel] = [element, word.closest(".scroller")].map((each) => each.getBoundingClientRect());
  return element.checkVisibility({ visibilityProperty: true }) && box.top >= panel.top && box.bottom <= panel.bottom;
}

async function survey(positions = []) {
  await painted();
  return {
    faults: faults(),
    wires: shown(".links .wire").length,
    labels: shown(".links text").length,
    relations: shown(".relation .head:not([d=''])").length,
    strayRelations: strayRelations(),
    outOfView: positions.filter((position) => !isInView(position)),
    folded: shown(".fold-mark").reduce((sum, mark) => sum + (Number.parseInt(mark.textContent, 10) || 0), 0),
    steps: shown(".spoken").map((line) => Number(line.dataset.lineStep)),
    height: shown(".sheet")[0].offsetHeight,
  };
}

window.survey = survey;
