package bagel;

/** An error that programs may throw or catch. */
public class BagelError extends RuntimeException {
    public BagelError(String message) { super(message); }
    public BagelError(String message, Throwable cause) { super(message, cause); }
    public BagelError(Throwable cause) { super(cause); }
}
