// Written by `python -m tools.viewer_constants`. Make changes in Python, not here.

export const MOST_RUNS = 2;

export const CASES_PER_PAGE = 12;

export const PALETTE = {
  blocks: {"red": "#c72326", "orange": "#f08317", "yellow": "#fff04d", "green": "#4cb874", "blue": "#3574ee", "purple": "#75308f"},
  faces: {"red": [["#b52326", "#b52326"], ["#952227", "#d65c5e"], ["#cc373a", "#cc373a"]], "orange": [["#da7919", "#da7919"], ["#b3671d", "#f4a353"], ["#f18e2c", "#f18e2c"]], "yellow": [["#e8db4a", "#e8db4a"], ["#beb643", "#fff47b"], ["#fff15d", "#fff15d"]], "green": [["#47a96d", "#47a96d"], ["#3d8d60", "#7bca98"], ["#5cbe81", "#5cbe81"]], "blue": [["#326cda", "#326cda"], ["#2c5cb7", "#6a98f2"], ["#4781f0", "#4781f0"]], "purple": [["#6c2e85", "#6c2e85"], ["#5a2c73", "#9966ac"], ["#814399", "#814399"]]},
  edges: {"red": "#592129", "orange": "#995b1f", "yellow": "#96923e", "green": "#316c50", "blue": "#23437d", "purple": "#29233f"},
  shadowOpacity: 0.075,
  shadowSlant: [0.3, 0.2],
  ghostOpacity: 0.42,
  sky: "#dcebf7",
  floor: "#f4f6f8",
  floorLine: "#b9c4cf",
  ink: "#16202b",
  halo: "#ffffff",
  gold: "#3df58f",
  goldCasing: "#06291a",
  predicted: ["#e3140f", "#1630d9"],
  predictedDashes: [[14, 11], [4, 9]],
  builder: "#0a6c80",
  warning: "#ffc933",
};

export const LINK_STYLES = {
  identity: {"colour": "#1d4f91", "colourOnDark": "#8dbbff", "dashes": []},
  bridging: {"colour": "#a85400", "colourOnDark": "#ffb163", "dashes": [6, 3.5]},
  split: {"colour": "#6f35b0", "colourOnDark": "#d0a6ff", "dashes": [9, 3, 2, 3]},
  discourse_deixis: {"colour": "#16202b", "colourOnDark": "#e9eef4", "dashes": [1.9, 3]},
};

export const OUTCOME_DASHES = {
  right: [],
  missed: [6, 3.5],
  spurious: [1.9, 2.6],
};
