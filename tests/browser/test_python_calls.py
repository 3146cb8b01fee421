"""What `web/src/python` and `ScreenView` offer to pages, tried on a toy page in a bare tab."""

from pathlib import Path

import pytest

from huntbox.web.building.tools import esbuild
from tests.browser.tab import DESKTOP, Tab
from tests.support.command import wait_for

TOY = """
from pathlib import Path
from huntbox.drawing.screen import Screen
from huntbox.storage.text import read_text
from huntbox.web.page import Page

class Plain(Screen):
    notches = 0.0
    def update(self, seconds): pass
    def draw(self, canvas): canvas.fill(self.colour)
    def on_wheel(self, notches): self.notches += notches

class PAGE(Page):
    def shout(self, file: Path) -> Path:
        text = read_text(file, "note", 100)
        (loud := file.with_stem(file.stem + " loud")).write_text(text.upper())
        return loud
    def plain(self, colour: tuple[int, int, int]) -> Screen:
        self._screen = Plain()
        self._screen.colour = colour
        return self._screen
    def status(self) -> float: return self._screen.notches
"""
START = """async () => {
  Object.assign(window, await import("./python.js"), await import("./screen-view.js"));
  await (window.python = new Python(() => {})).ready;
}"""
WRITE_TOY = "text => python.FS.writeFile('/files/huntbox/web/pages/toy.py', text)"
OPEN = "async () => { window.toy = await python.open('toy', new AbortController().signal) }"


@pytest.fixture(scope="module")
def bare(chromium, site, site_url, tmp_path_factory):
    (release,) = site.glob("release-*")
    modules = ["src/python/python.ts", "src/screen/screen-view.ts"]
    esbuild(modules, out := tmp_path_factory.mktemp("bare"), "--format=esm", "--entry-names=[name]")
    with chromium.new_context(**DESKTOP) as context:
        for module in out.iterdir():
            context.route(
                f"**/{module.name}", lambda route, _, file=module: route.fulfill(path=file)
            )
        tab = Tab(context, site_url)
        tab.page.goto(f"{site_url}{release.name}/licences.txt")
        tab.page.evaluate(START)
        tab.ask_worker(WRITE_TOY, TOY)
        tab.page.evaluate(OPEN)
        yield tab


def test_a_file_goes_to_python_and_another_comes_back(bare):
    shout = """async bytes => {
      const file = await toy.upload(new File([Uint8Array.from(bytes)], "Zoë/s.txt"));
      return toy.call("shout", {file}).then(path => toy.download(path), error => error.message);
    }"""
    with bare.page.expect_download() as download:
        bare.page.evaluate(shout, list("café\r\n".encode("utf-16")))
    assert download.value.suggested_filename == "Zoë_s loud.txt"
    assert Path(download.value.path()).read_text("utf-8") == "CAFÉ\n"
    assert bare.page.evaluate(shout, []).startswith("Zoë_s.txt: the file is empty.")


def test_a_view_takes_the_wheel_and_can_show_another_screen(bare):
    bare.page.evaluate("""() => {
      const onStatus = notches => { window.notches = notches };
      window.view = new ScreenView(toy, {label: "", proportion: 1, usesWheel: true, onStatus});
      view.element.firstChild.style = "width: 100px; height: 100px";
      document.body.replaceChildren(view.element);
    }""")
    for colour in (255, 0, 0), (0, 0, 255):
        bare.page.evaluate("colour => view.show('plain', {colour})", list(colour))
        wait_for(lambda wanted=colour: bare.picture().getpixel((50, 50)) == wanted, "the colour")
    bare.page.mouse.move(*bare.point(0.5, 0.5))
    bare.page.mouse.wheel(0, -200)
    wait_for(lambda: bare.page.evaluate("notches") == 2, "the wheel")
