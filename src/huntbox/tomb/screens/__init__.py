"""The tomb's windows. They draw scenes and events, and decide nothing."""
