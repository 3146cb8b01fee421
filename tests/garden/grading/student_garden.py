"""A student's garden, written from the handout alone. `SLIPS` names the mistakes that it makes."""

import math
import random
from pathlib import Path

SLIPS = ()
WIDTH, HEIGHT, RADIUS, SPEED = 1200, 800, 30, 3


def tracks(slips=SLIPS, seed=1, ticks=2400):
    chance = random.Random(seed)
    x, y = (100, 400) if "off-centre" in slips else (WIDTH / 2, HEIGHT / 2)
    heading = chance.uniform(0, 360)
    food, food_id, due = None, 1, 300 if "first-food-time" in slips else 150
    rows = ["tick,id,kind,x,y,heading,speed,radius,energy"]
    for tick in range(ticks + 1):
        if tick:
            heading += turn(x, y, heading, food, slips)
            speed = 0 if "stands-still" in slips else SPEED
            speed *= 1.5 if food and "speed-varies" in slips else 1
            x += speed * math.cos(math.radians(heading))
            y += speed * math.sin(math.radians(heading))
        reach = 120 if "eats-from-afar" in slips else RADIUS
        if food and math.dist((x, y), food) < reach and "misses-food" not in slips:
            food, due = None, tick + (151 if "next-food-time" in slips else 150)
        if tick == due and "no-food" not in slips:
            place = chance.uniform(150, WIDTH - 150), chance.uniform(150, HEIGHT - 150)
            food, food_id = (300, 300) if "same-place" in slips else place, food_id + 1
        rows.append(f"{tick},1,prey,{x:.3f},{y:.3f},{heading % 360:.3f},{SPEED},{RADIUS},0")
        if food:
            rows.append(f"{tick},{food_id},food,{food[0]:.3f},{food[1]:.3f},0,0,10,0")
    return "\n".join(rows) + "\n"


def turn(x, y, heading, food, slips):
    margin = -500 if "leaves-garden" in slips else 25 if "body-crosses-edge" in slips else 90
    if min(x, y, WIDTH - x, HEIGHT - y) < margin:
        target = WIDTH / 2, HEIGHT / 2
    elif food and "ignores-food" not in slips:
        target = food
    else:
        return 0
    wanted = (math.degrees(math.atan2(target[1] - y, target[0] - x)) - heading + 180) % 360 - 180
    most = 14 if "sharp-turn" in slips else 12
    return max(-most, min(most, wanted))


if __name__ == "__main__":
    Path("tracks.csv").write_text(tracks())
