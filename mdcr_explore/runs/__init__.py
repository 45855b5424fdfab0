"""Runs: what every task shares, a folder for each task, and the runners that ask models."""
