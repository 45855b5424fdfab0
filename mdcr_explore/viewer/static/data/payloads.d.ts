// What Python sends, from the modules of `viewer/`, `export/html.py` and the app's routes.
// `tests/viewer/test_payload_types.py` checks real payloads against these types.

import type { LINK_STYLES, OUTCOME_DASHES, PALETTE } from "../constants.js";

export type Colour = keyof typeof PALETTE.blocks;
export type LinkKind = keyof typeof LINK_STYLES;
export type Outcome = keyof typeof OUTCOME_DASHES;
export type Cell = [x: number, y: number, z: number];
/** In pixels of the corpus's images. */
export type Box = [x1: number, y1: number, x2: number, y2: number];
/** Where the eye is and where it looks, in degrees. */
export type Pose = [x: number, y: number, z: number, yaw: number, pitch: number];
/** What the Architect wants built. */
export type Structure = [...Cell, colour: Colour][];

export interface Run {
  /** It never changes, while the name can. */
  id: string;
  name: string;
  task: "boxes" | "links";
  /** Whether it was given the gold mentions. */
  goldMentions: boolean;
  usesWorldState: boolean;
  /** Whether it answers with block labels rather than boxes. */
  namesBlocks: boolean;
  /** Whether its model was sent a prompt or an image by `predict`. */
  wasPrompted?: boolean;
}

/** The id of each run that a view names. */
export type RunIds = Record<string, string>;

export interface Catalogue {
  /** Changes when the corpus or any run does. */
  version: string;
  isDemo: boolean;
  /** Whether any dialogue has a discourse layer. */
  hasDiscourse: boolean;
  readOnly: boolean;
  /** Whose decisions lie over the published gold, and the sentence that says so. */
  correction: { coder: string; note: string } | null;
  credit: string;
  runs: Run[];
  /** The runs to show when a URL names none. */
  defaultRuns: string[];
  /** What to tell a user who exports an HTML file. Only the app sends it. */
  reminder?: string;
  /** Everyone who has decided or coded something. Only the app sends them. */
  coders?: string[];
}

/** A row of the list of dialogues. */
export interface DialogueSummary {
  dialogue_id: string;
  annotated: boolean;
  log_only: boolean;
  has_discourse: boolean;
  split: string | null;
  structure_id: string | null;
  n_utterances: number;
  n_mentions: number;
  n_links: number;
  /** Null for a blind coder. */
  n_targets: number | null;
  opening: string;
  /** A `Structure` as JSON text, which is parsed only when its thumbnail is painted. */
  structure: string;
}

/** A row of the transcript: an utterance, or a series of actions. It holds the words from `start` to before `end`. */
export interface Line {
  start: number;
  end: number;
  /** Counts the spoken lines. A line of actions has the step of the line before it. */
  step: number;
  frame: number;
  isAction: boolean;
  speaker: string | null;
  act: string | null;
  /** The id of the utterance, if it is one. */
  utterance: string | null;
  /** The frame in which the Builder's response to it is complete. Null if it has none. */
  responseEnd: number | null;
}

export interface ActionPayload {
  position: number;
  frame: number;
  verb: string;
  colours: Colour[];
}

export interface LinkPayload {
  /** The id of the antecedent. */
  to: string;
  kind: LinkKind;
  /** The corpus's name for a bridging relation, such as "poss". */
  relation: string | null;
  relationInWords: string | null;
  reading: number;
}

export interface MentionPayload {
  id: string;
  positions: number[];
  /** As it was typed. */
  text: string;
  /** As the source spells them, only to be shown. */
  attributes: Partial<Record<string, string>>;
  isSegment: boolean;
  /** The few attributes that sum the mention up. */
  traits: string[];
  /** Null unless the mention is ambiguous. Otherwise, what kind of reference each of its two readings is. */
  readingKinds: [first: string, second: string] | null;
  links: LinkPayload[];
  chain: string;
  frame: number;
  gold: { label: string | null; box: Box | null }[];
  /** The labels of the blocks in the second reading. */
  secondReading: string[];
  problems: string[];
}

/** It stands from the frame `placed` until just before the frame `removed`. */
export interface Block {
  label: string;
  cell: Cell;
  colour: Colour;
  placed: number;
  removed: number | null;
}

/** A problem in the source files that is about certain words. */
export interface WordProblem {
  positions: number[];
  message: string;
  /** The mention that lists it among its own problems, if any. */
  mention: string | null;
}

/** Part of a chat line, or a run of actions. Its id is its index. */
export interface UnitPayload {
  speaker: string;
  isAction: boolean;
  /** Empty if it could not be placed. */
  positions: number[];
  /** Empty for a run of actions. */
  text: string;
}

/** The title says what the target does to the source. */
export interface RelationPayload {
  source: number;
  target: number;
  title: string;
  kind: "correction" | "clarification" | "other";
}

/** The frames after the faulty and after the mending actions, and the labels of the blocks that those change. */
export interface Mending {
  before: number;
  after: number;
  removed: string[];
  added: string[];
  otherActions: number;
}

export interface DiscoursePayload {
  units: UnitPayload[];
  relations: RelationPayload[];
  /** Each unit that is corrected, with the units that say so and those that mend it. */
  repairs: { faulty: number; said: number[]; mends: number[]; mending: Mending | null; whyNot: string | null }[];
}

export interface DialoguePayload {
  id: string;
  annotated: boolean;
  /** Whether it has only a game log, and so no mentions at all. */
  isLogOnly: boolean;
  words: string[];
  /** The positions of the words that were typed with no space after them, as "do" in "don't". */
  joined: number[];
  lines: Line[];
  actions: ActionPayload[];
  mentions: MentionPayload[];
  blocks: Block[];
  /** The Builder's eye in each frame. It is empty without a game log. */
  poses: Pose[];
  structureId: string | null;
  structure: Structure;
  discourse: DiscoursePayload | null;
  /** For each frame that has screenshots, whether each of them shows block labels. */
  screenshots: Record<number, boolean[]>;
  /** For each frame that has a target and a camera, the box round what can be seen of each block. */
  visible: Record<number, Record<string, Box>>;
  wordProblems: WordProblem[];
  /** Those that correct the gold on show. Only the app sends them, and the codes. */
  decisions?: Entry[];
  codes?: Code[];
}

export type DecidedLink = Pick<LinkPayload, "to" | "kind" | "relation">;

/** All that a coder holds of one reading of a mention. Where it says null, the published gold stands. */
export interface Decided {
  blocks: string[] | null;
  exclude: boolean;
  links: DecidedLink[] | null;
  reason: string;
  origin: string;
  skipped: boolean;
}

/** One reading of one mention. */
export interface Subject {
  dialogue: string;
  mention: string;
  reading: number;
}

/** A decision in a coder's history. */
export interface Entry extends Subject, Decided {
  id: number;
  /** The mention's words. */
  text: string;
  made: string;
  undone: boolean;
  /** What a rebuild has changed since. */
  flag: { message: string; stillApplies: boolean } | null;
}

/** All that a coder needs to work on one dialogue. */
export interface Sheet {
  dialogue: string;
  /** The coder's decisions in force. */
  entries: Entry[];
  /** By mention, its two readings. A blind coder is given no blocks. */
  published: Record<string, { blocks: string[]; links: DecidedLink[] }[]>;
  codes: Code[];
  codesInUse: string[];
  /** Each bridging relation in words. */
  relations: Record<string, string>;
}

export interface Revised {
  /** The entry that each edit made. */
  ids: number[];
  sheet: Sheet;
}

/** Newest first. */
export interface History {
  ofMention: Entry[];
  recent: Entry[];
  inForce: number[];
}

export interface QueueItem {
  dialogue: string;
  mention: string;
  why: string;
  suggestion: string[] | null;
  origin: string;
  state: "open" | "decided" | "skipped";
}

export interface QueuePayload {
  title: string;
  items: QueueItem[];
}

export interface Code {
  coder: string;
  unit: "mention" | "utterance";
  /** The mention's or the utterance's. */
  id: string;
  code: string;
}

/** What a user wrote about one case, that is, one run's answer on one target. */
export interface Note {
  /** The run's id. */
  run: string;
  dialogue: string;
  mention: string;
  text: string;
  tags: string[];
}

export interface Score {
  iou: number;
  boxes: Box[];
  /** The labels of the blocks that it names, or that its boxes pick out. */
  picked: string[];
  cause: string;
  explanation: string;
  clipped: boolean;
  output: string;
  reason: string;
  /** Only the app sends notes. */
  note?: Note;
}

/** One run's scores in one dialogue, by mention id. */
export type Scores = Record<string, Score>;

/** What a links run did with a mention. Here and below, a mention's name is its id, or `first-last` if it has none. */
export interface JudgedMention {
  /** For a wrong span, this is the gold mention. */
  name: string;
  /** The run's own span. Null if it lacks the mention. */
  foundAs: string | null;
  cluster: number | null;
  /** In words. Null for a mention that is in a chain on neither side. */
  cause: string | null;
  isError: boolean;
  explanation: string;
  reason: string;
  /** Only the app sends notes. */
  note?: Note;
}

/** One links run against gold in one dialogue. */
export interface LinksPayload {
  /** Whether the run has a row that was scored. */
  answered: boolean;
  conllF1: number | null;
  /** Those that the run attempts. */
  kinds: LinkKind[];
  /** The run's spans that are no mention of the corpus. */
  spans: string[];
  mentions: JudgedMention[];
  links: [kind: LinkKind, outcome: Outcome, anaphor: string, antecedent: string][];
  /** Those of two or more mentions, as they are scored. */
  goldChains: string[][];
  /** By anaphor, the antecedents whose blocks the scene sets against each other. */
  contrasts: Record<string, { kind: LinkKind; gold: string[]; predicted: string[] }>;
  /** By antecedent, its blocks, and in words where they come from. */
  referents: Record<string, { labels: string[]; source: string }>;
}

/** A run's cases in the order of the error gallery. */
export type CaseIds = [dialogue: string, mention: string][];

export interface Tour {
  name: string;
  /** A stop's `view` is a query string. */
  stops: { caption: string; view: string }[];
}

/** The tags and tour names in use. */
export interface Suggestions {
  tags: string[];
  tours: string[];
}

export interface SavedBookmark {
  id: number;
}

/** A phrase for the resolver, in place of the line that holds the word at `position`. */
export interface PhraseQuestion {
  id: string;
  position: number;
  frame: number;
  phrase: string;
}

export interface Resolution {
  labels: string[];
  reason: string;
}

export interface SavedAnswers {
  name: string;
  answered: number;
  /** How many targets the corpus has. */
  targets: number;
}

export interface Refusal {
  error: string;
}

export interface Card {
  dialogue: string;
  mention: string;
  frame: number;
  pose: Pose | null;
  blocks: [...Cell, colour: Colour, label: string][];
  /** The Builder's response, for a mention with no gold: the blocks added, and the labels of those removed. */
  added: [...Cell, colour: Colour][];
  removed: string[];
  screenshot: "labelled" | "blank" | null;
  gold: Box[];
  labels: string[];
  predictions: { run: string; boxes: Box[]; iou: number | null }[];
  speaker: string | null;
  /** Stretches of the utterance, which hold their own spaces. */
  pieces: [text: string, isMention: boolean][];
  title: string;
  detail: string;
  badges: string[];
  /** The query string that the card opens. */
  view: string;
  /** Where the card leads, if not to the viewer. */
  href?: string;
  /** The query string that opens the mention for review. */
  correction: string | null;
  /** The spoken lines before the mention's own. */
  before: CardLine[];
  runIds: RunIds;
  note: Note | null;
  bookmark: boolean;
}

export type CardLine = Pick<Card, "speaker" | "pieces">;

/** What gold, or a run, makes of a mention. */
export interface LinkSide {
  /** Null for gold. */
  run: string | null;
  verdict: string;
  reason: string;
  /** How far back the antecedent is, or why there is none. */
  place: string;
  line: CardLine | null;
  /** The antecedent's blocks, and where they come from. */
  labels: string[];
  source: string;
}

export interface LinkCard extends Omit<Card, "added" | "removed" | "screenshot" | "gold" | "labels" | "predictions"> {
  sides: LinkSide[];
  /** The antecedents' blocks that do not stand in the frame. */
  absent: Card["blocks"];
}

export interface CardsProperties {
  cards: (Card | LinkCard)[];
  layout: "grid" | "strip" | "hero" | "list";
  crop: boolean;
  readOnly: boolean;
}

/** A use of a name, or an opening line. */
export interface PactUse {
  text: string;
  speaker: CardLine["speaker"];
  step: number;
  href: string;
}

export interface PactName {
  /** Null for the mentions of a chain that are no names. */
  noun: string | null;
  isLikeness: boolean;
  isWhole: boolean;
  source: "gold" | "chain" | "response" | "final build" | "none";
  uses: PactUse[];
  blocks: Structure;
  /** What stood round the blocks, if the final build lacks some of them. */
  among: Structure | null;
}

export interface PactPair {
  dialogue: string;
  architect: string | null;
  builder: string | null;
  flag: "no reference annotation" | "unannotated" | null;
  utterances: number;
  href: string;
  built: Structure;
  names: PactName[];
  /** Only for a pair with no names. */
  opening: PactUse[];
}

export interface PactsProperties {
  target: Structure;
  pairs: PactPair[];
}

export interface HitLine extends CardLine {
  isAction: boolean;
  /** The hit's relations, or what a later line is that the search asked to follow. */
  badges: string[];
}

export interface HitCard {
  dialogue: string;
  flag: string | null;
  /** The query string that the card opens. */
  view: string;
  before: HitLine[];
  hit: HitLine;
  after: HitLine[];
  /** What to ask the routes for the scene and for the example. */
  scene: { id: string; mention: string | null; frame: number; until: number };
  example: { id: string; mention: string | null; first: number; last: number };
}

export interface HitScene extends Pick<Card, "pose" | "blocks" | "removed" | "labels"> {
  added: Card["blocks"];
}

export interface HitsProperties {
  cards: HitCard[];
  readOnly: boolean;
}

export interface DialogueProperties {
  version: string;
}

/** Tells the Streamlit component what to load. The paths are relative to `folder`. */
export interface ComponentData<Properties> {
  folder: string;
  stylesheet: string;
  entry: string;
  properties: Properties;
}

/** The JSON inside an exported file. */
export interface OfflineContent {
  catalogue: Catalogue;
  list: DialogueSummary[];
  dialogues: {
    dialogue: DialoguePayload;
    /** By run id. */
    scores: Record<string, Scores>;
    /** By run id. */
    links: Record<string, LinksPayload>;
    /** A data URL for each frame that has a screenshot. */
    screenshots: Record<number, string>;
  }[];
  tour: Tour | null;
  /** For the phrases that the tour's stops hold. */
  resolutions: { question: PhraseQuestion; answer: Resolution }[];
  /** The query string that the file opens on. */
  start: string;
}

/** A linguist's example. `range` and `kept` hold the indices in `turns` of a first and a last turn. */
export interface ExamplePreview {
  rows: { speaker: string; pieces: ["words" | "focus" | "actions" | "open" | "close", string][] }[];
  smallPrint: string;
  /** The first step of each of the dialogue's turns. */
  turns: number[];
  range: [number, number];
  /** The turns of the mention in focus, which the range must hold. */
  kept: [number, number] | null;
  hasDistantAntecedents: boolean;
}
