// Adds a parameter to the address, in place. This is a component's whole script.

/** @param {{ data: [name: string, value: string] }} component */
export default function add({ data: [name, value] }) {
  const address = new URL(location.href);
  if (address.searchParams.has(name)) return;
  address.searchParams.set(name, value);
  history.replaceState(history.state, "", address);
}
