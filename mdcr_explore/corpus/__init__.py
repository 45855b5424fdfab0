"""The domain model, and the code that reads it from the corpus's files."""
