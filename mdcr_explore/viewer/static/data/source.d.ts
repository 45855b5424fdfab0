// Where a viewer gets its data. A request that fails is rejected with an error whose message is for the user.

import type {
  CaseIds,
  Catalogue,
  DialoguePayload,
  DialogueSummary,
  ExamplePreview,
  LinksPayload,
  Note,
  PhraseQuestion,
  Resolution,
  RunIds,
  SavedAnswers,
  SavedBookmark,
  Scores,
  Suggestions,
  Tour,
} from "./payloads.js";

export interface Source {
  catalogue(): Promise<Catalogue>;
  dialogues(): Promise<DialogueSummary[]>;
  /** Gives the default dialogue when the id is null. */
  dialogue(id: string | null): Promise<DialoguePayload>;
  scores(id: string, runId: string): Promise<Scores>;
  links(id: string, runId: string): Promise<LinksPayload>;
  tour(name: string): Promise<Tour>;
  /** `query` is the Errors page's query string. */
  cases(query: string): Promise<CaseIds>;
  resolve(question: PhraseQuestion): Promise<Resolution>;
  /** Whether `resolve` takes any phrase. An exported file knows only those of its tour. */
  hasResolver: boolean;
  /** The name of the tour that an exported file was made for. */
  ownTour: string | null;
  screenshotUrl(id: string, frame: number, labelled: boolean): string;
  /** The same source under other gold. An exported file has only the gold that it was made with. */
  under?(lens: Lens): Source;
  /** Null for a source that can only be read. */
  writer: Writer | null;
}

/** Whose gold is asked for, and whether it is withheld. A `coder` at work is given their own. */
export type Lens = { gold: string | null; coder: string | null; blind: "1" | null };

/** A list repeats its parameter, and null leaves it out. */
export type QueryParameters = Record<string, string | number | string[] | null>;

/** Writes notes, tags, bookmarks, runs and exported files. */
export interface Writer {
  suggestions(): Promise<Suggestions>;
  /** The note as it is saved now, which another tab may have changed. */
  readNote(note: Note): Promise<Note>;
  /** `base` is the text that the edit began from, so that another tab's words can be kept. */
  writeNote(note: Note, text: string, base: string): Promise<Note>;
  tag(note: Note, tag: string, present: boolean): Promise<Note>;
  bookmark(query: string, runIds: RunIds, caption: string, tour: string | null): Promise<SavedBookmark>;
  saveAnswers(
    name: string,
    answers: { dialogue: string; mention: string; labels: string[] }[],
    replace: boolean,
  ): Promise<SavedAnswers>;
  exported(kind: "figure" | "gif" | "html", parameters: QueryParameters): Promise<File>;
  /** A stretch of dialogue as LaTeX. */
  example(parameters: QueryParameters): Promise<string>;
  examplePreview(parameters: QueryParameters): Promise<ExamplePreview>;
}
