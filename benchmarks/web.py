"""The site against the desktop: its size, its frames and its start. It needs Node.js and Chromium.

The status is 1 if a target is missed. Name parts to run only those: `web.py frames start`.

1. size. Every file of an exported site, gzipped.
2. frames. The same screen, seed and sizes run on the plain engine in both, a sixtieth of a second
   a frame: rules, drawing and automatic saves. They take turns, and the medians of their CPU times
   are compared. The browser's is that of all Chromium's processes, and a pixel is read back after
   each frame, so the painting is counted. Neither hands its frame to a display. The desktop draws
   `meadow` both without NumPy, as a plain install does, and with it.
3. labyrinth. A frame of a labyrinth against one of the tomb, as in `frames`, on each back end.
   The level is 16 by 12 rooms with 150 enemies. The explorer makes the planner's moves, which are
   worked out beforehand, so she fights and comes to new ground throughout.
4. pace. The real page shows `meadow`, and its ticks are counted by the clock.
5. start. The time from opening a game's address in a new tab, after one earlier visit, until its
   first frame is drawn. The peer is the command, from before its process starts until its first
   frame, on SDL's dummy driver. They take turns, and their median elapsed times are compared.
"""

import gzip
import inspect
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Thread
from typing import Any
from unittest import mock

import psutil
from playwright.sync_api import BrowserContext, Page, Worker, sync_playwright

from huntbox.display.canvas import blank_canvas
from huntbox.tomb.files.level_file import BUNDLED
from huntbox.web.building.server import open_server
from huntbox.web.building.site import built_site

SIZE_TARGET = 12.0  # megabytes
FRAME_TARGET, LABYRINTH_TARGET, START_TARGET = 2.0, 2.0, 3.0
PACE_TARGET = 29.5  # ticks a second, which rounds to 30
ROUNDS, FRAMES, WARM_UP = 5, 120, 240
PACE_SECONDS = 10
SIZES = {"tomb": (1024, 846), "solo": (1440, 940), "meadow": (1440, 940)}
STARTS = {
    "tomb": ("tomb?level=antechamber", ["tomb", "play", str(BUNDLED / "campaign/antechamber.csv")]),
    "solo": ("garden?scenario=solo&seed=1", ["garden", "watch", "solo", "--seed", "1"]),
}

_DESKTOP_START = """
import os, time
from huntbox.cli.main import app
from huntbox.display.window import Window
def frame(window, draw=Window.frame):
    draw(window)
    print(time.time(), time.process_time(), flush=True)
    os._exit(0)
Window.frame = frame
app()
"""
_NOTE_FIRST_FRAME = """new MutationObserver(() => {
  if (document.querySelector(".screen[aria-busy=false]")) window.firstFrame ??= performance.now();
}).observe(document, {subtree: true, attributeFilter: ["aria-busy"]});"""
_SET_UP_FRAMES = """([source, name, width, height]) => {
  const values = {seconds: 1 / 60, width, height, density: 1, inputs: []};
  self.shownCanvases.set(0, new OffscreenCanvas(width, height));
  python.runPython(`from typing import Any
${source}
from huntbox.web.bridge import OpenPage, Window
opened = OpenPage("tomb_campaign")
opened._page, screen = game_of("${name}")
opened._windows[0] = Window(screen, 0)
${name}_frame = lambda page=opened: page.frame(0, '${JSON.stringify(values)}')`);
}"""
_RUN_FRAMES = """([name, count]) => {
  const frame = python.globals.get(`${name}_frame`);
  for (let done = 0; done < count; done++) {
    frame();
    self.shownCanvases.get(0).getContext("2d").getImageData(0, 0, 1, 1);
  }
  frame.destroy();
}"""


def game_of(name: str) -> tuple[Any, Any]:
    """Return the page and the screen of a game. Its source is run in the browser too."""
    from huntbox.drawing.input import Key
    from huntbox.storage.saves import automatic_saves
    from huntbox.tomb.files.campaign import CAMPAIGN
    from huntbox.web.backend.sound import SPEAKER
    from huntbox.web.pages import garden_watch, tomb_campaign
    from huntbox.web.parts.garden.sources import SeededSource, Source

    for save in automatic_saves():
        save.unlink()
    if name == "tomb":
        SPEAKER.is_muted = True
        campaign = tomb_campaign.Campaign()
        screen = campaign.play({"level": CAMPAIGN[-1].key})
        screen.on_key(Key("p"))
        return campaign, screen
    if name == "labyrinth":
        from huntbox.tomb.bots.labyrinth.planner import LabyrinthPlanner
        from huntbox.tomb.files.labyrinth_generator import Recipe, generate_labyrinth
        from huntbox.tomb.labyrinth_match import LabyrinthMatch
        from huntbox.tomb.screens.play_screen import Navigation, PlayScreen
        from huntbox.tomb.screens.playable_level import PlayableLevel

        recipe = Recipe(16, 12, zombies=50, mummies=50, jackals=50, traps=20, energy=999)
        match, bot = LabyrinthMatch(generate_labyrinth(1, recipe)), LabyrinthPlanner()
        moves = []
        while match.ticks < 300:  # more than are measured
            moves.append(bot.choose(match.scene()))
            match.play(moves[-1])
        campaign, _ = game_of("tomb")
        playable = PlayableLevel(match.level, match.rules, "", CAMPAIGN[-1])  # for a fixed par
        screen = PlayScreen(campaign._context, playable, Navigation())
        screen._controls.action = lambda scene, *_: moves[scene.tick]
        screen.on_key(Key("p"))
        return campaign, screen
    page = garden_watch.Watch()
    page.open(SeededSource(Source(name, None), "1"))
    page.catch_up()
    return page, page.watch(is_compact=False)


def report(claim: str, is_met: bool) -> bool:
    """Print a result against its target."""
    print(f"{claim}: {'met' if is_met else 'MISSED'}", flush=True)
    return is_met


def browser_cpu() -> float:
    """Return the CPU seconds that each Chromium process started by this script has used."""
    total = 0.0
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:2]) if "chrom" in process.name() else 0
    return total


def frame_cost(run: Callable[[int], object], clock: Callable[[], float]) -> float:
    """Return the mean CPU milliseconds of some frames."""
    began = clock()
    run(FRAMES)
    return 1000 * (clock() - began) / FRAMES


def desktop_frames(name: str, *, has_numpy: bool) -> Callable[[int], None]:
    """Return what runs so many frames of a game on the desktop's back end."""
    (_, screen), canvas = game_of(name), blank_canvas(*SIZES.get(name, SIZES["tomb"]))

    def run(count: int) -> None:
        with mock.patch("huntbox.garden.screens.stage.find_spec", lambda _: has_numpy):
            for _ in range(count):
                screen.update(1 / 60)
                screen.draw(canvas)

    return run


def browser_frames(worker: Worker, name: str, pixels: tuple[int, int]) -> Callable[[int], None]:
    """Return what runs so many frames of a game in the browser."""
    worker.evaluate(_SET_UP_FRAMES, [inspect.getsource(game_of), name, *pixels])
    return lambda count: worker.evaluate(_RUN_FRAMES, [name, count])


def median_costs(runners: list[tuple[Callable[[int], None], Callable[[], float]]]) -> list[float]:
    """Warm up, let the runners take turns, and return the median cost of a frame of each."""
    for run, _ in runners:
        run(WARM_UP)
    rounds = [[frame_cost(*runner) for runner in runners] for _ in range(ROUNDS)]
    return list(map(statistics.median, zip(*rounds, strict=True)))


def size(site: Path) -> bool:
    """Add up the gzipped files."""
    files = [file for file in site.rglob("*") if file.is_file()]
    total = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) / 1e6
    return report(
        f"The site is {total:.1f} MB gzipped (at most {SIZE_TARGET:g})", total <= SIZE_TARGET
    )


def frames(tab: Page, url: str) -> bool:
    """Compare the cost of a frame of each game."""
    tab.goto(url)
    tab.get_by_text("Ready to play").wait_for(state="attached")
    worker, results = tab.workers[0], []
    for name, pixels in SIZES.items():
        runners = [(browser_frames(worker, name, pixels), browser_cpu)]
        for has_numpy in (False, True) if name == "meadow" else (False,):
            runners.append((desktop_frames(name, has_numpy=has_numpy), time.process_time))
        ours, peer, *with_numpy = median_costs(runners)
        claim = f"A frame of {name} takes {ours:.1f} ms, and {peer:.1f} ms on the desktop: "
        claim += f"{ours / peer:.2f} times (at most {FRAME_TARGET:g})"
        results.append(report(claim, ours <= FRAME_TARGET * peer))
        for other in with_numpy:
            print(f"  With NumPy the desktop takes {other:.1f} ms: {ours / other:.2f} times")
    return all(results)


def labyrinth(tab: Page, url: str) -> bool:
    """Compare a frame of a labyrinth with one of the tomb, on the desktop and in the browser."""
    tab.goto(url)
    tab.get_by_text("Ready to play").wait_for(state="attached")
    worker, names, results = tab.workers[0], ("labyrinth", "tomb"), []
    for place, runners in (
        (
            "On the desktop",
            [(desktop_frames(n, has_numpy=False), time.process_time) for n in names],
        ),
        ("In a browser", [(browser_frames(worker, n, SIZES["tomb"]), browser_cpu) for n in names]),
    ):
        ours, peer = median_costs(runners)
        claim = f"{place} a frame of a labyrinth takes {ours:.1f} ms, and of the tomb {peer:.1f}: "
        claim += f"{ours / peer:.2f} times (at most {LABYRINTH_TARGET:g})"
        results.append(report(claim, ours <= LABYRINTH_TARGET * peer))
    return all(results)


def pace(tab: Page, url: str) -> bool:
    """Count the ticks and the frames of the meadow's own page."""
    tab.goto(f"{url}#/garden?scenario=meadow&seed=2")
    tab.wait_for_function("() => window.firstFrame")
    worker = tab.workers[0]

    def run(code: str) -> Any:
        return worker.evaluate("code => python.runPython(code)", code)

    run(
        "import time\nfrom huntbox.garden.screens.stage import GardenStage as Stage\n"
        "seen, draw = [], Stage.draw\n"
        "Stage.draw = lambda s, *a: (draw(s, *a), seen.append((time.time(), s._match.tick)))"
    )
    tab.wait_for_timeout(1000 * (2 + PACE_SECONDS))
    run(f"seen = [frame for frame in seen if frame[0] >= seen[-1][0] - {PACE_SECONDS}]")
    seconds = run("seen[-1][0] - seen[0][0]")
    ticks, shown = run("seen[-1][1] - seen[0][1]") / seconds, run("len(seen) - 1") / seconds
    claim = f"meadow runs {ticks:.1f} ticks a second (of 30), at {shown:.0f} frames a second"
    return report(claim, ticks >= PACE_TARGET)


def second_visit(context: BrowserContext, address: str) -> tuple[float, float]:
    """Return the elapsed and the CPU seconds until a new tab draws its first frame."""
    with context.new_page() as tab:
        time.sleep(1)  # The last tab's process ends meanwhile.
        began = browser_cpu()
        tab.goto(address)
        elapsed = tab.wait_for_function("() => window.firstFrame", polling=50).json_value() / 1000
        return elapsed, browser_cpu() - began


def desktop_start(arguments: list[str]) -> tuple[float, float]:
    """Return the elapsed and the CPU seconds until a command draws its first frame."""
    command, began = [sys.executable, "-c", _DESKTOP_START, *arguments], time.time()
    ended, cpu = subprocess.run(command, capture_output=True, check=True).stdout.split()[-2:]
    return float(ended) - began, float(cpu)


def start(context: BrowserContext, url: str) -> bool:
    """Compare how soon each game shows."""
    results = []
    for name, (path, arguments) in STARTS.items():
        rounds = [
            (*second_visit(context, f"{url}#/{path}"), *desktop_start(arguments))
            for _ in range(ROUNDS)
        ]
        ours, our_cpu, peer, peer_cpu = map(statistics.median, zip(*rounds, strict=True))
        claim = f"{name} shows after {ours:.2f} s, and {peer:.2f} s on the desktop: "
        claim += f"{ours / peer:.2f} times (at most {START_TARGET:g})"
        results.append(report(claim, ours <= START_TARGET * peer))
        print(
            f"  In CPU time, {our_cpu:.2f} s and {peer_cpu:.2f} s: {our_cpu / peer_cpu:.2f} times"
        )
    return all(results)


@contextmanager
def visited(site: Path, profile: Path) -> Iterator[tuple[BrowserContext, str]]:
    """Serve the site, and yield a Chromium that has visited it once, with the site's address."""
    program = shutil.which("google-chrome") or shutil.which("chromium")
    with (
        open_server(site, 0) as server,
        sync_playwright() as driver,
        driver.chromium.launch_persistent_context(
            profile,
            executable_path=program,
            args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
            viewport={"width": 1440, "height": 940},
        ) as context,
    ):
        Thread(target=server.serve_forever, daemon=True).start()
        context.set_default_timeout(120_000)
        context.add_init_script(_NOTE_FIRST_FRAME)
        url = f"http://127.0.0.1:{server.port}/"
        with context.new_page() as tab:
            tab.goto(url)
            tab.wait_for_function("() => navigator.serviceWorker.controller")
        yield context, url
        server.shutdown()


def main(parts: list[str]) -> None:
    """Run the measurements, keeping automatic saves out of the user's folder."""
    site = built_site()
    results = [size(site)] if "size" in parts else []
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(HUNTBOX_DATA=folder, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        with visited(site, Path(folder, "profile")) as (context, url):
            if "start" in parts:
                results.append(start(context, url))
            for measure in frames, labyrinth, pace:
                if measure.__name__ in parts:
                    with context.new_page() as tab:
                        results.append(measure(tab, url))
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    main(sys.argv[1:] or ["size", "start", "frames", "labyrinth", "pace"])
