// Keeps the caret on its line when another tab's text is merged into a note.

/**
 * Where an offset in the text `before` belongs in the text `after`.
 * @type {(before: string, after: string, offset: number) => number}
 */
export function movedOffset(before, after, offset) {
  const [oldLines, newLines] = [before.split("\n"), after.split("\n")];
  const upToCaret = before.slice(0, offset).split("\n");
  const row = upToCaret.length - 1;
  // A merge puts the other tab's lines first, so of two equal lines the one as far from the end is the user's.
  const expected = row + newLines.length - oldLines.length;
  const [found] = [...newLines.keys()]
    .filter((index) => newLines[index] === oldLines[row])
    .sort((a, b) => Math.abs(a - expected) - Math.abs(b - expected));
  if (found === undefined) return offset === before.length ? after.length : Math.min(offset, after.length);
  return newLines.slice(0, found).reduce((sum, line) => sum + line.length + 1, upToCaret[row].length);
}
