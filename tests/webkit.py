"""A real WebKit, the engine of an iPhone's browsers: WebKitGTK's, on a screen of its own."""

import json
import os
import shutil
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

from selenium.webdriver import Proxy, Remote, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.remote.client_config import ClientConfig

from tests.serving import cannot_run, eventually

# The toolbar would keep the window wider than a phone.
_NARROW = "* { min-width: 0; padding: 0; margin: 0; }"
# WebKit's driver gives no access to the console.
_WATCH = """() => {
  window.faults = [];
  console.error = (...parts) => faults.push(parts.join(" "));
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(`${event.reason}`));
  addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
}"""
# Its middle, or a card's index, if a tap there would reach it. Whatever is moving arrives first.
_AIM = """(selector) => {
  const target = document.querySelector(selector);
  if (!target || target.matches(":disabled")) return null;
  for (const motion of document.getAnimations()) {
    if (motion.effect.getComputedTiming().endTime < 2000) motion.finish();
  }
  target.scrollIntoView({ block: "nearest" });
  const box = target.getBoundingClientRect();
  const [across, down] = target.matches(".hand-card") ? [18, 24] : [box.width / 2, box.height / 2];
  const point = [Math.round(box.x + across), Math.round(box.y + down)];
  return target.contains(document.elementFromPoint(...point)) ? point : null;
}"""


@contextmanager
def _screen():
    """Xvfb picks a free display, and names it once it is ready."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


class WebKit:
    """One window, the size of a phone."""

    def __init__(self, server):
        self._server = server

    def __enter__(self):
        program = shutil.which("WebKitWebDriver")
        if not (program and shutil.which("Xvfb")):
            cannot_run("no WebKit: install Debian's webkit2gtk-driver and xvfb")
        with ExitStack() as stack:
            home = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
            style = Path(home, ".config/gtk-3.0/gtk.css")
            style.parent.mkdir(parents=True)
            style.write_text(_NARROW)
            display = stack.enter_context(_screen())
            env = {"PATH": os.environ["PATH"], "HOME": home, "DISPLAY": display}
            service = WebKitGTKService(program, env=env)
            service.start()
            stack.callback(service.stop)
            direct = ClientConfig(service.service_url, proxy=Proxy({"proxyType": "direct"}))
            remote = Remote(service.service_url, options=WebKitGTKOptions(), client_config=direct)
            self.driver = stack.enter_context(remote)
            self.open("/")
            self.resize(390, 844)
            self._close = stack.pop_all().close
        return self

    def __exit__(self, *failure):
        self._close()

    def open(self, path):
        self.driver.get(self._server.url + path)
        self.run(_WATCH)

    @property
    def faults(self):
        """What went wrong in the page since it was opened."""
        return self.run("() => faults")

    def remember(self, key, value):
        """For the next page that is opened."""
        store = "(key, value) => localStorage.setItem(key, value)"
        self.run(store, f"tarneeb.v1.{key}", json.dumps(value))

    def resize(self, width, height):
        """The page's size, not the window's."""
        self.driver.set_window_size(width, height + self.run("() => outerHeight - innerHeight"))
        eventually(lambda: self.run("() => [innerWidth, innerHeight]") == [width, height])

    def run(self, function, *args):
        return self.driver.execute_script(f"const f =\n{function}\nreturn f(...arguments)", *args)

    def texts(self, selector):
        """Of all that match, once any does."""
        read = "(selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent)"
        return eventually(lambda: self.run(read, selector))

    def tap(self, selector):
        pointer = ActionBuilder(self.driver, duration=0)
        pointer.pointer_action.move_to_location(*eventually(lambda: self.run(_AIM, selector)))
        pointer.pointer_action.click()
        pointer.perform()
