"""The operations that change a workspace: build, fetch, import and predict."""
