"""Finding, building, running and containing other people's programs."""
