// Scrolls the component into view, once. This is a component's whole script, which runs again whenever it moves.

/** @param {{ data: string, parentElement: HTMLElement }} component `data` names what is to be seen. */
export default function reveal({ data: name, parentElement }) {
  const { dataset } = document.documentElement;
  if (dataset.mdcrRevealed?.includes(name)) return;
  dataset.mdcrRevealed = `${dataset.mdcrRevealed ?? ""} ${name}`;
  parentElement.style.scrollMargin = "5rem";
  parentElement.scrollIntoView({ block: "nearest" });
}
