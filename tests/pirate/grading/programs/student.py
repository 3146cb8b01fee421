"""A pirate game as a student might write it. Tests rewrite the first four settings."""

import random
import re
import sys
import time
from functools import cache

SWITCHES = set()  # its slips, and the habits that are no slips
SQUARE = "{column}{row}"
JOURNAL = ("PiratePete.txt", "{column}{row}")
WORDS = {}  # its own words for some of its questions

LETTERS = "ABCDEFGHIJ"
NAMES = {"row": "row", "row0": "row", "column": "column", "number": "column", "number0": "column"}


class Player:
    def __init__(self, name, digs):
        self.name, self.first_name = name, name.split()[0]
        self.digs = digs * (5 if "digs-times-five" in SWITCHES else 1)
        self.points = 100 - digs * (1 if "price-of-one" in SWITCHES else 5)


def pause():
    if "waits-for-enter" in SWITCHES:
        input("Press ENTER to continue...")
    if "waits-for-a-word" in SWITCHES:
        print("Press any key.")
        while not input():
            pass


def ask(question):
    if "colours" in SWITCHES:
        question = f"\x1b[1;33m{question}\x1b[0m"
    return input(question + ("\n> " if "prompt-below" in SWITCHES else " ")).strip()


def complain(message):
    print(message, file=sys.stderr if "complains-on-stderr" in SWITCHES else sys.stdout)


def ask_number(question):
    while True:
        try:
            return int(ask(question))
        except ValueError:
            if "crashes-on-text" in SWITCHES:
                raise
            complain("That is not a number.")


def ask_name(number):
    while True:
        if "name-in-two" in SWITCHES:
            name = ask(WORDS.get("first", f"Player {number}, your first name?"))
            while not (surname := ask(WORDS.get("last", "And your surname?"))):
                complain("Everybody has one.")
            return f"{name} {surname}"
        name = ask(WORDS.get("name", f"Enter the name and surname of player {number}:"))
        if "crashes-on-one-name" in SWITCHES:
            name.split()[1]
        if "any-name" in SWITCHES or re.fullmatch(r"\D+ \D+", name):
            return name
        complain("Two words, please.")


def draw_digs():
    ranges = {"digs-always-same": (4, 4), "digs-5-to-7": (5, 7), "digs-4-to-6": (4, 6)}
    return random.randint(*next((ranges[s] for s in ranges if s in SWITCHES), (4, 7)))


def ask_players():
    most = 5 if "five-players" in SWITCHES else 4
    question = WORDS.get("count", "How many pirates are playing?")
    while not 2 <= (count := ask_number(question)) <= most:
        complain("It must be 2, 3 or 4.")
    players, shared = [], draw_digs()
    while len(players) < count:
        name = ask_name(len(players) + 1)
        question = WORDS.get("age", "How old are you, {}?").format(name)
        while (age := ask_number(question)) < 12 + ("age-13" in SWITCHES):
            complain("You must be 12 or over.")
            if "exits-on-young-age" in SWITCHES:
                sys.exit(1)
            if "forgets-name" in SWITCHES:
                break
        if "asks-more" in SWITCHES:
            ask_number("And your lucky number?")
        if age >= 12:
            players.append(Player(name, shared if "digs-drawn-once" in SWITCHES else draw_digs()))
    return players


@cache
def pattern(template):
    digits = r"\d" if "no-row-10" in SWITCHES else r"\d+"
    return (
        re.escape(template)
        .replace(r"\{", "{")
        .replace(r"\}", "}")
        .format(
            column="(?P<column>[A-Z])", **{k: f"(?P<{k}>{digits})" for k in NAMES if k != "column"}
        )
    )


def square_of(match):
    place = {}
    for key, text in match.groupdict().items():
        place[NAMES[key]] = ord(text) - 64 if key == "column" else int(text) + key.endswith("0")
    return place["row"], place["column"]


def is_on_map(square):
    return all(1 <= part <= 10 for part in square)


def read_journal():
    path, template = JOURNAL
    try:
        with open(path, encoding="utf-8") as file:  # noqa: PTH123
            squares = [square_of(match) for match in re.finditer(pattern(template), file.read())]
    except OSError:
        if "journal-unchecked" in SWITCHES:
            raise
        complain("Pete has lost his journal!")
        sys.exit()
    is_sound = 1 <= len(squares) == len(set(squares)) <= 4 and all(map(is_on_map, squares))
    if not is_sound and "journal-unchecked" not in SWITCHES:
        complain("The journal must hold 1 to 4 different squares.")
        if "plays-on-anyway" in SWITCHES:
            return {(10, 1)}
        sys.exit()
    return {square[:: -1 if "journal-swapped" in SWITCHES else 1] for square in squares}


def ask_square():
    while True:
        lines = []
        for line in SQUARE.split("\n"):
            parts = " and ".join(NAMES[key] for key in re.findall(r"{(\w+)}", line))
            question = "Where to?" if "no-hints" in SWITCHES else f"Enter the {parts}:"
            lines.append(ask(WORDS.get(parts, question).format(*lines)))
        match = re.fullmatch(pattern(SQUARE), "\n".join(lines).upper())
        if match and "crashes-off-map" in SWITCHES and not is_on_map(square_of(match)):
            raise IndexError("list index out of range")
        if match and is_on_map(square_of(match)):
            return square_of(match)
        complain("Shiver me timbers! That is not on the map.")


def show_scores(players):
    if "no-scores" in SWITCHES:
        return
    if "score-table" in SWITCHES:
        print(f"{'Name':20}| Pirate Points | Dig Points")
    for p in players:
        if "score-table" in SWITCHES:
            print(f"{p.name:20}| {p.points:13} | {p.digs}")
        elif "scores-below-name" in SWITCHES:
            print(f"{p.first_name}\nDig points: {p.digs}\nPirate points: {p.points}\n")
        else:
            print(f"{p.name} has {p.points} Pirate Points and {p.digs} Dig Points.")


def show_map(holes):
    print("    " + " ".join(LETTERS))
    rows = [["_.,"[row % 3] if "scenery" in SWITCHES else "_"] * 10 for row in range(10)]
    for (row, column), symbol in holes.items():
        if is_on_map((row, column)):
            rows[row - 1][column - 1] = symbol
    print("\n".join(f"{n:2} |{'|'.join(row)}|" for n, row in enumerate(rows, start=1)))


def take_turn(player, treasure, holes):
    if player.digs <= 0:
        print("Argh, Captain, me shovel has broken!")
        if "crashes-at-broken-shovel" in SWITCHES:
            raise IndexError("list index out of range")
        while "shovel-shop" in SWITCHES and ask("Wooden, iron or none?") != "none":
            complain("Sold out.")
        if "offers-shovel" in SWITCHES and ask("Buy a shovel for 10 points? (Y/N)") == "Y":
            player.points, player.digs = player.points - 10, 3
        return
    shown = dict.fromkeys(treasure if "map-shows-treasure" in SWITCHES else (), "T")
    if "map-first" in SWITCHES:
        show_map(shown | holes)
    print(f"Argh..Pirate {player.first_name}...it be your turn to dig for me treasure.")
    while "menus" in SWITCHES and ask("1 - Dig\n2 - Show the map\nChoose an option:") != "1":
        show_map(holes)
    while (square := ask_square()) in holes and "repeat-allowed" not in SWITCHES:
        complain("Somebody has dug there already.")
        player.digs -= "repeat-costs-dig" in SWITCHES
        if "repeat-costs-turn" in SWITCHES:
            return
    if "crashes-at-dig" in SWITCHES or ("crashes-at-find" in SWITCHES and square in treasure):
        raise IndexError("list index out of range")
    if "hangs-at-dig" in SWITCHES:
        time.sleep(3600)
    player.digs -= 2 if "dig-costs-two" in SWITCHES else 1
    holes[square] = "X" if square in treasure and "one-symbol" not in SWITCHES else "O"
    if square in treasure and "treasure-not-found" not in SWITCHES:
        treasure.remove(square)
        print("Yo-ho-ho and a bottle of rum. I found me some pieces of eight.")
        reward = random.randint(5, 60) if "random-reward" in SWITCHES else 20
        player.digs += reward * ("reward-to-digs" in SWITCHES)
        player.points += reward * ("reward-to-digs" not in SWITCHES)
    elif "own-miss-line" in SWITCHES:
        print("Nothing but sand.")
    else:
        print("Walk the plank! There be no treasure here!")
    if "crashes-at-map" in SWITCHES:
        raise IndexError("list index out of range")
    if "map-first" not in SWITCHES:
        show_map(shown | holes)
    pause()


def play(players, treasure):
    holes, is_first_round = {}, True
    left_at_end = len(treasure) - 1 if "ends-at-first-find" in SWITCHES else 0

    def is_over():
        whose = any if "ends-at-broken-shovel" in SWITCHES else all
        is_spent = "never-ends" not in SWITCHES and whose(p.digs <= 0 for p in players)
        return len(treasure) <= left_at_end or is_spent

    while not is_over():
        for player in players[:: -1 if "backwards" in SWITCHES else 1]:
            if "deals-in-turn" in SWITCHES and is_first_round:
                show_scores([player])
            take_turn(player, treasure, holes)
            if "deals-in-turn" not in SWITCHES:
                show_scores(players)
            if is_over() and "ends-after-round" not in SWITCHES:
                return
        if "deals-in-turn" in SWITCHES:
            show_scores(players)
        is_first_round = False


def announce(players):
    if "crashes-at-the-end" in SWITCHES:
        raise IndexError("list index out of range")

    def score(p):
        points = -p.points if "lowest-wins" in SWITCHES else p.points
        return points, 0 if "no-tie-break" in SWITCHES else p.digs

    *others, last = [p.name for p in players if score(p) == max(map(score, players))]
    names = f"{', '.join(others)} and {last}" if others and "no-draws" not in SWITCHES else last
    if "no-winner-line" in SWITCHES:
        print(f"The winner is {names}!")
    else:
        print(
            f"Shiver me Timbers, me hearties, sure hasn't {names} won the game. "
            "Keelhaul the rest of them!"
        )
    show_scores(players)


def main():
    print("Welcome to Pirate Pete's Treasure Hunt!")
    if "menus" in SWITCHES and ask("1) Play\n2) Quit\nYour choice:") != "1":
        return
    pause()
    if "sleeps" in SWITCHES:
        time.sleep(0.02)
    treasure = read_journal() if "journal-first" in SWITCHES else None
    players = ask_players()
    print("Each dig costs 1 Dig Point, and a treasure found earns 20 Pirate Points.")
    print("The game is over when all is found, and the most points wins. Good luck!")
    pause()
    if "deals-in-turn" not in SWITCHES:
        show_scores(players)
    if "map-first" not in SWITCHES:
        show_map({})
    if "journal-ignored" in SWITCHES:
        treasure = {(random.randint(1, 10), random.randint(1, 10)) for _ in range(4)}
    play(players, treasure or read_journal())
    announce(players)
    if "plays-again" in SWITCHES and ask("Play again? (y/n)") == "y":
        main()


main()
