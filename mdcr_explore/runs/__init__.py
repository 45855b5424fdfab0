"""Predictions: box conventions, importers, baselines and model runners."""
