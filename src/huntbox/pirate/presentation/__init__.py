"""What the terminal and the site both show: the words, the names and the marks on the map."""
