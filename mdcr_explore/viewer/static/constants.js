// Written by `python -m tools.viewer_constants`. Make changes in Python, not here.

export const MOST_RUNS = 2;

export const CASES_PER_PAGE = 12;

export const PALETTE = {
  blocks: {"red": "#c72326", "orange": "#f08317", "yellow": "#fff04d", "green": "#4cb874", "blue": "#3574ee", "purple": "#75308f"},
  faceShades: [[0.83, 0.83], [0.68, 1.0], [0.92, 0.92]],
  sky: "#dcebf7",
  floor: "#f4f6f8",
  floorLine: "#b9c4cf",
  ink: "#16202b",
  halo: "#ffffff",
  gold: "#00c070",
  predicted: ["#e8321e", "#8f0f2e"],
  predictedDashes: [[14, 8], [4, 7]],
};

export const LINK_STYLES = {
  identity: {"colour": "#1d4f91", "colourOnDark": "#8dbbff", "dashes": []},
  bridging: {"colour": "#a85400", "colourOnDark": "#ffb163", "dashes": [6, 3.5]},
  split: {"colour": "#6f35b0", "colourOnDark": "#d0a6ff", "dashes": [9, 3, 2, 3]},
  discourse_deixis: {"colour": "#16202b", "colourOnDark": "#e9eef4", "dashes": [1.9, 3]},
};
