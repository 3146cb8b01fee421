"""Running bots, and playing, rating and reporting their tournaments."""
