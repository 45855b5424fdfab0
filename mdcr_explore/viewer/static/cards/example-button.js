// The button that copies a stretch of dialogue as a LaTeX example.

import { getText } from "../data/http.js";
import { copyButton } from "../dialogs/copy.js";

/**
 * @param {import("../data/source.js").QueryParameters} stretch
 * The dialogue's `id`, with a `mention`, a `step`, or the steps `first` and `last`, which a `mention` may lie in.
 */
export function exampleButton(stretch, label = "Copy as LaTeX") {
  const button = copyButton(label, () => getText("export/example", stretch));
  button.title = "Copy these turns as a numbered example (gb4e)";
  return button;
}
