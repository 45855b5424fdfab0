// The commands that present, run a quiz, bookmark and export.

import { openBookmark } from "../dialogs/bookmark.js";
import { openExport } from "../dialogs/export.js";
import { runIdsOf } from "../state/run-ids.js";
import { advance, toggleQuiz } from "../state/trail.js";

/** @import { Viewer } from "../viewer.js" */
/** @import { Command, Perform } from "./commands.js" */

/** @param {Viewer} viewer */
const canWrite = ({ session }) => session.writer !== null;

/** @type {Perform} */
function bookmark({ session, root }) {
  if (!session.writer) return;
  openBookmark(
    root,
    session.writer,
    { query: session.bookmarkQuery(), runIds: runIdsOf(session.catalogue, session.runs) },
    () => {
      session.say("Bookmarked. The Tours page lists it.");
      if (session.view.tour) session.refresh();
    },
  );
}

/** @satisfies {Record<string, Command>} */
export const TALK_COMMANDS = {
  present: {
    keys: ["f"],
    title: "Present full screen",
    label: ({ session }) => (session.view.present === "1" ? "Exit" : "Present"),
    perform: ({ presenter }) => presenter.toggle(),
  },
  advance: {
    keys: ["PageDown", " "],
    title: "Next utterance, or stop of a tour",
    repeats: true,
    perform: ({ session }) => advance(session, 1),
  },
  retreat: {
    keys: ["PageUp"],
    title: "Previous utterance, or stop of a tour",
    repeats: true,
    perform: ({ session }) => advance(session, -1),
  },
  quiz: {
    keys: ["q"],
    title: "Quiz the audience",
    label: () => "Quiz",
    isOffered: ({ session: { view, dialogue } }) =>
      view.blind === "0" && (!dialogue.isLogOnly || view.tour !== null || view.quiz !== "off"),
    perform: ({ session }) => toggleQuiz(session),
    isOn: ({ session }) => session.view.quiz !== "off",
  },
  point: {
    keys: ["Enter"],
    title: "In a quiz, type the audience’s blocks",
    perform: ({ pointing }) => pointing.focus(),
  },
  tryPhrase: {
    keys: ["w"],
    title: "Try a phrase on the resolver",
    label: () => "Try a phrase",
    isOffered: ({ session }) => session.source.hasResolver && session.dialogue.poses.length > 0 && !session.absence,
    isOn: ({ session }) => session.view.phrase !== null,
    perform: ({ phraseField }) => phraseField.open(),
  },
  play: {
    keys: ["a"],
    title: "Autoplay",
    perform: ({ autoplay }) => autoplay.toggle(),
    isOn: ({ autoplay }) => autoplay.isPlaying,
  },
  faster: { keys: ["+", "="], title: "Play faster", perform: ({ autoplay }) => autoplay.shiftSpeed(1) },
  slower: { keys: ["-"], title: "Play slower", perform: ({ autoplay }) => autoplay.shiftSpeed(-1) },
  bookmark: {
    keys: ["b"],
    title: "Bookmark this view",
    isOffered: canWrite,
    perform: bookmark,
  },
  export: { keys: ["x"], title: "Export a figure, example, GIF or HTML", isOffered: canWrite, perform: openExport },
};
