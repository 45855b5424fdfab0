"""Reads files of clusters, CorefUD and CoNLL-UA into the answers of a links run."""
