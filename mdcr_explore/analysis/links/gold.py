"""One dialogue's gold, in the forms that scoring reads. It is worked out once for all runs."""

from mdcr_explore.analysis.links.metrics import Clusters
from mdcr_explore.corpus.dialogue import Dialogue


class LinkGold:
    def __init__(self, dialogue: Dialogue) -> None:
        self.dialogue = dialogue
        self.coreference = dialogue.coreference.scored()
        self.mention_at = {
            mention.span: mention for mention in (*dialogue.mentions, *self.coreference.mentions)
        }
        """Maps a span to the corpus's mention. If several share a span, the one that is scored wins."""
        self.concrete = {
            mention.span for mention in self.coreference.mentions if mention.category == "concrete"
        }
        self._others = {mention.span for mention in self.coreference.mentions} - self.concrete

    def concrete_only(self, clusters: Clusters) -> Clusters:
        """Drops the gold mentions of other categories, and the clusters that have no concrete one."""
        return [
            [span for span in cluster if span not in self._others]
            for cluster in clusters
            if not self.concrete.isdisjoint(cluster)
        ]
