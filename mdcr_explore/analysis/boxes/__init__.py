"""How box runs are scored, diagnosed and sliced."""
