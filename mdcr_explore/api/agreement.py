"""Agreement between coders."""

import pandas as pd

from mdcr_explore.api.base import OnWorkspace
from mdcr_explore.arguments import checked
from mdcr_explore.reports.agreement import compare_coders

_SIDE_COLUMNS = [f"{side}_{what}" for side in ("first", "second") for what in ("blocks", "origin", "reason")]


class AgreementMethods(OnWorkspace):
    @checked
    def agree(self, first: str, second: str) -> pd.DataFrame:
        """Measures two coders' agreement, as one row. "published" names the corpus's own gold.

        Only the mentions for which both have chosen blocks are compared.

        `kappa` and `alpha_masi` are NaN if every answer is the same set. `attrs["notes"]` says how many of the
        decisions were made blind or from a suggestion.

        >>> explorer.agree("published", "published").to_dict("records")
        [{'mentions': 137, 'exact': 1.0, 'kappa': 1.0, 'alpha_masi': 1.0}]
        """
        comparison = compare_coders(self._workspace, self._snapshot(), first, second)
        row = pd.DataFrame([comparison.agreement]).astype({"kappa": float, "alpha_masi": float})
        row.attrs["notes"] = comparison.notes
        return row

    @checked
    def disagreements(self, first: str, second: str) -> pd.DataFrame:
        """Lists the mentions to which two coders gave different blocks, in text order.

        >>> explorer.disagreements("published", "published").columns.tolist()[:5]
        ['dialogue_id', 'mention_id', 'text', 'masi_distance', 'first_blocks']
        """
        rows = [
            [compared.dialogue_id, compared.mention_id, compared.text, compared.distance]
            + [cell for d in compared.decisions for cell in (list(d.labels or ()), d.origin, d.reason)]
            for compared in compare_coders(self._workspace, self._snapshot(), first, second).disagreements
        ]
        return pd.DataFrame(
            rows, columns=["dialogue_id", "mention_id", "text", "masi_distance", *_SIDE_COLUMNS]
        )
