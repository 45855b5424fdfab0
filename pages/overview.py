"""Overview: what this is, ways in, and what the corpus holds."""

from mdcr_explore.ui import annotated, corpus_actions, session
from mdcr_explore.ui.panels import overview

snapshot = session.snapshot()

corpus_actions.offer_discourse(snapshot)
overview.introduction(snapshot)
overview.ways_in(snapshot)
overview.counts_heading()
annotated_only = annotated.switch(snapshot, mdcr_only=True)
overview.table_1(snapshot, annotated_only)
overview.distributions(snapshot, annotated_only)
overview.credit(snapshot)
