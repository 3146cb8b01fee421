package bagel;

/** The keys that a program may ask about. */
public enum Keys {
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    NUM_0, NUM_1, NUM_2, NUM_3, NUM_4, NUM_5, NUM_6, NUM_7, NUM_8, NUM_9,
    F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
    UP, DOWN, LEFT, RIGHT,
    BACKSPACE, CAPS_LOCK, DELETE, ENTER, ESCAPE, INSERT, PRINT_SCREEN, SPACE, TAB,
    LEFT_ALT, LEFT_CTRL, LEFT_SHIFT, RIGHT_CTRL, RIGHT_SHIFT,
    APOSTROPHE, BACKSLASH, BACKTICK, COMMA, EQUALS, MINUS, PERIOD, SEMICOLON, SLASH
}
