// The viewer as an exported file.

import { embeddedSource } from "../data/embedded.js";
import { Viewer } from "../viewer.js";
import { AddressBar } from "./address-bar.js";
import { container, content } from "./exported-page.js";
import { tabShelf } from "./tab-shelf.js";

if (content.start && !location.search) history.replaceState({}, "", `?${content.start}`);
const { signal } = new AbortController();
new Viewer({
  container,
  source: embeddedSource(content),
  address: new AddressBar(signal),
  shelf: tabShelf,
  keyTarget: window,
  signal,
});
