"""The living garden: an ecosystem whose creatures roam, eat, hunt and die."""
