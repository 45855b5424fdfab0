"""Writes Universal Anaphora's CoNLL-UA, version 1.1 without a SPLIT column, as its scorer reads it.

The rules, and why:

- The scorer takes IDENTITY, BRIDGING and DISCOURSE_DEIXIS as columns 11 to 13, whatever the header
  says, and split antecedents as `ElementOf` inside IDENTITY.
- It splits a row on any white space, so the spaces in action words become underscores.
- Words are numbered through the document, as `Min` counts that way. Mentions may run over sentences.
- A closing bracket has no name and the scorer knows a mention by its span. So within a column, two
  mentions can neither cross nor coincide. A discontinuous one repeats its bracket on each part.
- The scorer skips whatever precedes the first `(` in BRIDGING, so each entry is bracketed although
  the specification's examples are not. It keeps one anchor for each anaphor.
- It follows `ElementOf` recursively and would never leave a cycle, so a link that closes one goes.
- It keeps only the first mention of a `-Pseudo` entity and none of its elements, so only a
  non-referring mention that is alone in its chain, and is no plural, gets one.
- Discourse deixis has its own entities and markables. A segment stands only there, unless another
  kind of link needs it in IDENTITY: else it would be scored as a mention to be found.
- Several mentions can open on one word, so REFERENCE and NOM_SEM entries name their markable too.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from mdcr_explore.corpus.coreference import Link
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.corpus.sources.mmax.phrases import features_of
from mdcr_explore.export import conll
from mdcr_explore.export.conll import BLANK, Converted, Losses, escape, feature_list

_HEADER = (
    "# global.columns = ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC "
    "IDENTITY BRIDGING DISCOURSE_DEIXIS REFERENCE NOM_SEM"
)
_SEMANTIC_TYPES = {"new": "dn", "old": "do", "undef_reference": "undef_reference"}
_NOM_SEM_NAMES = {"category": "Entity_Type", "generic": "Genericity"}

_CROSSING = "mention{s} crossing another {were} left out"
_SAME_SPAN = "mention{s} with the same span as another {were} left out"
_BROKEN_HEAD = "head{s} with a gap {were} widened to one range"
_ORPHAN_BRIDGE = "bridging link{s} from or to a mention that is missing {were} left out"
_EXTRA_BRIDGE = "bridging link{s} after an anaphor's first {were} left out"
_ORPHAN_SPLIT = "split-antecedent link{s} from or to a mention that is missing {were} left out"
_IDLE_SPLIT = "split-antecedent link{s} closing a cycle, or repeating another, {were} left out"
_ORPHAN_DEIXIS = "discourse-deixis link{s} with a span that crosses or repeats another {were} left out"

_Features = dict[str, str]
_Column = defaultdict[int, str]


def to_conllua(dialogues: Iterable[Dialogue], coder: str | None = None) -> Converted:
    losses = Losses()
    rows = [row for dialogue in dialogues for row in _Document(dialogue, losses).rows(coder)]
    return Converted("".join(f"{row}\n" for row in rows), losses.warnings())


class _Document:
    def __init__(self, dialogue: Dialogue, losses: Losses) -> None:
        self.dialogue, self.coreference, self.losses = dialogue, dialogue.coreference, losses
        losses.add_common(dialogue)
        self.forms = conll.forms_of(dialogue, losses)
        self.entity_of = {
            mention.id: str(number)
            for number, entity in enumerate(self.coreference.entities, 1)
            for mention in entity.mentions
        }

        segments = _deixis_only_segments(dialogue)
        others = {mention.id for mention in dialogue.mentions} - segments
        self.mentions = self._admit(others, counted=others)
        self.plurals_of = self._plurals()
        self.chain_sizes = Counter(self.entity_of[mention_id] for mention_id in self.mentions)
        self.entities = {id_: self._entity_name(mention) for id_, mention in self.mentions.items()}
        deixis = self._deixis(segments)
        written = {**self.mentions, **{mention.id: mention for mention, _ in deixis}}.values()
        losses.add(_BROKEN_HEAD, sum(len(conll.stretches_of(mention.head)) > 1 for mention in written))
        self.columns = [
            _bracketed([(mention, self._identity(mention)) for mention in self.mentions.values()]),
            _entries(self._bridges()),
            _bracketed(deixis),
            _entries((mention, _reference(mention)) for mention in written),
            _entries((mention, _nominal_semantics(mention)) for mention in written),
        ]

    def rows(self, coder: str | None) -> Iterator[str]:
        yield _HEADER
        yield from conll.document_comments(self.dialogue, coder)
        for number, line in enumerate(self.dialogue.lines, 1):
            yield f"# sent_id = {escape(self.dialogue.id)}-{number}"
            if line.speaker:
                yield f"# speaker_id = {escape(line.speaker)}"
            yield f"# text = {' '.join(self.forms[line.start : line.end])}"
            for at in range(line.start, line.end):
                misc = feature_list(conll.line_features(line)) if at == line.start else BLANK
                layers = (column[at] or BLANK for column in self.columns)
                yield "\t".join((str(at + 1), self.forms[at], *[BLANK] * 7, misc, *layers))
            yield ""

    def _admit(self, wanted: set[str], counted: set[str]) -> dict[str, Mention]:
        """Returns the wanted mentions that can share one column, in text order.

        Only those in `counted` count as losses.
        """
        admitted: dict[str, Mention] = {}
        for mention in conll.most_linked_first(self.coreference):
            if mention.id not in wanted:
                continue
            if any(mention.positions == other.positions for other in admitted.values()):
                self.losses.add(_SAME_SPAN, mention.id in counted)
            elif any(conll.cross(mention, other) for other in admitted.values()):
                self.losses.add(_CROSSING, mention.id in counted)
            else:
                admitted[mention.id] = mention
        return {mention.id: mention for mention in self.dialogue.mentions if mention.id in admitted}

    def _plurals(self) -> dict[str, list[str]]:
        """Maps each split antecedent to the plural entities that it is an element of."""
        plurals_of: defaultdict[str, list[str]] = defaultdict(list)
        within: defaultdict[str, set[str]] = defaultdict(set)
        for link in self.coreference.links("split"):
            mention = link.anaphor
            plural, part = self.entity_of[mention.id], self.entity_of[link.antecedent.id]
            if mention.id not in self.mentions or link.antecedent.id not in self.mentions:
                self.losses.add(_ORPHAN_SPLIT)
            elif plural in _reachable(part, within) or plural in plurals_of[link.antecedent.id]:
                self.losses.add(_IDLE_SPLIT)
            else:
                within[plural].add(part)
                plurals_of[link.antecedent.id].append(plural)
        return plurals_of

    def _entity_name(self, mention: Mention) -> str:
        entity = self.entity_of[mention.id]
        is_pseudo = (
            mention.reference == "non_referring"
            and self.chain_sizes[entity] == 1
            and not any(entity in plurals for plurals in self.plurals_of.values())
        )
        return f"{entity}-Pseudo" if is_pseudo else entity

    def _identity(self, mention: Mention) -> _Features:
        return {
            "EntityID": self.entities[mention.id],
            "MarkableID": escape(mention.id),
            "Min": _minimum(mention),
            "SemType": _semantic_type(mention, self.coreference.links_from(mention)),
            "ElementOf": ",".join(self.plurals_of.get(mention.id, [])),
        }

    def _bridges(self) -> Iterator[tuple[Mention, _Features]]:
        anchored = set()
        for link in self.coreference.links("bridging"):
            mention = link.anaphor
            if mention.id not in self.mentions or link.antecedent.id not in self.mentions:
                self.losses.add(_ORPHAN_BRIDGE)
            elif mention.id in anchored:
                self.losses.add(_EXTRA_BRIDGE)
            else:
                anchored.add(mention.id)
                anchor, entity = escape(link.antecedent.id), self.entities[link.antecedent.id]
                yield (
                    mention,
                    {"Rel": escape(link.relation or ""), "MentionAnchor": anchor, "EntityAnchor": entity},
                )

    def _deixis(self, segments: set[str]) -> list[tuple[Mention, _Features]]:
        links = [(link.anaphor.id, link.antecedent.id) for link in self.coreference.links("discourse_deixis")]
        admitted = self._admit(segments.union(*links), counted=segments)
        held = [link for link in links if all(end in admitted for end in link)]
        self.losses.add(_ORPHAN_DEIXIS, len(links) - len(held))
        neighbours: defaultdict[str, set[str]] = defaultdict(set)
        for anaphor, antecedent in held:
            neighbours[anaphor].add(antecedent)
            neighbours[antecedent].add(anaphor)
        anaphors = {anaphor for anaphor, _ in held}
        numbers: dict[frozenset[str], int] = {}
        return [
            (
                mention,
                {
                    "EntityID": f"{numbers.setdefault(_reachable(id_, neighbours), len(numbers) + 1)}-DD",
                    "MarkableID": f"dd_{escape(id_)}",
                    "Min": _minimum(mention),
                    "SemType": "do" if id_ in anaphors else "dn",
                },
            )
            for id_, mention in admitted.items()
            if id_ in segments or neighbours[id_]
        ]


def _deixis_only_segments(dialogue: Dialogue) -> set[str]:
    otherwise_linked = {
        end.id
        for link in dialogue.coreference.links()
        if link.kind != "discourse_deixis"
        for end in (link.anaphor, link.antecedent)
    }
    return {m.id for m in dialogue.mentions if m.is_segment} - otherwise_linked


def _reachable(start: str, edges: defaultdict[str, set[str]]) -> frozenset[str]:
    reached = [start]
    for node in reached:
        reached += edges[node].difference(reached)
    return frozenset(reached)


def _minimum(mention: Mention) -> str:
    ends = dict.fromkeys(mention.head[:1] + mention.head[-1:])
    return ",".join(str(position + 1) for position in ends)


def _semantic_type(mention: Mention, links: list[Link]) -> str:
    reference = mention.reference or ""
    if reference == "non_referring":
        return escape(mention.non_referring_kind or "")
    kinds = {link.kind for link in links}
    # By the specification, a discourse deictic is old in DISCOURSE_DEIXIS but new in IDENTITY.
    is_deictic = "discourse_deixis" in kinds and kinds.isdisjoint({"identity", "split"})
    return "dn" if is_deictic else _SEMANTIC_TYPES.get(reference, "")


def _reference(mention: Mention) -> _Features:
    labels = ",".join(map(escape, mention.gold_labels))
    return {"Blocks": labels, "Frame": str(mention.frame)} if labels else {}


def _nominal_semantics(mention: Mention) -> _Features:
    features = features_of(mention)
    return {escape(_NOM_SEM_NAMES.get(name, name)): escape(value) for name, value in features.items()}


def _stated(features: _Features) -> str:
    return feature_list({name: value for name, value in features.items() if value})


def _entries(entries: Iterable[tuple[Mention, _Features]]) -> _Column:
    """Builds a column of bracketed entries, each on the first word of its mention."""
    column: _Column = defaultdict(str)
    for mention, features in entries:
        if features:
            column[mention.positions[0]] += f"({_stated({'MarkableID': escape(mention.id), **features})})"
    return column


def _bracketed(markables: list[tuple[Mention, _Features]]) -> _Column:
    """Builds a column of spans. On each word, closing brackets come first, then opening ones from the outermost in."""
    column: _Column = defaultdict(str)
    stretches = [
        (stretch, features)
        for mention, features in markables
        for stretch in conll.stretches_of(mention.positions)
    ]
    for (first, last), features in sorted(stretches, key=lambda pair: (pair[0].first, -pair[0].last)):
        column[first] += f"({_stated(features)}"
        column[last] = column[last] + ")" if first == last else ")" + column[last]
    return column
