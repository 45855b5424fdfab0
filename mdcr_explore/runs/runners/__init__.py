"""Asks models about targets. Their libraries are optional extras, imported only when needed."""
