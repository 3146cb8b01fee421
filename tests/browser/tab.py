"""A browser tab on the site, with what tests need beyond Playwright's own `page`."""

import io
import json
from contextlib import contextmanager

from PIL import Image
from playwright.sync_api import expect

from tests.support.command import wait_for

PATIENCE = 60_000  # milliseconds; only a failing test ever waits this long
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 780}, "device_scale_factor": 2}
PHONE |= {"has_touch": True, "is_mobile": True}

# Firefox's driver cannot reach into a worker, so the tests add this to their copy of worker.js.
WORKER_PROBE = """
addEventListener("message", ({data, ports: [port]}) => {
  if (data === null) port.onmessage = async ({data: [script, argument]}) => {
    try { port.postMessage({value: await (0, eval)(script)(argument)}); }
    catch (error) { port.postMessage({error: String(error)}); }
  };
});
"""
_ASK_WORKER = """question => new Promise((resolve, reject) => {
  const {port1, port2} = new MessageChannel();
  port1.onmessage = ({data}) => data.error ? reject(new Error(data.error)) : resolve(data.value);
  firstWorker.postMessage(null, [port2]);
  port1.postMessage(question);
})"""
_PAGE_PROBE = """
window.Worker = class extends Worker {
  constructor(...values) { super(...values); window.firstWorker ??= this; }
};
window.sounds = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () {
  sounds.push(Math.max(...this.buffer.getChannelData(0)));
  start.call(this);
};
"""
# Firefox's driver reports no downloads, so this reads the next file that the page offers.
CATCH_DOWNLOAD = """() => {
  const create = URL.createObjectURL;
  window.offered = new Promise(resolve => URL.createObjectURL = blob => {
    resolve(blob.text());
    return (URL.createObjectURL = create)(blob);
  });
}"""
_GO = """hash => new Promise(done => {
  addEventListener("hashchange", () => done(), {once: true});
  if (location.hash === hash) dispatchEvent(new Event("hashchange"));
  else location.hash = hash;
})"""
_CLEAR_STORAGE = """() => new Promise(done => {
  indexedDB.open("huntbox").onsuccess = ({target: {result: database}}) => {
    const transaction = database.transaction("files", "readwrite");
    transaction.objectStore("files").clear();
    transaction.oncomplete = () => done(database.close());
  };
})"""
_NOTE_TEXT = """from huntbox.web.backend.canvas import BrowserCanvas
drawn, write = {}, BrowserCanvas.text
def note_text(canvas, words, at, size=15, *rest, **options):
    drawn[words] = size * canvas.density / density
    return write(canvas, words, at, size, *rest, **options)
BrowserCanvas.text = note_text
"""


class Tab:
    """`problems` gathers errors in the console, and requests that leave the site's folder."""

    def __init__(self, context, url):
        self.page, self.url, self.problems = context.new_page(), url, []
        self.page.set_default_timeout(PATIENCE)
        self.page.add_init_script(_PAGE_PROBE)
        self.page.on("pageerror", lambda error: self.problems.append(str(error)))
        self.page.on("console", lambda m: m.type == "error" and self.problems.append(m.text))
        self.page.on("request", self._check_request)

    def open(self, path=""):
        """Go to `#/path`, and wait until the page's `open` has returned. Python stays loaded."""
        if self.page.url.startswith(self.url):
            self.page.evaluate(_GO, f"#/{path}")
        else:
            self.page.goto(f"{self.url}#/{path}")
        return self.settled()

    def reload(self):
        self.page.reload()
        return self.settled()

    def settled(self):
        expect(self.page.locator("main")).to_have_attribute("aria-busy", "false")
        return self.page

    def reset(self):
        """Go to the home page, with nothing stored and no notice."""
        self.open("tomb")  # Opening a Python page waits for the last page's saves.
        self.page.evaluate(_CLEAR_STORAGE)
        self.page.evaluate("localStorage.clear(); sounds.length = 0; notices.replaceChildren()")
        self.open()

    def sounds(self):
        """Return the loudest sample of each sound that has been played."""
        return self.page.evaluate("sounds")

    def in_worker(self, script, argument=None):
        """Call a JavaScript function in the site's worker, which has `python` and `bitmaps`."""
        expect(self.page.locator("#python-state")).to_have_text("Ready to play")
        return self.ask_worker(script, argument)

    def ask_worker(self, script, argument=None):
        """Like `in_worker`, without waiting for the site to say that Python is ready."""
        return self.page.evaluate(_ASK_WORKER, [script, argument])

    def python(self, code, **values):
        """Run Python in the browser, with these variables. Return its `result`, through JSON."""
        whole = f"import json\nglobals().update(json.loads({json.dumps(values)!r}))\n{code}"
        script = "code => python.runPython(code + '\\njson.dumps(result)')"
        return json.loads(self.in_worker(script, f"result = None\n{whole}"))

    def drawn_text(self):
        """Return each line of text in the next frames, with its size in the page's pixels."""
        self.python(_NOTE_TEXT, density=self.page.evaluate("devicePixelRatio"))
        wait_for(lambda: self.python("result = drawn"), "some text")
        return self.python("BrowserCanvas.text = write; drawn.pop('', 0); result = drawn")

    def picture(self, selector="canvas"):
        return Image.open(io.BytesIO(self.page.locator(selector).screenshot())).convert("RGB")

    def point(self, across, down, selector="canvas"):
        """Return the place that lies at these shares of an element's width and height."""
        # An element has no box if its page is replaced while it is being measured.
        box = wait_for(self.page.locator(selector).bounding_box, f"a visible {selector}")
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    @contextmanager
    def fingers(self, *points):
        """Hold fingers on these places, in Chromium. It yields a function that moves them."""
        device = self.page.context.new_cdp_session(self.page)

        def send(kind, points):
            touches = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
            device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

        send("touchStart", points)
        try:
            yield lambda *moved: send("touchMove", moved)
        finally:
            send("touchEnd", [])
            device.detach()

    def is_too_wide(self):
        width = self.page.viewport_size["width"]
        return self.page.evaluate("document.documentElement.scrollWidth") > width

    def _check_request(self, request):
        if not request.url.startswith((self.url, "blob:", "data:")):
            self.problems.append(f"a request for {request.url}")
