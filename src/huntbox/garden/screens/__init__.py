"""What shows a garden: the stage that draws it, and the window in which people meddle with it."""
