"""Checking coursework, by mouse, keys and touch."""

from playwright.sync_api import expect

LEVEL = "Player,100,300,3\r\nZombie,300,300\r\nTreasure,400,300\r\n"
TRACE = [f"{160 + 25 * step}.00,300.00" for step in range(6)]  # She fires on tick 7.
YOURS = (255, 110, 50)
_DROP = """files => {
  const dataTransfer = new DataTransfer();
  for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
  dispatchEvent(new DragEvent("drop", {dataTransfer, cancelable: true}));
}"""


def choose(page, title, name, text):
    file = {"name": name, "mimeType": "text/csv", "buffer": text.encode("utf-8-sig")}
    with page.expect_file_chooser() as chooser:
        page.get_by_role("group", name=title).get_by_role("button").click()
    chooser.value.set_files(file)


def tick(page):
    return page.locator(".tick h2")


def has_their_mark(tab, x, y):
    picture = tab.picture()
    colour = picture.getpixel((x * picture.width / 1024, y * picture.height / 768))
    return max(abs(a - b) for a, b in zip(colour, YOURS, strict=True)) < 12


def test_dropped_files_are_diagnosed_and_the_keys_step_to_the_difference(tab):
    page = tab.open("tomb/check")
    page.evaluate(
        _DROP, {"output.csv": "\r\n".join([*TRACE[:2], "210.00,380.00"]), "<i>.csv": LEVEL}
    )
    expect(page.locator(".differs")).to_contain_text("Line 3 differs, on tick 8.")
    expect(page.get_by_role("group", name="Level")).to_contain_text("<i>.csv")
    expect(page.locator(".lines [aria-current=true]")).to_contain_text("80 away")
    expect(page.locator(".results")).to_have_attribute("aria-busy", "false")
    assert has_their_mark(tab, 210, 380)
    page.locator("canvas").press("ArrowLeft")
    expect(page.locator(".tick")).to_contain_text("fires at the zombie at 300.00,300.00")
    page.get_by_role("slider").press("Home")
    expect(tick(page)).to_contain_text("On tick 1 of")
    assert not has_their_mark(tab, 210, 380)
    page.get_by_role("button", name="First difference").click()
    expect(tick(page)).to_contain_text("On tick 8 of")


def test_a_mended_output_agrees_and_a_bad_file_loses_nothing(tab):
    page = tab.open("tomb/check")
    choose(page, "Level", "level.csv", LEVEL)
    choose(page, "Output", "output.csv", "\r\n".join(TRACE[1:]))
    expect(page.locator(".mistake")).to_have_count(1)
    choose(page, "Output", "output.csv", "\r\n".join(TRACE))
    expect(page.locator(".agrees")).to_have_text("Every line is the same as ours.")
    page.get_by_label("What it printed").fill("0,success!")
    page.keyboard.press("Tab")
    choose(page, "Level", "broken.csv", "Player,1,two,3")
    expect(page.locator(".problems")).to_contain_text("broken.csv, line 1:")
    expect(tab.reload().locator(".agrees")).to_contain_text("So is the final line.")
    page.get_by_role("button", name="Clear").click()
    expect(page.locator(".results")).to_be_hidden()


def test_the_example_is_stepped_by_touch(phone):
    page = phone.open("tomb/check")
    page.get_by_role("button", name="Try an example").tap()
    expect(page.locator(".mistake")).to_contain_text("You seek food when she has exactly 3 energy.")
    expect(tick(page)).to_contain_text("On tick")
    number = int(tick(page).inner_text().split()[2])
    page.get_by_role("button", name="Next tick").tap()
    expect(tick(page)).to_contain_text(f"On tick {number + 1} of")
    assert not phone.is_too_wide()


def test_a_labyrinth_is_refused_as_coursework(tab):
    page = tab.open("tomb/check")
    choose(page, "Level", "maze.csv", LEVEL + "Wall,0,0,64,64\r\n")
    expect(page.get_by_role("alert")).to_contain_text("this level is a labyrinth")
