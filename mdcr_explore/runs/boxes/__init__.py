"""The task of pointing at blocks: box conventions, readers of predictions, and built-in models."""
