"""Three classic programming-course games to play, write bots for and experiment on."""
