"""What all living things share: the land, the settings, the clock and the events."""
