"""The domain model, and reading MMAX2 files and game logs into it."""
