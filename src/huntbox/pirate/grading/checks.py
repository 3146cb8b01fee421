"""What earns marks in the pirate game, and the mistakes that can be named."""

from huntbox.grading.findings import Check
from huntbox.grading.mistake import Mistake

JOURNAL = (
    Check("journal-read", "Buries treasure on each square of the journal", 6),
    Check("journal-short", "Reads a journal with fewer than four squares", 2),
    Check("journal-path", "Opens the journal on any machine", 2),
)
SET_UP = (
    Check("player-count", "Takes 2 to 4 players, and asks again otherwise", 3),
    Check("full-name", "Takes a first name and a surname, and asks again otherwise", 2),
    Check("age", "Takes an age of 12 or over, and asks again otherwise", 3),
    Check("not-a-number", "Asks again when a number is not a number", 2),
    Check("keeps-answers", "Loses no earlier answer when it asks again", 1),
)
VALIDATION = (
    Check("off-map", "Refuses a square off the map", 2),
    Check("repeated-square", "Refuses a square that has been dug, at no cost", 2),
    Check("row-10", "Reads row 10, typed and in the journal", 1),
    Check("journal-missing", "Says so when the journal is missing", 2),
    Check("journal-broken", "Says so when the journal is broken", 2),
)
RULES = (
    Check("dig-points", "Gives each player a random 4 to 7 Dig Points", 2),
    Check("starting-points", "Gives 100 Pirate Points, less 5 for each Dig Point", 2),
    Check("dig-cost", "Takes 1 Dig Point for each dig", 1),
    Check("reward", "Gives 20 Pirate Points for a treasure", 2),
    Check("turn-order", "Goes round the players in order", 1),
    Check("map", "Redraws the map, with finds and empty holes told apart", 1),
    Check("end-all-found", "Ends as soon as all the treasure is found, and no sooner", 2),
    Check("end-no-digs", "Ends when nobody has a Dig Point", 1),
    Check("winner", "Names the player with the most Pirate Points", 2),
    Check("tie-break", "Settles a tie by the Dig Points left", 1),
    Check("draw", "Names every winner of a draw", 1),
    Check("spoken-lines", "Says the lines for a turn, a find, a miss and a broken shovel", 3),
    Check("winner-line", "Says Pete's line for the winner", 1),
)
BY_HAND = (
    Check("methods", "Is divided into methods", 15, is_by_hand=True),
    Check("classes", "Is divided into classes", 15, is_by_hand=True),
    Check("extras", "Adds something of its own", 20, is_by_hand=True),
)
CHECKS = (*JOURNAL, *SET_UP, *VALIDATION, *RULES, *BY_HAND)

_ASK_AGAIN = "Say what is allowed, and ask again in a loop."
_FOUR_TO_SEVEN = "Draw 4, 5, 6 or 7 for each player, as `4 + random.nextInt(4)` does."
_REWARD = "A find adds 20 to the Pirate Points, and costs 1 Dig Point like any dig."
_REPEAT = "Refuse the square and ask the same player again, before taking the Dig Point."

MISTAKES = {
    id_: Mistake(id_, sentence, advice)
    for id_, sentence, advice in (
        (
            "own-machine-path",
            "You open the journal by a path that works only on your own machine.",
            "Open plain PiratePete.txt, with no drive, home folder or backslash.",
        ),
        (
            "journal-ignored",
            "You never read the journal.",
            "The treasure's squares come from PiratePete.txt.",
        ),
        (
            "journal-swapped",
            "You swap the rows and columns of the journal.",
            "The number is the row and the letter is the column, when you bury and when you dig.",
        ),
        (
            "treasure-not-found",
            "A dig at a square of the journal finds no treasure.",
            "Print the squares that you read, and compare them with the square that is dug.",
        ),
        (
            "map-shows-treasure",
            "Your map shows treasure that is still buried.",
            "Draw every square that has not been dug in the same way.",
        ),
        (
            "journal-unchecked",
            "You do not check the journal.",
            "Say so if it is missing, or if it does not hold 1 to 4 different squares of the map.",
        ),
        (
            "no-row-10",
            "You cannot read row 10.",
            "A row can have two digits, so read the whole number and not one character.",
        ),
        ("exits-on-young-age", "You end the program when an age is under 12.", _ASK_AGAIN),
        (
            "crashes-on-one-name",
            "You crash on a name of one word.",
            "Count the words before you take the second one.",
        ),
        (
            "crashes-on-text",
            "You crash or loop when a number is not a number.",
            "Read a whole line, catch the error when you convert it, and ask again.",
        ),
        ("repeat-allowed", "You let a square be dug twice.", _REPEAT),
        ("repeat-costs-dig", "You charge a dig or a turn for a square that was refused.", _REPEAT),
        ("digs-always-same", "You always give the same number of Dig Points.", _FOUR_TO_SEVEN),
        ("digs-5-to-7", "You give 5 to 7 Dig Points, and never 4.", _FOUR_TO_SEVEN),
        ("digs-4-to-6", "You give 4 to 6 Dig Points, and never 7.", _FOUR_TO_SEVEN),
        ("digs-drawn-once", "You draw the Dig Points once, for all the players.", _FOUR_TO_SEVEN),
        (
            "digs-times-five",
            "You multiply the Dig Points by five.",
            "It is their price that is five times as much. A player has 4 to 7 digs.",
        ),
        (
            "price-of-one",
            "You charge 1 Pirate Point for each Dig Point.",
            "Each costs 5, so a player with 6 Dig Points starts on 70.",
        ),
        ("random-reward", "You give a treasure a random value.", _REWARD),
        ("reward-to-digs", "You add the reward to the Dig Points.", _REWARD),
        (
            "ends-at-first-find",
            "You end the game at the first find.",
            "Count the treasures still buried, and end when none is left.",
        ),
        (
            "ends-after-round",
            "You look for the end of the game only after a whole round.",
            "Look after every dig, and leave the loop over the players too.",
        ),
        (
            "lowest-wins",
            "You let the lowest score win.",
            "Sorting puts the smallest first, so the winner is at the other end.",
        ),
        (
            "no-tie-break",
            "You do not settle a tie by the Dig Points left.",
            "Of those with the most Pirate Points, the one with the most Dig Points wins.",
        ),
        (
            "no-draws",
            "You name one winner when the game is a draw.",
            "Name everyone who is level on both Pirate Points and Dig Points.",
        ),
        (
            "no-winner-line",
            "You do not say Pete's line for the winner.",
            'It begins "Shiver me Timbers", and the handout has its exact words.',
        ),
    )
}
