"""Scores of predicted links, and the causes of their errors."""
