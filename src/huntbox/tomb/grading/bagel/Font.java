package bagel;

/** A font that is never drawn. Its file need not exist. */
public class Font {
    private final int size;

    public Font(String filename, int size) { this.size = size; }

    public void drawString(String text, double x, double y) {}
    public void drawString(String text, double x, double y, DrawOptions options) {}

    /** An estimate, which is good enough for placing text that nobody sees. */
    public double getWidth(String text) { return 0.6 * size * text.length(); }
}
