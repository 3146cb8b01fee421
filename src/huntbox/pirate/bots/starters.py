"""The bots that `huntbox bot new` writes. They play alike."""

PYTHON = '''\
"""A pirate bot. It plays, but it ignores the clues: teach it to read them."""

import random  # Huntbox seeds it, so the same game goes the same way.


def act(view):
    """Return one of view["legal"]: a square such as "B7", or an answer to the shop."""
    if view["phase"] == "shop":
        # Your shovel has broken. Buy "wooden", "iron" or "golden", or stop for good.
        return "decline"
    # Each of view["holes"] has a "square". After a miss, its "paces" is how far that is from
    # the nearest treasure, in rows plus columns. So no nearer square is worth digging.
    return random.choice(view["legal"])
'''

JAVA = """\
    /** A pirate bot. It plays, but it ignores the clues: teach it to read them. */
    Object act(Json view) {
        if (view.get("phase").text().equals("shop")) {
            // Your shovel has broken. Buy "wooden", "iron" or "golden", or stop for good.
            return "decline";
        }
        // Each of view.get("holes").list() has a "square". After a miss, its "paces" is how far
        // that is from the nearest treasure, in rows plus columns. No nearer square is worth a dig.
        List<Json> legal = view.get("legal").list();
        return legal.get(random.nextInt(legal.size())).text();
    }
"""
