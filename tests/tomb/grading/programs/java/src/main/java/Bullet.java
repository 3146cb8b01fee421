import bagel.util.Vector2;

/** A bullet, which flies in a straight line. */
public class Bullet extends Entity {
    private final Vector2 step;

    public Bullet(Entity shooter, Entity target) {
        super("shot", shooter.position);
        step = directionTo(target).mul(25);
    }

    public void fly() {
        move(step);
    }

    public String line() {
        return String.format("%.2f,%.2f", position.x, position.y);
    }
}
