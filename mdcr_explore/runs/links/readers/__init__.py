"""Files of clusters, CorefUD and CoNLL-UA, read into the answers of a links run."""
