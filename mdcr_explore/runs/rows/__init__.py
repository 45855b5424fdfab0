"""Reads tables in any supported format into rows. Each task supplies its own `Headings`."""
