"""Runs that predict coreference and bridging: their answers, readers and built-in models."""
