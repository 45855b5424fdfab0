"""One reader for each kind of source file. Only these know how a format spells things."""
