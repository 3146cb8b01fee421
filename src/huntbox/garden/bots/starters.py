"""The bots that `huntbox bot new` writes. They play alike."""

PYTHON = '''\
"""A garden bot. It goes for the nearest aphid, but it has never heard of birds."""


def act(view):
    """Steer for the next three ticks: "left", "straight" or "right", sprinting or not."""
    # view["aphids"], view["birds"], view["shrubs"], view["patches"] and view["ladybirds"] list
    # what she sees, the nearest first. A "bearing" is in degrees, and below 0 on her left.
    if not view["aphids"]:
        return {"turn": "straight", "sprint": False}  # She turns away from edges by herself.
    bearing = view["aphids"][0]["bearing"]
    # One choice turns her 36 degrees, so a smaller error is best left alone.
    turn = "left" if bearing < -18 else "right" if bearing > 18 else "straight"
    # Sprinting wins races and escapes birds, but watch view["me"]["fullness"].
    return {"turn": turn, "sprint": False}
'''

JAVA = """\
    /** A garden bot. It goes for the nearest aphid, but it has never heard of birds. */
    Object act(Json view) {
        // "aphids", "birds", "shrubs", "patches" and "ladybirds" list what she sees, the nearest
        // first. A "bearing" is in degrees, and below 0 on her left.
        List<Json> aphids = view.get("aphids").list();
        if (aphids.isEmpty()) {
            return Map.of("turn", "straight", "sprint", false); // She avoids edges by herself.
        }
        double bearing = aphids.get(0).get("bearing").number();
        // One choice turns her 36 degrees, so a smaller error is best left alone.
        String turn = bearing < -18 ? "left" : bearing > 18 ? "right" : "straight";
        // Sprinting wins races and escapes birds, but watch view.get("me").get("fullness").
        return Map.of("turn", turn, "sprint", false);
    }
"""
