"""The pictures: all of them draw, under the page's policy, and they stay small."""

import gzip
import json
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

import saucer
from saucer.games.hotshots.rules.cards import CARDS
from saucer.games.impact_zone.rules.pieces import HAZARDS, UFO

WEB = Path(saucer.__file__).parent / "web"
CARD_ART, DESERT = "games/hotshots/web/art/cards", "games/impact-zone/web/art/desert"
ICONS, APP_ICON = "web/art/icons", "web/art/app-icon"
METALS = ("gold", "silver")
REACTIONS = ("hello", "wow", "laugh", "oops", "think", "good-game")
RESCUED = ("comet", "halo", "luna", "truffle", "gem", "draco")

PICTURES = [
    *((CARD_ART, "cardFace", card) for card in CARDS),
    *((CARD_ART, "numberBadge", number) for number in (-13, 0, 144)),
    *((CARD_ART, name) for name in ("cardBack", "boxTop")),
    *((DESERT, "thing", name) for name in {*HAZARDS, "cactus"}),
    *((DESERT, "ufoPiece", piece, metal) for piece in UFO[:-1] for metal in METALS),
    (DESERT, "ufoPiece", "module", "gold"),
    *((DESERT, name, metal) for name in ("ufo", "ufoJigsaw") for metal in METALS),
    *((DESERT, name) for name in ("ufoOutline", "desertScene")),
    *((ICONS, "avatar", seat) for seat in range(4)),
    *((ICONS, "robot", level) for level in ("random", "gentle", "easy", "hard")),
    *(("web/art/aliens", "alien", face) for face in ("sprout", "jelly", "blaze", "whiskers")),
    *(("web/art/aliens", "alien", face) for face in RESCUED),
    *(("web/art/home", name) for name in ("missionsPicture", "puzzlesPicture")),
    *((ICONS, "reaction", name) for name in REACTIONS),
    *((ICONS, name) for name in ("guide", "trophy")),
    *((f"games/{game}/web/art/cover", "cover") for game in ("impact-zone", "hotshots")),
    ("web/defaults/cover", "defaultCover", "pig"),
    *(("games/impact-zone/web/art/scanner", name) for name in ("scanner", "scanExample")),
    ("web/art/logo", "logo"),
    (APP_ICON, "appIcon"),
]


@pytest.fixture
def draw(page, server):
    page.goto(f"{server.url}#/rules/impact-zone")
    script = """calls => Promise.all(calls.map(async ([module, name, ...given]) =>
        (await import(`./${module}.js`))[name](...given)))"""
    return lambda *calls: page.evaluate(script, [list(call) for call in calls])


def test_every_picture_is_its_own_and_safe_to_inline(page, draw):
    pictures = draw(*PICTURES)
    assert len(set(pictures)) == len(PICTURES)
    for call, markup in zip(PICTURES, pictures, strict=True):
        root = ElementTree.fromstring(markup)
        assert root.get("aria-hidden") == "true", call
        assert not any({"id", "style"} & set(part.attrib) for part in root.iter()), call
        assert "".join(root.itertext()) == "", call
    # The browser logs an error for any path that it cannot read, and that fails the test.
    page.evaluate(
        "markup => { document.createElement('div').innerHTML = markup; }", "".join(pictures)
    )


def test_the_seven_pieces_stack_up_into_the_ufo(draw):
    whole, *pieces = map(
        ElementTree.fromstring,
        draw((DESERT, "ufo", "gold"), *((DESERT, "placedPiece", one, "gold") for one in UFO)),
    )
    assert {piece.get("viewBox") for piece in pieces} == {whole.get("viewBox")}
    assert [ElementTree.tostring(piece[0]) for piece in pieces] == [
        *map(ElementTree.tostring, whole)
    ]


def test_a_wrong_name_is_named(draw):
    with pytest.raises(Exception, match='No picture "dragon"'):
        draw((CARD_ART, "cardFace", "dragon"))


def test_the_favicon_is_up_to_date(draw):
    saved = (WEB / "icons" / "favicon.svg").read_text(encoding="utf-8").strip()
    assert [saved] == draw((APP_ICON, "favicon")), "run python -m scripts.draw_icons"


def test_the_manifest_tells_the_truth_about_its_icons():
    icons = json.loads((WEB / "manifest.webmanifest").read_text(encoding="utf-8"))["icons"]
    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    for icon in icons:
        with Image.open(WEB / icon["src"]) as picture:
            assert f"{picture.width}x{picture.height}" == icon["sizes"]


def test_all_the_art_is_under_45_kb_compressed():
    files = WEB.parent.glob("**/web/art/*.js")
    assert 20_000 < sum(len(gzip.compress(file.read_bytes())) for file in files) < 45_000
