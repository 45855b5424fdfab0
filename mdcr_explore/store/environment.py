"""The environment variables that choose the workspace and what may be done to it."""

WORKSPACE_VARIABLE = "MDCR_WORKSPACE"
READ_ONLY_VARIABLE = "MDCR_READ_ONLY"
