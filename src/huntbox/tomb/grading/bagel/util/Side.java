package bagel.util;

/** A side of a rectangle. */
public enum Side {
    TOP, BOTTOM, LEFT, RIGHT, NONE;

    /** Returns the side that one of the four unit vectors points to, and NONE for any other. */
    public static Side fromVec(Vector2 way) {
        return way.equals(Vector2.up) ? TOP : way.equals(Vector2.down) ? BOTTOM
            : way.equals(Vector2.left) ? LEFT : way.equals(Vector2.right) ? RIGHT : NONE;
    }
}
