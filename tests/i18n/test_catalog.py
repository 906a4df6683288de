"""Nothing is missing from the catalog, and nothing in it is unused."""

import re
import tomllib
from pathlib import Path

import pytest

import saucer
from saucer import i18n, registry
from saucer.i18n.catalog import _OUR_FOLDER, _flatten, _read_tree

SOURCE = Path(saucer.__file__).parent
CODE = {
    path: path.read_text("utf-8") for kind in ("py", "js") for path in SOURCE.rglob(f"*.{kind}")
}
ALL_CODE = "\n".join(CODE.values())


def written(language):
    """The entries as the files have them, with nothing filled in from defaults or from English."""
    entries = _flatten(_read_tree(_OUR_FOLDER, language))
    for game in registry.BUILT_IN:
        for key, entry in i18n.read_game(game, language).items():
            if key.startswith("refused."):
                entries["refused"][key.removeprefix("refused.")] = entry
            else:
                entries[key] = entry
    return entries


ENGLISH = written("en")
OTHERS = [language for language in i18n.LANGUAGES if language != "en"]

# Keys that the code builds from a game's name, as in `${game}.blurb`.
PARTS = set(
    re.findall(r"""[`"']\$?\{[\w.\[\]']*(?:game|name)[\w.\[\]']*\}\.([\w.-]+)[`"']""", ALL_CODE)
)
OWNERS = ["default", *(game.name for game in registry.BUILT_IN)]
BUILT = {f"{owner}.{part}" for owner in OWNERS for part in (*PARTS, "option")}


def texts(entry):
    if isinstance(entry, str):
        return [entry]
    return [text for choice, inner in entry.items() if choice != "by" for text in texts(inner)]


def filters(catalog):
    said = [text for entry in catalog.values() for text in texts(entry)]
    return {how for text in said for how in re.findall(r"\{[^{}:]+:([^{}]+)\}", text)} - {"player"}


def leaves(tree, prefix=""):
    for key, value in tree.items():
        if isinstance(value, dict):
            yield from leaves(value, f"{prefix}{key}.")
        elif key != "by":
            yield prefix + key


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_every_key_that_is_said_has_words(language):
    catalog = written(language)
    said = set(re.findall(r"""\bsay\(\s*["']([\w.-]+)["'][,)]""", ALL_CODE))
    assert len(said) > 100
    assert (said | filters(catalog)) - catalog.keys() == set()


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_every_entry_is_used(language):
    catalog = written(language)
    used = set(re.findall(r"""["']([\w.-]+)(?=["'])""", ALL_CODE)) | BUILT | filters(catalog)
    assert catalog.keys() - used == set()


def test_every_refusal_that_has_words_can_happen():
    assert [code for code in ENGLISH["refused"] if f'"{code}"' not in ALL_CODE] == []


@pytest.mark.parametrize("language", OTHERS)
def test_a_translation_makes_every_choice_that_english_does(language):
    def gaps(english, other, path):
        if isinstance(english, str):
            return [] if bool(english) == any(texts(other)) else [path]
        if isinstance(other, str) or other["by"] != english["by"]:
            return []
        choices = english.keys() - {"by"}
        return [f"{path}.{choice}" for choice in choices - other.keys()] + [
            gap
            for choice in choices & other.keys()
            for gap in gaps(english[choice], other[choice], f"{path}.{choice}")
        ]

    catalog = written(language)
    assert ENGLISH.keys() - catalog.keys() == set()
    assert [gap for key in ENGLISH for gap in gaps(ENGLISH[key], catalog[key], key)] == []


@pytest.mark.parametrize("language", OTHERS)
def test_a_translation_asks_for_no_fact_that_english_is_not_given(language):
    def facts(catalog, key):
        """The names in its placeholders and selectors, and in those of the entries it says."""
        written = repr(catalog[key])
        paths = re.findall(r"\{([\w\[\]]+)[:}]", written) + re.findall(r"'by': '(.+?)'", written)
        inner = set(re.findall(r"\{[\w\[\]]+:([\w.-]+)\}", written)) - {"player", key}
        own = {name for path in paths for name in re.findall(r"[a-zA-Z_]+", path)}
        return own.union(*(facts(catalog, other) for other in inner)) - {"value", "initial"}

    catalog = written(language)
    extra = {key: facts(catalog, key) - facts(ENGLISH, key) for key in ENGLISH}
    assert {key: names for key, names in extra.items() if names} == {}


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_no_two_files_give_words_for_one_key(language):
    files = SOURCE.glob(f"**/locales/{language}/*.toml")
    keys = [key for file in files for key in leaves(tomllib.loads(file.read_text("utf-8")))]
    assert sorted(key for key in set(keys) if keys.count(key) > 1) == []
