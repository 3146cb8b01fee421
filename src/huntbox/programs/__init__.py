"""Running other people's programs, and keeping each one and its children within limits."""
