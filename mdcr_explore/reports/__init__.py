"""Answers questions about a workspace, and changes nothing in it."""
