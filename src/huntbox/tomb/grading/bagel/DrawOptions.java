package bagel;

import bagel.util.Colour;

/** Options for drawing, which change nothing. */
public class DrawOptions {
    public DrawOptions setBlendColour(Colour colour) { return this; }
    public DrawOptions setBlendColour(double red, double green, double blue) { return this; }
    public DrawOptions setBlendColour(double red, double green, double blue, double alpha) { return this; }
    public DrawOptions setRotation(double radians) { return this; }
    public DrawOptions setScale(double across, double down) { return this; }
    public DrawOptions setSection(double left, double top, double width, double height) { return this; }
}
