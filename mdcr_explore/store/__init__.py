"""The workspace on disk: the corpus database, runs and notes."""
