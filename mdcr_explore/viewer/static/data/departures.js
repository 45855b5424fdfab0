// Where the standing blocks depart from the target. As in the game, the target may be built anywhere on the
// floor and facing any way, so it is first laid where it matches the most blocks.

/** @import { Block, Cell, Structure } from "./payloads.js" */

/** @typedef {Pick<Block, "cell" | "colour" | "label">} Piece */
/** @typedef {{ turns: number, x: number, z: number }} Placing Quarter turns about the origin, and then a shift. */
/**
 * @typedef {object} Departures
 * @property {string[]} offTarget The labels of the blocks that the target does not have.
 * @property {Piece[]} missing The target's blocks whose places are empty.
 */

/** @type {(cell: Cell, turns: number) => Cell} */
const turned = ([x, y, z], turns) => (turns ? turned([-z, y, x], turns - 1) : [x, y, z]);
/**
 * Where a cell of the floor lies in the target's own coordinates.
 * @type {(cell: Cell, placing: Placing) => Cell}
 */
export const intoTarget = ([x, y, z], placing) => turned([x - placing.x, y, z - placing.z], (4 - placing.turns) % 4);
/** @param {Placing} placing */
const keyOf = ({ turns, x, z }) => (x * 4096 + z) * 4 + turns;

/**
 * Each block votes for every placing that would match it.
 * @type {(structure: Structure, blocks: Piece[], preferred?: Placing) => Placing}
 */
export function bestPlacing(structure, blocks, preferred = { turns: 0, x: 0, z: 0 }) {
  // The preferred placing starts with half a vote, so it wins a tie.
  const votes = new Map([[keyOf(preferred), 0.5]]);
  let [best, most] = [preferred, 0.5];
  for (const [x, y, z, colour] of structure) {
    const alike = blocks.filter((block) => block.colour === colour && block.cell[1] === y);
    for (let turns = 0; turns < 4; turns++) {
      const from = turned([x, y, z], turns);
      for (const { cell } of alike) {
        const placing = { turns, x: cell[0] - from[0], z: cell[2] - from[2] };
        const count = (votes.get(keyOf(placing)) ?? 0) + 1;
        votes.set(keyOf(placing), count);
        if (count > most) [best, most] = [placing, count];
      }
    }
  }
  return best;
}

/** @type {(structure: Structure, blocks: Piece[], placing: Placing) => Departures} */
export function departuresFrom(structure, blocks, { turns, x: across, z: along }) {
  /** @type {Piece[]} */
  const wanted = structure.map(([x, y, z, colour]) => {
    const cell = turned([x, y, z], turns);
    return { cell: [cell[0] + across, y, cell[2] + along], colour, label: "" };
  });
  const colours = new Map(wanted.map(({ cell, colour }) => [String(cell), colour]));
  const taken = new Set(blocks.map(({ cell }) => String(cell)));
  return {
    offTarget: blocks.filter(({ cell, colour }) => colours.get(String(cell)) !== colour).map(({ label }) => label),
    missing: wanted.filter(({ cell }) => !taken.has(String(cell))),
  };
}
