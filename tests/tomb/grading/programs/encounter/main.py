"""The tomb under encounter rules, written from the handout."""

from pathlib import Path

text = Path("res/IO/environment.csv").read_text(encoding="utf-8-sig")
rows = {kind: cells for kind, *cells in (row.split(",") for row in text.split())}
player, zombie, sandwich = (
    complex(*map(float, rows[kind][:2])) for kind in ("Player", "Zombie", "Sandwich")
)
energy, is_eaten, is_over = int(rows["Player"][2]), False, False

while not is_over:
    if is_over := abs(zombie - player) < 50:
        energy -= 3
    elif not is_eaten and abs(sandwich - player) < 50:
        energy, is_eaten = energy + 5, True
    print(f"{player.real:.2f},{player.imag:.2f},{energy}")
    offset = (zombie if energy >= 3 else sandwich) - player
    player += 10 * offset / abs(offset)
