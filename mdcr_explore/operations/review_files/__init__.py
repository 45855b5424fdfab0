"""Files in which coders share their decisions and codes. `export/review.py` writes them."""
