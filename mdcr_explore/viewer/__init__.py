"""The browser viewer (in `static/`) and the data that it is given."""
