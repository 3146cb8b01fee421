import bagel.*;
import bagel.util.Colour;
import bagel.util.Point;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;

/** The tomb under classic rules, as a student would write it with Bagel. */
public class ShadowTreasure extends AbstractGame {
    private final Font font = new Font("res/font/DejaVuSans-Bold.ttf", 20);
    private final List<Entity> zombies = new ArrayList<>();
    private final List<Entity> sandwiches = new ArrayList<>();
    private final PrintWriter trace = new PrintWriter("res/IO/output.csv");
    private Entity player;
    private Entity treasure;
    private Bullet bullet;
    private int energy;
    private int frame;

    public ShadowTreasure() throws IOException {
        for (String row : Files.readAllLines(Paths.get("res/IO/environment.csv"))) {
            String[] cells = row.split(",");
            Point at = new Point(Double.parseDouble(cells[1]), Double.parseDouble(cells[2]));
            switch (cells[0].replaceAll("[^A-Za-z]", "")) {
                case "Player":
                    player = new Entity("player", at);
                    energy = Integer.parseInt(cells[3].trim());
                    break;
                case "Zombie":
                    zombies.add(new Entity("zombie", at));
                    break;
                case "Sandwich":
                    sandwiches.add(new Entity("sandwich", at));
                    break;
                default:
                    treasure = new Entity("treasure", at);
            }
        }
    }

    public static void main(String[] args) throws IOException {
        new ShadowTreasure().run();
    }

    @Override
    protected void update(Input input) {
        if (input.wasPressed(Keys.ESCAPE)) {
            Window.close();
        } else if (++frame % 10 == 0) {
            tick();
        }
        treasure.draw();
        player.draw();
        zombies.forEach(Entity::draw);
        sandwiches.forEach(Entity::draw);
        font.drawString("energy: " + energy, 20, 760, new DrawOptions().setBlendColour(Colour.BLACK));
    }

    private void tick() {
        if (zombies.isEmpty() && player.isWithin(50, treasure)) {
            finish(energy + ",success!");
        } else if (!zombies.isEmpty() && energy < 3 && sandwiches.isEmpty() && bullet == null) {
            finish("" + energy);
        } else {
            eatOrFire();
            walk();
            moveBullet();
        }
    }

    private void eatOrFire() {
        Entity sandwich = player.nearest(sandwiches);
        Entity zombie = player.nearest(zombies);
        if (player.isWithin(50, sandwich)) {
            sandwiches.remove(sandwich);
            energy += 5;
        } else if (energy >= 3 && bullet == null && player.isWithin(150, zombie)) {
            energy -= 3;
            bullet = new Bullet(player, zombie);
            trace.println(bullet.line());
        }
    }

    private void walk() {
        boolean seeksFood = energy < 3 && !sandwiches.isEmpty();
        Entity goal = zombies.isEmpty() ? treasure : player.nearest(seeksFood ? sandwiches : zombies);
        player.move(player.directionTo(goal).mul(10));
    }

    private void moveBullet() {
        if (bullet != null) {
            bullet.fly();
            trace.println(bullet.line());
            Entity zombie = bullet.nearest(zombies);
            if (bullet.isWithin(25, zombie)) {
                zombies.remove(zombie);
                bullet = null;
            }
        }
    }

    private void finish(String line) {
        System.out.println(line);
        trace.close();
        Window.close();
    }
}
