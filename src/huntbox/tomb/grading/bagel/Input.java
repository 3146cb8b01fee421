package bagel;

import bagel.util.Point;
import bagel.util.Vector2;

/** A keyboard and a mouse that nobody touches. The mouse rests at (0, 0). */
public class Input {
    Input() {}

    public boolean isDown(Keys key) { return false; }
    public boolean isUp(Keys key) { return true; }
    public boolean wasPressed(Keys key) { return false; }
    public boolean wasReleased(Keys key) { return false; }

    public boolean isDown(MouseButtons button) { return false; }
    public boolean isUp(MouseButtons button) { return true; }
    public boolean wasPressed(MouseButtons button) { return false; }
    public boolean wasReleased(MouseButtons button) { return false; }

    public double getMouseX() { return 0; }
    public double getMouseY() { return 0; }
    public Point getMousePosition() { return new Point(); }
    public Vector2 directionToMouse(Point from) { return from.asVector().mul(-1).normalised(); }
}
