"""Metrics, diagnosis and statistics, as pure functions."""
