import bagel.Image;
import bagel.util.Point;
import bagel.util.Vector2;
import java.util.List;

/** Anything in the tomb. */
public class Entity {
    private final Image image;
    protected Point position;

    public Entity(String name, Point position) {
        this.image = new Image("res/images/" + name + ".png");
        this.position = position;
    }

    public double distanceTo(Entity other) {
        return position.distanceTo(other.position);
    }

    public boolean isWithin(double reach, Entity other) {
        return other != null && distanceTo(other) < reach;
    }

    public Vector2 directionTo(Entity other) {
        Vector2 offset = other.position.asVector().sub(position.asVector());
        return offset.length() == 0 ? offset : offset.normalised();
    }

    public void move(Vector2 step) {
        position = position.asVector().add(step).asPoint();
    }

    /** Returns the nearest of them, or null if there is none. */
    public Entity nearest(List<Entity> others) {
        Entity best = null;
        for (Entity other : others) {
            if (best == null || distanceTo(other) < distanceTo(best)) {
                best = other;
            }
        }
        return best;
    }

    public void draw() {
        image.drawFromTopLeft(position.x, position.y);
    }
}
