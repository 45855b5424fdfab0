// The history of the mention's decisions, and the coder's latest ones anywhere.

import { originText } from "../details/decision.js";
import { openModal, reporting } from "../dialogs/modal.js";
import { html } from "../dom.js";
import { LINK_KINDS } from "../transcript/links.js";
import { fieldsOf } from "./ledger.js";

/** @import { Entry } from "../data/payloads.js" */
/** @import { Review } from "./review.js" */

/** @param {Entry} entry */
function summaryOf({ reading, blocks, exclude, links, reason, origin, skipped }) {
  const named = links?.map(
    ({ kind, relation, to }) => `${LINK_KINDS[kind].short}${relation ? ` (${relation})` : ""} to ${to}`,
  );
  const parts = [
    exclude && "excluded",
    blocks && (blocks.join(" ") || "no blocks"),
    named && (named.join(", ") || "no links"),
    skipped && "skipped",
    reason && `“${reason}”`,
  ].filter(Boolean);
  const said = parts.length ? [...parts, originText(origin)] : ["withdrawn"];
  return [reading === 2 && "second reading", ...said].filter(Boolean).join(" · ");
}

/** @type {(parent: Element, review: Review) => void} */
export function openHistory(parent, review) {
  const { dialogue, view, moment } = review.session;
  const content = html("div.part");
  const dialog = openModal(parent, "history", `History of ${review.coder}’s decisions`, content);

  /** @type {(text: string, act: () => void, title?: string) => HTMLElement} */
  function button(text, act, title) {
    const onclick = () => {
      dialog.close();
      act();
    };
    return html("button", { type: "button", title, onclick }, html("span", {}, text));
  }

  /** @type {(entry: Entry, inForce: number[]) => HTMLElement} */
  function row(entry, inForce) {
    const holds = inForce.includes(entry.id);
    const isHere = entry.dialogue === dialogue.id && entry.mention === review.subject?.mention;
    const { mention, reading } = entry;
    const restore = () => review.edit(fieldsOf(entry), { dialogue: entry.dialogue, mention, reading });
    return html(
      "tr",
      { "data-state": holds ? "holds" : entry.undone ? "undone" : "replaced" },
      html("td.quiet", {}, new Date(entry.made).toLocaleString([], { dateStyle: "short", timeStyle: "short" })),
      html(
        "td",
        {},
        button(`“${entry.text}”`, () => review.show(entry), `${entry.dialogue} ${mention}`),
      ),
      html("td.summary", {}, summaryOf(entry), holds && entry.flag && html("div.problem", {}, entry.flag.message)),
      html("td.quiet", {}, holds ? "in force" : entry.undone ? "undone" : "replaced"),
      html("td", {}, holds ? button("Undo", () => review.undo(entry)) : isHere && button("Restore", restore)),
    );
  }

  reporting(content, "Loading…", async () => {
    await review.ledger.settled();
    const { ofMention, recent, inForce } = await review.ledger.server.history(dialogue.id, view.mention);
    /** @type {(title: string, entries: Entry[]) => HTMLElement[]} */
    const table = (title, entries) => [
      html("strong", {}, title),
      entries.length
        ? html(
            "table",
            {},
            entries.map((entry) => row(entry, inForce)),
          )
        : html("div.quiet", {}, "None yet."),
    ];
    return [moment.selected && table("This mention", ofMention), table("Most recent", recent)];
  });
}
