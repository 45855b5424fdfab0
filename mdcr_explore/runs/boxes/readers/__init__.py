"""Prediction files, as people save them, read into claims."""
