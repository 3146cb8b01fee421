"""What the garden's pages share."""
