package hunt;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.InputMismatchException;
import java.util.List;
import java.util.Random;
import java.util.Scanner;
import java.util.Set;

/** A right game with awkward habits: a new Scanner for each answer, a pause and a sleep. */
public class TreasureHunt {
    static class Player {
        String name;
        int digs = 4 + new Random().nextInt(4);
        int points = 100 - 5 * digs;
    }

    static final List<Player> players = new ArrayList<>();
    static final Set<Integer> treasure = new HashSet<>();
    static final char[] map = ".".repeat(100).toCharArray();

    public static void main(String[] args) throws InterruptedException {
        if (!readJournal()) {
            System.err.println("The diary is missing or broken.");
            System.exit(1);
        }
        int count = askNumber("Number of players: ", 2, 4);
        while (players.size() < count) {
            Player player = new Player();
            do {
                System.out.println("Full name, with your surname:");
                player.name = new Scanner(System.in).nextLine().trim();
            } while (!player.name.matches("\\D+ \\D+"));
            askNumber(join(player.name, ", what is your age? "), 12, 150);
            players.add(player);
        }
        System.out.println("Dig for gold! Press Enter when you are ready.");
        new Scanner(System.in).nextLine();
        Thread.sleep(20);
        show();
        for (int turn = 0; !treasure.isEmpty() && anyDigsLeft(); turn++) {
            takeTurn(players.get(turn % count));
        }
        announce();
    }

    /** Joins text without `+`, which would slow the start of each of the marker's many runs. */
    static String join(String... parts) {
        return String.join("", parts);
    }

    static boolean readJournal() {
        InputStream stream = TreasureHunt.class.getResourceAsStream("Diary.txt");
        if (stream == null) return false;
        for (Scanner lines = new Scanner(stream); lines.hasNextLine(); ) {
            String line = lines.nextLine();
            if (!line.matches("([1-9]|10);[A-J]")) return false;
            String[] parts = line.split(";");
            int square = 10 * (Integer.parseInt(parts[0]) - 1) + parts[1].charAt(0) - 'A';
            if (!treasure.add(square)) return false;
        }
        return !treasure.isEmpty() && treasure.size() <= 4;
    }

    static int askNumber(String question, int least, int most) {
        while (true) {
            System.out.print(question);
            try {
                int number = new Scanner(System.in).nextInt();
                if (number >= least && number <= most) return number;
                System.out.println("That is too few or too many.");
            } catch (InputMismatchException error) {
                System.out.println("Digits only, please.");
            }
        }
    }

    static int askSquare() {
        int row = askNumber("Row (1-10): ", 1, 10);
        String column;
        do {
            System.out.print("Column (A-J): ");
            column = new Scanner(System.in).next();
        } while (!column.matches("[A-J]"));
        return 10 * (row - 1) + column.charAt(0) - 'A';
    }

    static boolean anyDigsLeft() {
        for (Player player : players) {
            if (player.digs > 0) return true;
        }
        return false;
    }

    static void takeTurn(Player player) {
        if (player.digs == 0) {
            System.out.println("Argh, Captain, me shovel has broken!");
            return;
        }
        String firstName = player.name.split(" ")[0];
        System.out.println(join("Argh..Pirate ", firstName, "…it be your turn to dig for me treasure."));
        int square;
        while (map[square = askSquare()] != '.') {
            System.out.println("That square has been used. Pick again.");
        }
        player.digs--;
        if (treasure.remove(square)) {
            map[square] = '$';
            player.points += 20;
            System.out.println("Yo-ho-ho and a bottle of rum. I found me some pieces of eight.");
        } else {
            map[square] = 'o';
            System.out.println("Walk the plank! There be no treasure here!");
        }
        show();
    }

    static void show() {
        StringBuilder text = new StringBuilder("\tABCDEFGHIJ\n");
        for (int row = 0; row < 10; row++) {
            text.append(row + 1).append('\t').append(map, 10 * row, 10).append('\n');
        }
        for (Player player : players) {
            text.append(player.name).append(" - piratePoints=").append(player.points);
            text.append(", digPoints=").append(player.digs).append('\n');
        }
        System.out.print(text);
    }

    static void announce() {
        Comparator<Player> order = (a, b) -> a.points != b.points ? a.points - b.points : a.digs - b.digs;
        Player best = java.util.Collections.max(players, order);
        List<String> names = new ArrayList<>();
        for (Player player : players) {
            if (order.compare(player, best) == 0) names.add(player.name);
        }
        String last = names.remove(names.size() - 1);
        String winners = names.isEmpty() ? last : join(String.join(", ", names), " and ", last);
        System.out.println(join("Shiver me Timbers, me hearties, sure hasn’t ", winners,
                " won the game. Keelhaul the rest of them!"));
    }
}
