"""The tomb under classic rules, written from the handout. It steers by angles, as many do."""

import math
from pathlib import Path


def nearest(point, places, reach=math.inf):
    within = [place for place in places if math.dist(point, place) < reach]
    return min(within, key=lambda place: math.dist(point, place), default=None)


def angle(start, end):
    return math.atan2(end[1] - start[1], end[0] - start[0])


def moved(point, heading, size):
    return point[0] + size * math.cos(heading), point[1] + size * math.sin(heading)


things = {"Player": [], "Treasure": [], "Zombie": [], "Sandwich": []}
for row in Path("res/IO/environment.csv").read_text(encoding="utf-8-sig").split():
    kind, x, y, *rest = row.split(",")
    things[kind].append((float(x), float(y)))
    if kind == "Player":
        energy = int(rest[0])
(player,), (treasure,), zombies, sandwiches = things.values()
bullet, trace = None, []

while zombies or math.dist(player, treasure) >= 50:
    if zombies and energy < 3 and not sandwiches and not bullet:
        break
    if sandwich := nearest(player, sandwiches, 50):
        sandwiches.remove(sandwich)
        energy += 5
    elif energy >= 3 and not bullet and (target := nearest(player, zombies, 150)):
        energy -= 3
        bullet, aim = player, angle(player, target)
        trace.append(bullet)
    goal = nearest(player, sandwiches if energy < 3 and sandwiches else zombies)
    player = moved(player, angle(player, goal if zombies else treasure), 10)
    if bullet:
        bullet = moved(bullet, aim, 25)
        trace.append(bullet)
        if zombie := nearest(bullet, zombies, 25):
            zombies.remove(zombie)
            bullet = None

Path("res/IO/output.csv").write_text("".join(f"{x:.2f},{y:.2f}\n" for x, y in trace))
print(energy if zombies else f"{energy},success!")
