"""The domain model, and putting it together from the corpus's sources."""
