"""The bots that `huntbox bot new tomb --rules labyrinth` writes. They play alike."""

PYTHON = '''\
"""A bot for the tomb with --rules labyrinth. docs/labyrinth-bots.md makes it better."""

DIRECTIONS = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)]
turns, last_position = 0, None


def wanted(view):
    """The points that are worth a visit. A view holds only what the torch shows."""
    if view.treasure and not view.is_guarded:
        return [view.treasure]
    return [key.position for key in view.loose_keys]


def act(view):
    """Choose one tick's action. Points are [x, y]."""
    global turns, last_position
    is_stuck, last_position = view.position == last_position, view.position
    if is_stuck:  # She has walked into a wall. To see one coming, look at view.floor.
        turns += 1 + view.tick % 7
    elif wanted(view):
        return {"toward": wanted(view)[0]}
    return {"walk": DIRECTIONS[turns % 8]}
'''

JAVA = """\
    int[][] directions = {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    int turns = 0;
    List<Double> lastPosition = null;

    /** A bot for the tomb with --rules labyrinth. A view holds only what the torch shows. */
    Object act(Json view) {
        Json here = view.get("position");
        List<Double> position = List.of(here.get(0).number(), here.get(1).number());
        boolean isStuck = position.equals(lastPosition);
        lastPosition = position;
        if (isStuck) { // She has walked into a wall. To see one coming, look at "floor".
            turns += 1 + (int) view.get("tick").number() % 7;
        } else if (!view.get("treasure").isNull() && !view.get("is_guarded").isTrue()) {
            return Map.of("toward", view.get("treasure"));
        } else if (!view.get("loose_keys").list().isEmpty()) {
            return Map.of("toward", view.get("loose_keys").get(0).get("position"));
        }
        int[] direction = directions[turns % 8];
        return Map.of("walk", List.of(direction[0], direction[1]));
    }
"""
