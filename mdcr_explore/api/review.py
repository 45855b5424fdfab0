"""Sharing a coder's work."""

from dataclasses import asdict, fields
from pathlib import Path

import pandas as pd

from mdcr_explore import limits
from mdcr_explore.api.base import OnWorkspace, warn
from mdcr_explore.arguments import checked
from mdcr_explore.export.mmax import write_mmax
from mdcr_explore.export.review import review_file
from mdcr_explore.files import expanded, read_bytes, write_atomically
from mdcr_explore.operations.review_files.importing import import_review
from mdcr_explore.operations.review_files.report import RowReport
from mdcr_explore.runs.rows.data_frame import as_file


class ReviewMethods(OnWorkspace):
    @checked
    def import_review(self, file: str | Path | pd.DataFrame, coder: str) -> pd.DataFrame:
        """Saves the decisions and codes of a review file or a DataFrame, and returns each row's outcome.

        A row's `outcome` is saved, unchanged, conflicting or wrong. Nothing is overwritten.

        >>> row = {"dialogue_id": "demo-C901-lighthouse", "mention_id": 70, "blocks": ["a0", "a1"]}
        >>> explorer.import_review(pd.DataFrame([row, row]), "me")["outcome"].tolist()
        ['saved', 'unchanged']
        """
        if isinstance(file, pd.DataFrame):
            name, content = as_file(file)
        else:
            name, content = str(file), read_bytes(expanded(file), limits.PREDICTION_FILE_BYTES)
        report = import_review(self._workspace, self._snapshot().corpus, coder, name, content)
        if first := next((row for row in report.rows if row.message), None):
            warn([f"{report.summary}; the result has each row's message. {report.located(first)}"])
        return pd.DataFrame(map(asdict, report.rows), columns=[field.name for field in fields(RowReport)])

    @checked
    def export_review(self, coder: str, path: str | Path) -> None:
        """Writes a coder's decisions and codes to a .jsonl or .csv file, even if the corpus cannot be opened.

        >>> row = {"dialogue_id": "demo-C901-lighthouse", "mention_id": 70, "exclude": True}
        >>> _ = explorer.import_review(pd.DataFrame([row]), "me")
        >>> explorer.export_review("me", "mine.csv")
        >>> pd.read_csv("mine.csv")["text"].item()
        'the little boat'
        """
        snapshot = self._snapshot_if_usable()
        corpus = snapshot.corpus if snapshot else None
        write_atomically(expanded(path), review_file(self._workspace, corpus, coder, path))

    @checked
    def export_mmax(self, coder: str, folder: str | Path) -> list[str]:
        """Writes the corpus's folder with a coder's decisions in it, and returns the dialogues that changed.

        >>> row = {"dialogue_id": "demo-C901-lighthouse", "mention_id": 70, "exclude": True}
        >>> _ = explorer.import_review(pd.DataFrame([row]), "me")
        >>> explorer.export_mmax("me", "corrected")
        ['demo-C901-lighthouse']
        """
        written = write_mmax(self._workspace, coder, expanded(folder))
        warn(written.warnings)
        return written.changed
