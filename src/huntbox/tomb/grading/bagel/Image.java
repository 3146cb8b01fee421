package bagel;

import bagel.util.Point;
import bagel.util.Rectangle;
import java.io.File;
import java.io.IOException;

/** A picture that is never drawn. Its file is read only if the program asks for its size. */
public class Image {
    /** The size of a picture that was not handed in. */
    private static final int USUAL_SIZE = 50;

    private final String filename;
    private Rectangle box;

    public Image(String filename) { this.filename = filename; }

    public void draw(double x, double y) {}
    public void draw(double x, double y, DrawOptions options) {}
    public void drawFromTopLeft(double x, double y) {}
    public void drawFromTopLeft(double x, double y, DrawOptions options) {}

    public double getWidth() { return box().right(); }
    public double getHeight() { return box().bottom(); }
    public Rectangle getBoundingBox() { return new Rectangle(box()); }

    public Rectangle getBoundingBoxAt(Point centre) {
        Point half = box().centre();
        return new Rectangle(centre.x - half.x, centre.y - half.y, getWidth(), getHeight());
    }

    private Rectangle box() {
        if (box == null) {
            box = new Rectangle(0, 0, USUAL_SIZE, USUAL_SIZE);
            try {
                java.awt.image.BufferedImage read = javax.imageio.ImageIO.read(new File(filename));
                if (read != null) box = new Rectangle(0, 0, read.getWidth(), read.getHeight());
            } catch (IOException missing) {
                // Pictures earn no marks, so the game goes on.
            }
        }
        return box;
    }
}
