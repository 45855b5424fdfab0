// Saves a file that a page has made. This is a component's whole script, which may run again for the same file.

/** @param {{ data: string }} component `data` is the file's token. */
export default function save({ data: token }) {
  const { dataset } = document.documentElement;
  if (dataset.mdcrSaved === token) return;
  dataset.mdcrSaved = token;
  Object.assign(document.createElement("a"), { href: `api/file?token=${token}`, download: "" }).click();
}
