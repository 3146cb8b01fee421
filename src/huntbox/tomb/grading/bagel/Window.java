package bagel;

/** Only the size of a window, and whether it is open. */
public class Window {
    static boolean isOpen;
    private static int width = 1024, height = 768;

    private Window() {}

    static void open(int newWidth, int newHeight) {
        width = newWidth;
        height = newHeight;
        isOpen = true;
    }

    /** Ends the game once the current update has returned. */
    public static void close() { isOpen = false; }

    public static int getWidth() { return width; }
    public static int getHeight() { return height; }
    public static void setClearColour(double red, double green, double blue) {}
    public static void removeFrameThrottle() {}
}
