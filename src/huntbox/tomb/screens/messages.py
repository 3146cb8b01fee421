"""The text that the screens show about a game, and the banner that shows it."""

from huntbox.core.wording import counted
from huntbox.drawing.box import Box
from huntbox.drawing.canvas import Canvas
from huntbox.drawing.colours import GOLD, PAPER, faded
from huntbox.drawing.widgets.dialogs import CARD, wrapped
from huntbox.tomb.rules.constants import BITE_COST, SANDWICH_ENERGY, SHOT_COST
from huntbox.tomb.rules.outcome import Outcome
from huntbox.tomb.rules.rulesets import Rules
from huntbox.tomb.screens.stage import PLAYING_PACE
from huntbox.tomb.view import View

HEADLINES = {
    Outcome.WON: "The treasure is hers!",
    Outcome.EXHAUSTED: "Out of energy",
    Outcome.BITTEN: "Caught!",
    Outcome.SPIKED: "Spiked!",
    Outcome.CURSED: "Cursed!",
    Outcome.MET_ZOMBIE: "She has met the zombie",
    Outcome.OUT_OF_TIME: "Out of time",
}
_HARMS = {Outcome.BITTEN: "bite", Outcome.SPIKED: "trap", Outcome.CURSED: "curse"}


def outcome_explanation(scene: View) -> str:
    """Explain the end of a game."""
    zombies, energy = len(scene.zombies), scene.energy
    left = f"{counted(zombies, 'zombie')} left"
    match scene.outcome:
        case Outcome.EXHAUSTED if scene.rules.properties.has_walls:
            return (
                f"The pharaoh guards the treasure. At {SHOT_COST} a shot, her {energy} energy "
                "and every sandwich that is left are too little to bring him down."
            )
        case Outcome.EXHAUSTED if scene.rules.properties.must_afford_all_zombies:
            food = len(scene.sandwiches)
            return (
                f"With {left} she needs {zombies * SHOT_COST} energy, but her {energy} "
                f"and {counted(food, 'sandwich')} make only {energy + food * SANDWICH_ENERGY}."
            )
        case Outcome.EXHAUSTED:
            return f"A shot costs {SHOT_COST}. She has {energy}, with no sandwich and {left}."
        case Outcome.BITTEN | Outcome.SPIKED | Outcome.CURSED:
            harm = _HARMS[scene.outcome]
            return f"A {harm} takes {BITE_COST} energy, and she had less than that to give."
        case Outcome.OUT_OF_TIME:
            return f"The game had not ended after {scene.tick:,} ticks."
    return f"It took {counted(scene.tick, 'tick')}, and she has {energy:,} energy left."


def ending_in_words(scene: View) -> str:
    """Join the headline and the explanation. A game that has not ended has neither."""
    if scene.outcome is None:
        return ""
    return f"{HEADLINES[scene.outcome].rstrip('!')}. {outcome_explanation(scene)}"


def shortened_in_middle(name: str, letters: int) -> str:
    """Cut the middle out of a name that is too long, so that both its ends still show."""
    half = letters // 2
    return name if len(name) <= letters else f"{name[:half]}…{name[1 - half :]}"


def play_time(ticks: int, rules: Rules | None = None) -> str:
    """Write a number of ticks as the time that a person takes to play them.

    Labyrinths take long, so under their rules it has minutes too.
    """
    if rules and rules.properties.has_walls and ticks >= 60 * PLAYING_PACE:
        minutes, seconds = divmod(ticks / PLAYING_PACE, 60)
        return f"{minutes:.0f}:{seconds:05.2f}"
    return f"{ticks / PLAYING_PACE:.2f} s"


def draw_banner(canvas: Canvas, title: str, words: str, scene: View) -> None:
    """Draw a banner at the top or the bottom of the field, whichever hides less."""
    point, whole = canvas.density, canvas.box
    lines = wrapped(canvas, words, min(600 * point, whole.width - 70 * point), 16)
    widths = canvas.text_width(title, 24, bold=True), *(canvas.text_width(s, 16) for s in lines)
    width, height = max(widths) + 56 * point, (58 + 23 * len(lines)) * point
    top = 14 * point if _is_clearer_above(scene) else whole.height - height - 14 * point
    box = Box((whole.width - width) / 2, top, width, height)
    canvas.fill(faded(CARD, 0.86), box, 14 * point)
    at = complex(box.centre.real, top + 10 * point)
    canvas.text(title, at, 24, GOLD, anchor="midtop", bold=True)
    for number, line in enumerate(lines):
        canvas.text(line, at + 1j * (35 + 23 * number) * point, 16, PAPER, anchor="midtop")


def _is_clearer_above(scene: View) -> bool:
    """Tell whether a banner would hide fewer things at the top than at the bottom."""
    if scene.rules.properties.has_walls:
        return False  # The map is at the top.
    places = [zombie.position for zombie in scene.zombies]
    places += [sandwich.position for sandwich in scene.sandwiches]
    places += [scene.position, scene.treasure or scene.position] * 3  # These two matter most.
    heights = [place.imag for place in places if 170 < place.real < 854]
    return sum(y < 130 for y in heights) < sum(y > 650 for y in heights)
