"""MMAX2 files: the words, and the utterance, action and phrase levels over them."""
