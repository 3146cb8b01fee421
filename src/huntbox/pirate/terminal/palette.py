"""The colours. Nothing is shown by colour alone."""

from rich.theme import Theme

# Text has the terminal's own background, so these colours must suit both dark and light ones.
SEATS = ("color(38)", "color(170)", "color(71)", "color(208)")
GOLD = "bold color(178)"
ERROR = "color(167)"
MUTED = "color(245)"

_MAP_STYLES = {  # each in 256 colours, then in 16, where the nearest ones would be a poor match
    "sea": ("color(153) on color(24)", "bright_white on blue"),
    "wave": ("color(38) on color(24)", "cyan on blue"),
    "sand": ("color(137) on color(223)", "black on yellow"),
    "dune": ("color(137) on color(222)", "black on yellow"),
    "hole": ("color(223) on color(94)", "bright_white on black"),
    "outdated": ("color(250) on color(240)", "white on bright_black"),
    "find": ("bold color(226) on color(166)", "bold bright_yellow on red"),
    "unfound": ("bold color(231) on color(124)", "bold bright_white on magenta"),
    "ruled_out": ("on color(250)", "on white"),
    "possible": ("color(22) on color(193)", "black on yellow"),
    "likelier": ("color(22) on color(149)", "black on cyan"),
    "likeliest": ("bold color(231) on color(28)", "black on bright_green"),
}


def map_theme(*, has_256_colours: bool) -> Theme:
    """Return the map's styles, by name, for a console to draw with."""
    return Theme(
        {name: full if has_256_colours else basic for name, (full, basic) in _MAP_STYLES.items()}
    )
