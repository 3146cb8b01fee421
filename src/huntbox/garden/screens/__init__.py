"""The garden's screens: the stage that draws a garden, and the controls of its window."""
