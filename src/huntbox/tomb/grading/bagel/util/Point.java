package bagel.util;

/** A position, which never changes. */
public class Point {
    public final double x, y;

    public Point() { this(0, 0); }

    public Point(double x, double y) {
        this.x = x;
        this.y = y;
    }

    public Vector2 asVector() { return new Vector2(x, y); }
    public double distanceTo(Point other) { return new Vector2(other.x - x, other.y - y).length(); }

    @Override public boolean equals(Object other) {
        return other instanceof Point && ((Point) other).x == x && ((Point) other).y == y;
    }

    /** Bagel has none. With one, a map of points has the same order on every run. */
    @Override public int hashCode() { return java.util.Objects.hash(x + 0.0, y + 0.0); }

    @Override public String toString() { return String.format("Point: (%.2f, %.2f)", x, y); }
}
