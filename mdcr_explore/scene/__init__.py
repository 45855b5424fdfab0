"""Camera, visibility and drawing."""
