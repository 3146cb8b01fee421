import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;

/**
 * A bot for Huntbox. Change act, which is called for each move. Each match makes a new bot, so
 * its fields are its memory for one game. To see all that a view holds: huntbox bot schema GAME
 */
public class Bot {
    /** Huntbox gives the seed, so the same game goes the same way. */
    final Random random =
            new Random(Long.parseLong(System.getenv().getOrDefault("HUNTBOX_BOT_SEED", "0")));

    // ACT

    // You need not change anything below this line.

    /** Reads a view from each line of input, and answers each with an action. */
    public static void main(String[] arguments) throws IOException {
        PrintStream answers = System.out;
        System.setOut(System.err); // What you print goes to the log, and cannot spoil an answer.
        BufferedReader views =
                new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        Bot bot = new Bot();
        for (String line = views.readLine(); line != null; line = views.readLine()) {
            Object action = bot.act(new JsonReader(line).read());
            answers.println("{\"action\":" + Json.write(action) + "}");
            answers.flush();
        }
    }

    /** Any part of a view: an object, a list, text, a number, true, false or null. */
    static final class Json {
        private final Object value;

        Json(Object value) {
            this.value = value;
        }

        /** Returns a field of an object. */
        Json get(String name) {
            Map<?, ?> fields = as(Map.class, "an object");
            if (!fields.containsKey(name)) {
                throw new IllegalArgumentException("no " + name + " here, only " + fields.keySet());
            }
            return (Json) fields.get(name);
        }

        /** Returns an item of a list. */
        Json get(int index) {
            return list().get(index);
        }

        @SuppressWarnings("unchecked")
        List<Json> list() {
            return as(List.class, "a list");
        }

        String text() {
            return as(String.class, "text");
        }

        double number() {
            return as(Double.class, "a number");
        }

        boolean isTrue() {
            return as(Boolean.class, "true or false");
        }

        boolean isNull() {
            return value == null;
        }

        @Override
        public String toString() {
            return write(value);
        }

        private <T> T as(Class<T> type, String description) {
            if (!type.isInstance(value)) {
                throw new IllegalStateException(this + " is not " + description);
            }
            return type.cast(value);
        }

        /** Writes maps, lists, text, numbers, booleans, null and parts of a view as JSON. */
        static String write(Object value) {
            if (value instanceof Map) {
                StringJoiner fields = new StringJoiner(",", "{", "}");
                ((Map<?, ?>) value).forEach((k, v) -> fields.add(write(k) + ":" + write(v)));
                return fields.toString();
            }
            if (value instanceof List) {
                StringJoiner items = new StringJoiner(",", "[", "]");
                ((List<?>) value).forEach(item -> items.add(write(item)));
                return items.toString();
            }
            if (value instanceof String) {
                StringBuilder text = new StringBuilder("\"");
                for (char c : ((String) value).toCharArray()) {
                    boolean isPlain = c >= ' ' && c <= '~' && c != '"' && c != '\\';
                    text.append(isPlain ? String.valueOf(c) : String.format("\\u%04x", (int) c));
                }
                return text.append('"').toString();
            }
            return String.valueOf(value);
        }
    }

    /** Reads one line of JSON as Huntbox writes it, with no spaces between its parts. */
    static final class JsonReader {
        private final String line;
        private int position;

        JsonReader(String line) {
            this.line = line;
        }

        Json read() {
            if (skip("{")) {
                Map<String, Json> fields = new LinkedHashMap<>();
                while (!skip("}")) {
                    String name = read().text();
                    skip(":");
                    fields.put(name, read());
                    skip(",");
                }
                return new Json(fields);
            }
            if (skip("[")) {
                List<Json> items = new ArrayList<>();
                while (!skip("]")) {
                    items.add(read());
                    skip(",");
                }
                return new Json(items);
            }
            return new Json(skip("\"") ? readText() : readWord());
        }

        private String readText() {
            StringBuilder text = new StringBuilder();
            while (!skip("\"")) {
                if (skip("\\u")) {
                    text.append((char) Integer.parseInt(line, position, position + 4, 16));
                    position += 4;
                } else if (skip("\\")) {
                    int escape = "\"\\/bfnrt".indexOf(line.charAt(position++));
                    text.append("\"\\/\b\f\n\r\t".charAt(escape));
                } else {
                    text.append(line.charAt(position++));
                }
            }
            return text.toString();
        }

        /** Reads true, false, null or a number. */
        private Object readWord() {
            int start = position;
            while (",]}".indexOf(line.charAt(position)) < 0) {
                position++;
            }
            String word = line.substring(start, position);
            if (word.equals("true") || word.equals("false")) {
                return Boolean.valueOf(word);
            }
            return word.equals("null") ? null : Double.valueOf(word);
        }

        /** Steps over some text if it comes next, and tells whether it did. */
        private boolean skip(String text) {
            boolean isNext = line.startsWith(text, position);
            position += isNext ? text.length() : 0;
            return isNext;
        }
    }
}
