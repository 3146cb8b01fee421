"""The bots that `huntbox bot new` writes. They play alike."""

PYTHON = '''\
"""A bot for the tomb. Watch it with: huntbox tomb watch --bot THIS_FILE.py"""

import math


def act(view):
    """Choose one tick's action. Points are [x, y]; docs/tomb.md lists all that a view holds."""
    zombie, sandwich = view.nearest_zombie, view.nearest_sandwich
    if zombie is None:  # The treasure counts only once every zombie is dead.
        return {"toward": view.treasure}
    if view.energy < 3 and sandwich is not None:  # A shot costs 3 and a sandwich gives 5.
        return {"toward": sandwich.position}

    action = {"toward": zombie.position}
    # Under classic rules she fires by herself. Under restless rules you aim for her.
    if math.dist(view.position, zombie.position) < 150:
        action["fire_at"] = zombie.position
    # To be quicker: move on as soon as view.bullet is flying, or eat sandwiches as you pass.
    return action
'''

JAVA = """\
    /** A bot for the tomb. It chooses one tick's action. A point is a list of x and y. */
    Object act(Json view) {
        Json zombie = view.get("nearest_zombie");
        Json sandwich = view.get("nearest_sandwich");
        if (zombie.isNull()) { // The treasure counts only once every zombie is dead.
            return Map.of("toward", view.get("treasure"));
        }
        // A shot costs 3 and a sandwich gives 5.
        if (view.get("energy").number() < 3 && !sandwich.isNull()) {
            return Map.of("toward", sandwich.get("position"));
        }
        // Under classic rules she fires by herself. Under restless rules you aim for her.
        Json target = zombie.get("position");
        if (distance(view.get("position"), target) < 150) {
            return Map.of("toward", target, "fire_at", target);
        }
        // To be quicker: move on as soon as the "bullet" is flying, or eat sandwiches as you pass.
        // For a point of your own, write List.of(x, y).
        return Map.of("toward", target);
    }

    static double distance(Json one, Json other) {
        double across = one.get(0).number() - other.get(0).number();
        double down = one.get(1).number() - other.get(1).number();
        return Math.hypot(across, down);
    }
"""
