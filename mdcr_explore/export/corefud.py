"""Writes CorefUD: CoNLL-U with `Entity`, `Bridge` and `SplitAnte` in the MISC column.

The rules, and why:

- A mention must lie in one sentence, so lines that a mention runs over are joined. The first word of
  each line keeps its speaker and frame, so the lines can be told apart again.
- Strict readers want a tree and the corpus has none, so every word hangs from the first as `dep`.
- A mention has one head word: the last of the stated head, else its first word, the top of that tree.
- Entity ids must be unique in the file, so chains are numbered through all dialogues.
- An entity has one type but its mentions' categories can differ, so `etype` is empty and the
  category is among each mention's attributes.
- A closing bracket names its entity, not its mention. Mentions of different entities may therefore
  cross; those of one entity may not, nor may its discontinuous mentions interleave.
- The validator refuses two mentions with one span. The one that stays names the other in `same_span`.
- It takes only the letters a to z in a bridge's relation, and only composed Unicode (NFC) in a word.
- UD allows spaces only in listed words, so those of an action word become underscores.
- A bridge leads from an entity's mention at that word to another entity. So it cannot stay within a
  chain, nor start where two mentions of its chain do.
- `SplitAnte` joins entities, and needs two or more other than the plural itself.
- There is no place for discourse deixis or for a second reading.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import count
from typing import NamedTuple

from mdcr_explore.corpus.dialogue import Dialogue, Line
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.corpus.sources.mmax.phrases import features_of
from mdcr_explore.export import conll
from mdcr_explore.export.conll import BLANK, Converted, Losses, Stretch, escape

_CLASH = "mention{s} crossing another of the same chain {were} left out"
_SAME_SPAN = "mention{s} with the same span as another {were} left out, and named in its same_span attribute"
_LONG_HEAD = "head{s} of several words {were} cut to the last word"
_DECOMPOSED_WORD = "word{s} {were} written in composed Unicode (NFC)"
_RESPELT_RELATION = "bridging relation{s} {were} written in letters alone, such as possinv for poss-inv"
_DEIXIS = "discourse-deixis link{s} cannot be held by CorefUD and {were} left out"
_SELF_BRIDGE = "bridging link{s} within one chain {were} left out"
_ORPHAN_BRIDGE = "bridging link{s} from or to a mention that is missing {were} left out"
_UNCLEAR_BRIDGE = "bridging link{s} from a word that opens two mentions of one chain {were} left out"
_IDLE_SPLIT = "split-antecedent link{s} to the plural's own chain, or to one already named, {were} left out"
_ORPHAN_SPLIT = "split-antecedent link{s} from or to a mention that is missing {were} left out"
_LONE_SPLIT = "split-antecedent link{s} with no second antecedent {were} left out"


class _Bracket(NamedTuple):
    stretch: Stretch
    name: str
    fields: str


def to_corefud(dialogues: Iterable[Dialogue], coder: str | None = None) -> Converted:
    losses = Losses()
    entity_numbers = count(1)
    rows = [row for dialogue in dialogues for row in _Document(dialogue, entity_numbers, losses).rows(coder)]
    return Converted("".join(f"{row}\n" for row in rows), losses.warnings())


class _Document:
    def __init__(self, dialogue: Dialogue, entity_numbers: Iterator[int], losses: Losses) -> None:
        self.dialogue, self.coreference, self.losses = dialogue, dialogue.coreference, losses
        losses.add_common(dialogue)
        forms = conll.forms_of(dialogue, losses)
        self.forms = [unicodedata.normalize("NFC", form) for form in forms]
        losses.add(_DECOMPOSED_WORD, sum(not unicodedata.is_normalized("NFC", form) for form in forms))
        self.entity_of: dict[str, str] = {}
        for entity in self.coreference.entities:
            self.entity_of |= dict.fromkeys((m.id for m in entity.mentions), f"e{next(entity_numbers)}")
        self.same_span_as: defaultdict[str, list[str]] = defaultdict(list)
        self.mentions = self._admit()
        self.entities = {self.entity_of[mention.id] for mention in self.mentions}
        self.misc: defaultdict[int, dict[str, str]] = defaultdict(dict)
        for line in dialogue.lines:
            self.misc[line.start] = conll.line_features(line)
        self._add_entities()
        self._add_bridges()
        self._add_splits()
        losses.add(_DEIXIS, len(self.coreference.links("discourse_deixis")))

    def rows(self, coder: str | None) -> Iterator[str]:
        yield from conll.document_comments(self.dialogue, coder)
        yield "# global.Entity = eid-etype-head-other"
        for number, lines in enumerate(self._sentences(), 1):
            start = lines[0].start
            forms = self.forms[start : lines[-1].end]
            yield f"# sent_id = {escape(self.dialogue.id)}-{number}"
            if (speaker := lines[0].speaker) and all(line.speaker == speaker for line in lines):
                yield f"# speaker = {escape(speaker)}"
            yield f"# text = {' '.join(forms)}"
            for index, form in enumerate(forms):
                head, relation = ("1", "dep") if index else ("0", "root")
                misc = conll.feature_list(dict(sorted(self.misc[start + index].items())))
                yield "\t".join((str(index + 1), form, BLANK, "X", BLANK, BLANK, head, relation, BLANK, misc))
            yield ""

    def _admit(self) -> list[Mention]:
        admitted: set[str] = set()
        holder_of: dict[tuple[int, ...], str] = {}
        for mention in sorted(conll.most_linked_first(self.coreference), key=self._dispensability):
            span, chain = tuple(mention.positions), self.coreference.entity_of(mention).mentions
            if span in holder_of:
                self.losses.add(_SAME_SPAN)
                self.same_span_as[holder_of[span]].append(mention.id)
            elif any(other.id in admitted and _clash(mention, other) for other in chain):
                self.losses.add(_CLASH)
            else:
                admitted.add(mention.id)
                holder_of[span] = mention.id
        return [mention for mention in self.dialogue.mentions if mention.id in admitted]

    def _dispensability(self, mention: Mention) -> tuple[bool, int]:
        """Ranks the mentions to keep: those that refer come first, and then those of longer chains."""
        does_not_refer = mention.is_segment or mention.reference == "non_referring"
        return does_not_refer, -len(self.coreference.entity_of(mention).mentions)

    def _sentences(self) -> list[list[Line]]:
        continuing = {p for m in self.mentions for p in range(m.positions[0] + 1, m.positions[-1] + 1)}
        sentences: list[list[Line]] = []
        for line in self.dialogue.lines:
            if line.start in continuing:
                sentences[-1].append(line)
            else:
                sentences.append([line])
        return sentences

    def _add_entities(self) -> None:
        brackets = [bracket for mention in self.mentions for bracket in self._brackets(mention)]
        opening: defaultdict[int, str] = defaultdict(str)
        closing: defaultdict[int, str] = defaultdict(str)
        single: defaultdict[int, str] = defaultdict(str)
        for (first, last), name, fields in sorted(brackets, key=lambda b: (b.stretch.first, -b.stretch.last)):
            if first == last:
                single[first] += f"({name}{fields})"
            else:
                opening[first] += f"({name}{fields}"
                closing[last] = f"{name})" + closing[last]
        for at in {*opening, *closing, *single}:
            # CorefUD's canonical order: a one-word mention sits inside whatever opens or closes there.
            self.misc[at]["Entity"] = (
                closing[at] + opening[at] + single[at] if opening[at] else single[at] + closing[at]
            )

    def _brackets(self, mention: Mention) -> Iterator[_Bracket]:
        self.losses.add(_LONG_HEAD, len(mention.head) > 1)
        head = mention.positions.index(mention.head[-1]) + 1 if mention.head else 1
        fields = f"--{head}-{_attributes(mention, self.same_span_as[mention.id])}"
        stretches = conll.stretches_of(mention.positions)
        for number, stretch in enumerate(stretches, 1):
            part = f"[{number}/{len(stretches)}]" if len(stretches) > 1 else ""
            yield _Bracket(stretch, self.entity_of[mention.id] + part, fields)

    def _add_bridges(self) -> None:
        admitted = {mention.id for mention in self.mentions}
        openings = Counter((self.entity_of[m.id], m.positions[0]) for m in self.mentions)
        for link in self.coreference.links("bridging"):
            mention = link.anaphor
            entity, anchor = self.entity_of[mention.id], self.entity_of[link.antecedent.id]
            if entity == anchor:
                self.losses.add(_SELF_BRIDGE)
            elif mention.id not in admitted or anchor not in self.entities:
                self.losses.add(_ORPHAN_BRIDGE)
            elif openings[entity, mention.positions[0]] > 1:
                self.losses.add(_UNCLEAR_BRIDGE)
            else:
                relation = re.sub("[^a-z]", "", (link.relation or "").lower())
                self.losses.add(_RESPELT_RELATION, relation != (link.relation or ""))
                self._list(mention.positions[0], "Bridge", f"{anchor}<{entity}:{relation}".removesuffix(":"))

    def _add_splits(self) -> None:
        parts_of: defaultdict[str, list[str]] = defaultdict(list)
        for link in self.coreference.links("split"):
            plural, part = self.entity_of[link.anaphor.id], self.entity_of[link.antecedent.id]
            if not self.entities.issuperset((plural, part)):
                self.losses.add(_ORPHAN_SPLIT)
            elif part == plural or part in parts_of[plural]:
                self.losses.add(_IDLE_SPLIT)
            else:
                parts_of[plural].append(part)
        for mention in self.mentions:
            plural = self.entity_of[mention.id]
            parts = parts_of.pop(plural, [])
            if len(parts) == 1:
                self.losses.add(_LONE_SPLIT)
                continue
            for part in parts:
                self._list(mention.positions[0], "SplitAnte", f"{part}<{plural}")

    def _list(self, position: int, name: str, item: str) -> None:
        features = self.misc[position]
        features[name] = f"{features[name]},{item}" if name in features else item


def _clash(one: Mention, other: Mention) -> bool:
    both_broken = all(len(conll.stretches_of(mention.positions)) > 1 for mention in (one, other))
    ours, theirs = set(one.positions), set(other.positions)
    return (
        bool(ours & theirs and ours - theirs and theirs - ours)
        or conll.cross(one, other)
        or (both_broken and conll.overlap_in_extent(one, other))
    )


def _attributes(mention: Mention, same_span: list[str]) -> str:
    features = {escape(name): escape(value) for name, value in features_of(mention).items()}
    features["id"] = escape(mention.id)
    if same_span:
        features["same_span"] = "+".join(map(escape, same_span))
    if mention.gold_labels:
        features["gold_blocks"] = "+".join(map(escape, mention.gold_labels))
        features["gold_frame"] = str(mention.frame)
    # A hyphen would start the next field.
    return ",".join(f"{name}:{value}" for name, value in sorted(features.items())).replace("-", "%2D")
