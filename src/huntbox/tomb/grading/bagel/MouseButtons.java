package bagel;

/** The buttons that a program may ask about. */
public enum MouseButtons { LEFT, MIDDLE, RIGHT }
