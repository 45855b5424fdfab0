"""Building and querying the corpus."""

from pathlib import Path

import pandas as pd

from mdcr_explore.api.base import OnWorkspace, name_or_path, warn
from mdcr_explore.arguments import checked
from mdcr_explore.corpus.fetch import Images
from mdcr_explore.files import expanded
from mdcr_explore.operations.build import build_corpus
from mdcr_explore.operations.fetch import fetch_corpus
from mdcr_explore.reports import pacts
from mdcr_explore.reports.same_blocks import same_blocks
from mdcr_explore.reports.table_1 import table_1
from mdcr_explore.store.console import query_dataframe


class CorpusMethods(OnWorkspace):
    @property
    def is_demo(self) -> bool:
        """Whether the corpus is the model-written demo.

        >>> explorer.is_demo
        True
        """
        return self._snapshot().is_demo

    @checked
    def table_names(self) -> list[str]:
        """Lists the tables that `table` and `sql` can read.

        >>> explorer.table_names()[:3]
        ['dialogues', 'tokens', 'utterances']
        """
        return list(self._snapshot().tables.names)

    @checked
    def table(self, name: str, *, gold: str | None = None) -> pd.DataFrame:
        """Returns one whole table. `gold` names a coder whose corrections are applied to it.

        >>> sorted(set(explorer.table("links")["kind"]))
        ['bridging', 'discourse_deixis', 'identity', 'split']
        """
        tables = self._snapshot(gold).tables
        return tables.dataframe(f"FROM {tables.checked_name(name)}")

    @checked
    def sql(self, query: str, *, gold: str | None = None) -> pd.DataFrame:
        """Runs one SELECT statement, in DuckDB's dialect.

        >>> explorer.sql("SELECT count(*) AS n FROM targets")
             n
        0  137
        """
        return query_dataframe(self._snapshot(gold).tables, query)

    @checked
    def statistics(self, *, annotated_only: bool = False) -> pd.DataFrame:
        """Counts the paper's Table 1 on this corpus, beside the published figures.

        >>> explorer.statistics().loc[0, ["Statistic", "Here", "Paper"]].to_dict()
        {'Statistic': 'Documents', 'Here': 6, 'Paper': 101}
        """
        return table_1(self._snapshot(), annotated_only)

    @checked
    def same_blocks(self) -> pd.DataFrame:
        """Lists each set of blocks that was called by more than one expression.

        >>> list(explorer.same_blocks())
        ['dialogue_id', 'blocks', 'expressions', 'texts', 'mention_ids']
        """
        return same_blocks(self._snapshot())

    @checked
    def names(
        self, structure: str | None = None, *, everything: bool = False, gold: str | None = None
    ) -> pd.DataFrame:
        """Lists the names that each pair gave a structure and its parts, in order of first use.

        By default, all structures are listed. `everything` adds the mentions that name nothing. A `blocks_source`
        of "gold" or "chain" comes from the annotation, and the others are guesses.

        >>> names = explorer.names("C901")
        >>> names.loc[0, ["noun", "extent", "introduced_by"]].tolist()
        ['lighthouse', 'whole', 'architect']
        """
        return pacts.names_table(self._snapshot(gold), structure, everything)

    @checked
    def build(
        self,
        corpus: str | Path,
        logs: str | Path | None = None,
        *,
        discourse: str | Path | None = None,
        all_dialogues: bool = False,
        strict: bool = False,
    ) -> None:
        """Builds the corpus from folders of MMAX2 files, game logs and discourse. Runs and notes are kept.

        `all_dialogues` adds the dialogues that have only a game log.

        >>> explorer.build("MDC-R", logs="logs")
        >>> explorer.is_demo
        False
        """
        report = build_corpus(
            self._workspace,
            expanded(corpus),
            expanded(logs) if logs else None,
            discourse=expanded(discourse) if discourse else None,
            all_dialogues=all_dialogues,
            strict=strict,
        )
        warn(report.warnings + report.broken)

    @checked
    def fetch(
        self,
        *,
        images: Images = "targets",
        source: str | Path | None = None,
        logs_source: str | Path | None = None,
        discourse_source: str | Path | None = None,
        all_dialogues: bool = False,
    ) -> None:
        """Downloads MDC-R, its game logs and its discourse layer with git, and builds them.

        The sources may be mirrors or clones. If the discourse cannot be downloaded, or other sources are given
        without `discourse_source`, it warns and builds the rest. `all_dialogues` adds the log-only dialogues.

        >>> explorer.fetch(images="none", source="MDC-R", logs_source="logs", discourse_source="MSDC")
        >>> explorer.is_demo, explorer.table("discourse_units").empty
        (False, False)
        """
        corpus, logs, discourse = (
            name_or_path(place) if place else None for place in (source, logs_source, discourse_source)
        )
        report = fetch_corpus(
            self._workspace,
            images=images,
            source=corpus,
            logs_source=logs,
            discourse_source=discourse,
            all_dialogues=all_dialogues,
        )
        warn(report.warnings + report.broken)
