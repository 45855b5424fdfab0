"""Questions put to a workspace, answered as pandas frames."""
