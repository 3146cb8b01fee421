"""Building, exporting and serving the site. None of this runs in the browser."""
