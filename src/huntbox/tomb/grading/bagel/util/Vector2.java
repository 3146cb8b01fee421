package bagel.util;

/** A vector, which never changes. y points down. */
public class Vector2 {
    public static final Vector2 left = new Vector2(-1, 0), right = new Vector2(1, 0),
        up = new Vector2(0, -1), down = new Vector2(0, 1);

    public final double x, y;

    public Vector2() { this(0, 0); }

    public Vector2(double x, double y) {
        this.x = x;
        this.y = y;
    }

    public Vector2 add(Vector2 other) { return new Vector2(x + other.x, y + other.y); }
    public Vector2 sub(Vector2 other) { return new Vector2(x - other.x, y - other.y); }
    public Vector2 mul(double factor) { return new Vector2(x * factor, y * factor); }
    public Vector2 div(double divisor) { return new Vector2(x / divisor, y / divisor); }
    public double dot(Vector2 other) { return x * other.x + y * other.y; }
    public double lengthSquared() { return x * x + y * y; }
    public double length() { return Math.sqrt(x * x + y * y); }
    public Point asPoint() { return new Point(x, y); }

    /** The zero vector gives NaN, as it does in Bagel. */
    public Vector2 normalised() { return div(length()); }

    /** Vectors less than a millionth apart are equal, as they are in Bagel. */
    @Override public boolean equals(Object other) {
        return other instanceof Vector2 && sub((Vector2) other).length() < 1e-6;
    }

    @Override public String toString() { return String.format("Vector2: (%.2f,%.2f)", x, y); }
}
