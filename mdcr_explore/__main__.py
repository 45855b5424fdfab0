"""`python -m mdcr_explore`, for where the `mdcr-explore` command is not on the path."""

from mdcr_explore.cli.main import main

main()
