package bagel.util;

/** A rectangle that can move, but keeps its size. */
public class Rectangle {
    private double x, y;
    private final double width, height;

    public Rectangle(double x, double y, double width, double height) {
        this.x = x;
        this.y = y;
        this.width = width;
        this.height = height;
    }

    public Rectangle(Point corner, double width, double height) { this(corner.x, corner.y, width, height); }
    public Rectangle(Rectangle other) { this(other.x, other.y, other.width, other.height); }

    public double left() { return x; }
    public double top() { return y; }
    public double right() { return x + width; }
    public double bottom() { return y + height; }
    public Point topLeft() { return new Point(x, y); }
    public Point topRight() { return new Point(x + width, y); }
    public Point bottomLeft() { return new Point(x, y + height); }
    public Point bottomRight() { return new Point(x + width, y + height); }
    public Point centre() { return new Point(x + width / 2, y + height / 2); }

    public void moveTo(Point corner) {
        x = corner.x;
        y = corner.y;
    }

    /** A point on an edge is inside. */
    public boolean intersects(Point point) {
        return x <= point.x && point.x <= right() && y <= point.y && point.y <= bottom();
    }

    /** Rectangles that only touch do not overlap. */
    public boolean intersects(Rectangle other) {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }

    public Side intersectedAt(Point point, Point before) {
        return intersectedAt(point, new Vector2(point.x - before.x, point.y - before.y));
    }

    /** Returns the side that a moving point came through, going by where it was half a step ago. */
    public Side intersectedAt(Point point, Vector2 velocity) {
        Point halfway = new Point(point.x - velocity.x / 2, point.y - velocity.y / 2);
        double across = halfway.x - centre().x, down = halfway.y - centre().y;
        if (!intersects(point) && !intersects(halfway) || across == 0 && down == 0) return Side.NONE;
        if (Math.abs(across) >= Math.abs(down)) return across < 0 ? Side.LEFT : Side.RIGHT;
        return down < 0 ? Side.TOP : Side.BOTTOM;
    }

    @Override public boolean equals(Object other) {
        return other instanceof Rectangle && ((Rectangle) other).topLeft().equals(topLeft())
            && ((Rectangle) other).width == width && ((Rectangle) other).height == height;
    }

    @Override public String toString() { return "Rectangle from " + topLeft() + " to " + bottomRight(); }
}
