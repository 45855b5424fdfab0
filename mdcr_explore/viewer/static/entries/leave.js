// Follows a link of the app, once. This is a component's whole script, which runs again on a change of theme.

/** @type {(component: { data: [href: string, token: string] }) => void} */
export default function leave({ data: [href, token] }) {
  const { dataset } = document.documentElement;
  if (dataset.mdcrLeft === token) return;
  dataset.mdcrLeft = token;
  const link = Object.assign(document.createElement("a"), { href });
  // A second click's run may arrive when the first has already changed the page.
  if (link.pathname === location.pathname) return;
  link.dataset.appLink = "";
  document.body.appendChild(link).click();
  link.remove();
}
