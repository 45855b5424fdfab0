"""Tables as people save them, read into rows. A task brings its own `Headings`."""
