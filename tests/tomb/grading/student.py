"""A student's program with any mistakes that a test chooses. It shares no code with Huntbox.

A fault is a mistake's id, and after a colon the way in which it is made.
"""

import math

PATIENCE = 600  # ticks, after which the program counts as running for ever
NUMBERS = {"step": 10, "meet": 50, "meal": 5, "cost": 3, "range": 150, "speed": 25, "hit": 25}


class Student:
    def __init__(self, faults=(), **numbers):
        self.faults = dict(fault.partition(":")[::2] for fault in faults)
        self.numbers = NUMBERS | numbers | ({"hit": 50} if "hit-within-50" in self.faults else {})

    def run(self, level, is_encounter=False):
        """Return the trace, what is printed, and whether the program ended."""
        self.read(level)
        if is_encounter:
            return "", *self.encounter()
        result = self.classic()
        return self.trace(), self.final_line(result) if result else "", result is not None

    def read(self, level):
        if "other-level" in self.faults:
            level = "Player,700,100,6\nZombie,650,600\nZombie,150,300\nTreasure,160,130"
        rows = [row.split(",") for row in level.split()]
        if "row-order" in self.faults:
            rows[0][0] = "Player"
            self.energy = int(rows[0][3])
        self.zombies, self.sandwiches = [], []
        for kind, x, y, *rest in rows:
            place = (float(x), float(y))
            if self.faults.get("whole-numbers") in ("cast", "step"):
                place = (int(place[0]), int(place[1]))
            if kind == "Player":
                self.player, self.energy = place, int(rest[0])
            elif kind == "Treasure":
                self.treasure = place
            else:
                (self.zombies if kind == "Zombie" else self.sandwiches).append(place)

    def within(self, here, there, limit, what):
        gap, limit = math.dist(here, there), self.numbers[limit]
        return gap <= limit if self.faults.get("less-or-equal") in ("", what) else gap < limit

    def nearest(self, here, places):
        places = places[::-1] if "tie-break" in self.faults else places
        return min(places, key=lambda place: math.dist(here, place), default=None)

    def reached(self, here, places, limit, what, first):
        places = [place for place in places if self.within(here, place, limit, what)]
        return places[0] if places and first in self.faults else self.nearest(here, places)

    def velocity(self, here, there, size):
        gap = math.dist(here, there) or 1
        return [self.numbers[size] * (b - a) / gap for a, b in zip(here, there, strict=True)]

    def moved(self, here, velocity, is_bullet=False):
        way = self.faults.get("whole-numbers")
        if way is None or (way == "explorer" and is_bullet):
            return here[0] + velocity[0], here[1] + velocity[1]
        if way == "step":
            return here[0] + int(velocity[0]), here[1] + int(velocity[1])
        whole = round if way == "round" else int
        return whole(here[0] + velocity[0]), whole(here[1] + velocity[1])

    def walk(self):
        is_hungry = self.energy < 3 + ("food-at-3" in self.faults)
        places = self.sandwiches if is_hungry and self.sandwiches else self.zombies
        if not self.zombies:
            goal = self.treasure
        elif self.faults.get("no-losing-rule") == "stands" and self.is_lost():
            goal = self.player
        else:
            goal = (
                places[0] if "walks-to-first" in self.faults else self.nearest(self.player, places)
            )
        self.player = self.moved(self.player, self.velocity(self.player, goal, "step"))

    def eat(self):
        meals = 0
        while meals == 0 or "eats-all" in self.faults:
            meal = self.reached(self.player, self.sandwiches, "meet", "sandwich", "first-sandwich")
            if meal is None:
                break
            if "sandwich-stays" not in self.faults:
                self.sandwiches.remove(meal)
            self.energy += self.numbers["meal"]
            meals += 1
        return meals

    def fire(self):
        can_pay = self.energy >= 3 + ("no-shot-at-3" in self.faults)
        target = self.reached(self.player, self.zombies, "range", "range", "first-zombie")
        if target and not self.bullet and (can_pay or "fires-without-energy" in self.faults):
            self.energy -= self.numbers["cost"]
            self.bullet, self.target = self.player, target
            self.flight = self.velocity(self.player, target, "speed")
            self.shots.append([] if "no-start-line" in self.faults else [self.bullet])

    def victim(self):
        is_aimed = self.faults.get("first-zombie") == "target"
        zombies = [self.target] if is_aimed else self.zombies
        return self.reached(self.bullet, zombies, "hit", "hit", "hits-first")

    def fly(self):
        lateness = self.faults.get("late-hit")
        victim = self.victim() if lateness is not None else None
        if not victim or lateness == "flies":
            self.bullet = self.moved(self.bullet, self.flight, is_bullet=True)
            is_hit = victim if lateness == "flies" else self.victim()
            if not (is_hit and "no-hit-line" in self.faults):
                self.shots[-1].append(self.bullet)
        if victim := victim if lateness is not None else self.victim():
            self.zombies.remove(victim)
            self.bullet = None

    def is_lost(self):
        is_waiting = self.bullet and "loses-early" not in self.faults
        return self.zombies and self.energy < 3 and not self.sandwiches and not is_waiting

    def classic(self):
        self.bullet, self.shots = None, []
        for _ in range(PATIENCE):
            is_clear = not self.zombies or "wins-early" in self.faults
            if is_clear and self.within(self.player, self.treasure, "meet", "treasure"):
                return "won"
            if self.is_lost() and "no-losing-rule" not in self.faults:
                return "lost"
            if "walks-then-fires" in self.faults:
                self.walk()
            if not self.eat() or "eats-and-fires" in self.faults:
                self.fire()
            if self.bullet and "bullet-before-walk" in self.faults:
                self.fly()
            if "walks-then-fires" not in self.faults:
                self.walk()
            if self.bullet and "bullet-before-walk" not in self.faults:
                self.fly()
        return None

    def encounter(self):
        lines, is_over = [], False
        while not is_over and len(lines) < PATIENCE:
            before = self.energy
            is_over = self.within(self.player, self.zombies[0], "meet", "zombie")
            self.energy -= 3 * is_over
            if not is_over or "eats-at-zombie" in self.faults:
                self.eat()
            place, energy = self.player, before if "prints-early" in self.faults else self.energy
            self.walk()
            place = self.player if "prints-late" in self.faults else place
            lines.append(f"{self.line(place)},{energy}\n")
        lines = lines["no-start-line" in self.faults : len(lines) - ("no-hit-line" in self.faults)]
        return "loaded 3 rows\n" * ("extra-output" in self.faults) + "".join(lines), is_over

    def line(self, place):
        cells = [f"{value:.{6 if 'decimals' in self.faults else 2}f}" for value in place]
        if "decimal-comma" in self.faults:
            cells = [cell.replace(".", ",") for cell in cells]
        if self.faults.get("separator") == "labels":
            return f"Point(x={cells[0]}, y={cells[1]})"
        return (", " if "separator" in self.faults else ",").join(cells)

    def trace(self):
        shots = self.shots[-1:] if "last-bullet-only" in self.faults else self.shots
        shots = shots[:1] if "first-bullet-only" in self.faults else shots
        lines = [f"{self.line(place)}\n" for shot in shots for place in shot]
        for fault, changed in {
            "last-line-only": lines[-1:],
            "empty-trace": [],
            "missing-lines": lines[::2],
            "repeated-lines": [line for line in lines for _ in range(10)],
            "jumbled-lines": lines[::-1],
            "words-in-trace": ["x,y\n", *lines],
        }.items():
            if fault in self.faults:
                return "".join(changed)
        return "".join(lines)

    def final_line(self, result):
        line = f"{self.energy},success!\n" if result == "won" else f"{self.energy}\n"
        for fault, old, new in (
            ("no-exclamation", "!", ""),
            ("final-capital", "success", "Success"),
            ("final-space", ",", ", "),
            ("no-newline", "\n", ""),
        ):
            line = line.replace(old, new) if fault in self.faults else line
        if "final-wording" in self.faults:
            line = f"Energy: {line}"
        if "no-final-line" in self.faults:
            line = ""
        return "tick 1\n7\nenergy: 4\n" * ("extra-output" in self.faults) + line
