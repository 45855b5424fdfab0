// The viewer as an exported file.

import { embeddedSource } from "../data/embedded.js";
import { Viewer } from "../viewer.js";

const content = JSON.parse(document.getElementById("content").textContent);
const { session } = new Viewer(document.querySelector("main"), embeddedSource(content), new AbortController().signal);
if (content.start && !location.search) history.replaceState({}, "", `?${content.start}`);
session.visit(location.search);
