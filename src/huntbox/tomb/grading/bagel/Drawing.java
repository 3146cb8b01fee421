package bagel;

import bagel.util.Colour;
import bagel.util.Point;

/** Shapes that are never drawn. */
public class Drawing {
    public static void drawCircle(double x, double y, double radius, Colour colour) {}
    public static void drawCircle(Point centre, double radius, Colour colour) {}
    public static void drawLine(Point from, Point to, double thickness, Colour colour) {}
    public static void drawRectangle(double x, double y, double width, double height, Colour colour) {}
    public static void drawRectangle(Point corner, double width, double height, Colour colour) {}
}
