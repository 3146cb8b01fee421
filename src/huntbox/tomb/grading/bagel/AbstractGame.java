package bagel;

/** A game with no window. It calls update as fast as it can, until the game closes. */
public abstract class AbstractGame {
    /** Far more frames than any level needs. running.py knows the status. */
    private static final int MOST_FRAMES = 50_000, NEVER_CLOSED = 124;

    public AbstractGame() { this(1024, 768); }
    public AbstractGame(int width, int height) { this(width, height, ""); }
    public AbstractGame(int width, int height, String title) { Window.open(width, height); }

    protected abstract void update(Input input);

    public final void run() {
        Input input = new Input();
        for (int frame = 0; Window.isOpen; frame++) {
            if (frame == MOST_FRAMES) System.exit(NEVER_CLOSED);
            update(input);
        }
    }
}
