"""The colours, all among the 256 that terminals share. None of them alone carries a meaning."""

# Words stand on the terminal's own background, so their colours must suit dark and light alike.
SEATS = ("color(38)", "color(170)", "color(71)", "color(208)")
GOLD = "bold color(178)"
TROUBLE = "color(167)"
QUIET = "color(245)"

SEA = "color(153) on color(24)"
WAVE = "color(38) on color(24)"
SANDS = ("color(137) on color(223)", "color(137) on color(222)")
HOLE = "color(223) on color(94)"
OUTDATED = "color(250) on color(240)"
FIND = "bold color(52) on color(214)"
UNFOUND = "bold color(231) on color(160)"
RULED_OUT = "color(244) on color(250)"
ODDS = ("color(22) on color(193)", "color(22) on color(149)", "bold color(231) on color(28)")
