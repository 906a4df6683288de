"""Voices for a page: a scripted one, and a real one from Speech Dispatcher."""

import json
import os
import shutil
import signal
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.programs import need

ONLINE = {"name": "Online", "lang": "en-US", "localService": False, "default": True}
ENGLISH = {"name": "Emma", "lang": "en-GB", "localService": True, "default": False}
SPANISH = {"name": "Sara", "lang": "es_MX", "localService": True, "default": False}

_SCRIPTED = """(voices) => {
    const engine = Object.assign(new EventTarget(), {
        said: [], manner: "brisk", speaking: false, paused: false, current: null,
        getVoices: () => voices,
        install(others) { voices = others; engine.dispatchEvent(new Event("voiceschanged")); },
        fire(type, error) {
            engine.current?.dispatchEvent(Object.assign(new Event(type), { error }));
        },
        finish() { engine.speaking = false; engine.fire("end"); },
        speak(utterance) {
            if (!utterance.voice?.localService) throw new Error(`Sent away: ${utterance.text}`);
            engine.firstAskedIn ??= window.event?.type ?? "no event";
            if (!utterance.text) return;
            engine.current = utterance;
            if (engine.manner === "locked") return engine.fire("error", "not-allowed");
            if (engine.manner === "dead") return;
            engine.said.push(utterance.text);
            engine.speaking = engine.manner !== "forgetful";
            engine.fire("start");
            if (engine.manner === "brisk") engine.finish();
        },
        cancel() {
            const cancelled = engine.current;
            Object.assign(engine, { speaking: false, current: null });
            const late = Object.assign(new Event("error"), { error: "interrupted" });
            setTimeout(() => cancelled?.dispatchEvent(late), 100);
        },
    });
    Object.defineProperty(window, "speechSynthesis", { value: engine });
    window.SpeechSynthesisUtterance = class extends EventTarget {
        constructor(text) { super(); this.text = text; }
    };
}"""

_SETTINGS = """
AudioOutputMethod "libao"
AddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"
DefaultModule espeak-ng
DisableAutoSpawn
"""


class ScriptedVoice:
    """Takes the place of `speechSynthesis`. A line for a voice that is not local is a fault.

    Its manner is "brisk" (ends at once), "endless" (until `finish`), "forgetful" (falls silent with
    no `end`), "locked" (refuses, as before the first tap) or "dead" (does nothing).
    """

    def __init__(self, page, voices=(ONLINE, ENGLISH, SPANISH)):
        self.page = page
        page.context.add_init_script(f"({_SCRIPTED})({json.dumps(voices)})")

    def behave(self, manner):
        self.page.evaluate("(manner) => { speechSynthesis.manner = manner; }", manner)

    def install(self, *voices):
        self.page.evaluate("(voices) => speechSynthesis.install(voices)", voices)

    def finish(self):
        self.page.evaluate("speechSynthesis.finish()")

    def hear(self, words):
        """Waits for these words. Returns all that has been said since the last call."""
        heard = "(words) => speechSynthesis.said.join(' ').includes(words)"
        self.page.wait_for_function(heard, arg=words, polling=20)
        return self.page.evaluate("speechSynthesis.said.splice(0)")


@contextmanager
def speech_dispatcher():
    """A private one, whose sound goes nowhere. Gives the environment in which to reach it."""
    # A socket's path must be short, and pytest's folders are not.
    with TemporaryDirectory() as name:
        home = Path(name)
        (home / "speechd.conf").write_text(_SETTINGS)
        (home / ".libao").write_text("default_driver=null\n")
        _copy_two_voices(home)
        places = ["-C", home, "-L", home, "-S", home / "socket", "-P", home / "pid"]
        env = {
            **os.environ,
            **dict.fromkeys(["HOME", "XDG_RUNTIME_DIR", "ESPEAK_DATA_PATH"], name),
            "SPEECHD_ADDRESS": f"unix_socket:{home / 'socket'}",
        }
        daemon = subprocess.Popen(
            [need("speech-dispatcher"), "--run-single", "--timeout=0", "--log-level=1", *places],
            env=env,
            start_new_session=True,
            stderr=subprocess.DEVNULL,
        )
        try:
            while not (home / "socket").exists():
                assert daemon.poll() is None, "Speech Dispatcher did not start."
                time.sleep(0.05)
            yield env
        finally:
            # With its voice module, and by force, since it can be slow to stop when asked.
            with suppress(ProcessLookupError):
                os.killpg(daemon.pid, signal.SIGKILL)
            daemon.wait()


def _copy_two_voices(home):
    """All of eSpeak's languages and variants make 13,000 voices, which take seconds to list."""
    [installed] = Path("/usr/lib").glob("*/espeak-ng-data")
    data = home / "espeak-ng-data"
    for folder in ("lang", "voices"):
        (data / folder).mkdir(parents=True)
    for file in filter(Path.is_file, installed.iterdir()):
        (data / file.name).symlink_to(file)
    for voice in ("gmw/en", "roa/es"):
        shutil.copy(installed / "lang" / voice, data / "lang")
