import json

import pytest

import saucer
from saucer import i18n, registry
from tests.support import fixtures

NAMES = ["Ana", "Iñaki", "{count}", "$& <b>"]

TELL = """async ([language, names, stories]) => {
    const { loadLanguage, tell } = await import("./web/core/i18n.js");
    await loadLanguage(language);
    return JSON.parse(stories).map(([game, event]) => tell(game, event, names));
}"""


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_the_page_tells_every_event_in_the_same_words_as_python(page, server, language):
    matches = [saucer.load(fixtures.record(name)) for name in fixtures.names()]
    stories = [(match.game, event) for match in matches for event in match.events(0)]
    page.goto(server.url)
    page.locator("h1").wait_for()
    told = page.evaluate(TELL, [language, NAMES, json.dumps(stories)])
    assert told == [
        registry.catalog().tell(game, event, NAMES, language) for game, event in stories
    ]
