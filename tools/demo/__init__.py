"""Makes the demo corpus from its scripts."""
