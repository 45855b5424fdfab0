"""Lists the mentions that a run of boxes can answer."""

from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.errors import MdcrError
from mdcr_explore.store.snapshot import Snapshot


def target_mentions(
    snapshot: Snapshot, dialogue_ids: list[str] | None = None
) -> list[tuple[Dialogue, Mention]]:
    """Lists the targets of the dialogues, by default of all of MDC-R, in text order."""
    mentions = [
        (dialogue, mention)
        for dialogue in snapshot.corpus.dialogues(dialogue_ids or snapshot.corpus.mdcr_ids)
        for mention in sorted(dialogue.targets, key=lambda mention: mention.positions[0])
    ]
    if not mentions:
        raise MdcrError("No mention in these dialogues has gold blocks, so there are no targets.")
    return mentions


def answerable_mentions(snapshot: Snapshot) -> list[tuple[str, str]]:
    """Lists the ids of the targets, and of the mentions to which any coder has given blocks."""
    sql = """
        SELECT dialogue_id, mention_id FROM targets UNION ALL
        SELECT dialogue_id, mention_id FROM decisions SEMI JOIN mentions USING (dialogue_id, mention_id)
        WHERE reading = 1 AND len(blocks) > 0 AND NOT excluded
    """
    return [(row[0], row[1]) for row in snapshot.tables.rows(sql)]
