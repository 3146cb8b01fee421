package bagel.util;

/** Red, green, blue and opacity, each from 0 to 1. */
public class Colour {
    public static final Colour BLACK = new Colour(0, 0, 0), WHITE = new Colour(1, 1, 1),
        RED = new Colour(1, 0, 0), GREEN = new Colour(0, 1, 0), BLUE = new Colour(0, 0, 1);

    public final double r, g, b, a;

    public Colour(double red, double green, double blue) { this(red, green, blue, 1); }

    public Colour(double red, double green, double blue, double opacity) {
        r = red;
        g = green;
        b = blue;
        a = opacity;
    }
}
