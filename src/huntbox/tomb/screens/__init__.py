"""The tomb's screens. They draw scenes and events, and decide nothing."""
