"""A whole lesson on plain HTTP, with a teacher, four devices, and a server that is killed."""

import csv

from playwright.sync_api import expect

from tests.support.browser import LAPTOP, MADE_UP_HOST, PHONE, check_axe
from tests.support.pages import ARMED, button, confirm, heading, link, press, tab_to
from tests.support.server import Server
from tests.web.classroom.pupils import take_check, type_name
from tests.web.classroom.teaching import begin, card, start_class

FORMULA = "=1+1"


def join(page, url, code, question="What is your name?"):
    page.goto(f"{url}#/join/{code}")
    expect(heading(page, question)).to_be_visible()
    return page


def test_a_whole_lesson(new_page, tmp_path, keep):
    server = keep(Server(tmp_path))
    url = server.url.replace("127.0.0.1", MADE_UP_HOST)
    teacher = new_page(size=LAPTOP)
    start_class(teacher, url)
    code = teacher.locator("[data-class-code]").first.get_attribute("data-class-code")
    press(teacher, "Paste a list")
    teacher.get_by_label("Names", exact=True).fill("1\tAna\n2\tBen\n\n3\tCleo\n4\tAbsent")
    teacher.get_by_role("checkbox", name="Cleo").wait_for()
    press(teacher, "Add the names")

    # Two share a device, and one joins in Spanish by keyboard.
    pair = join(new_page(), url, code)
    press(pair, "Ana")
    press(pair, "Add a partner")
    press(pair, "Ben")
    cleo = join(new_page(size=PHONE, locale="es"), url, code, "¿Cómo te llamas?")
    expect(cleo.locator(".name-list button")).to_have_text(["Absent", "Cleo"])
    check_axe(cleo)
    tab_to(cleo, button(cleo, "Cleo"))
    cleo.keyboard.press("Enter")
    expect(card(teacher, "Cleo")).to_have_attribute("data-status", "here")

    # The odd one out has a robot, until a latecomer takes its seat.
    press(teacher, "Choose an activity")
    for choice in ("Game", "Alien Hotshots"):
        teacher.get_by_role("radio", name=choice, exact=True).check()
    press(teacher, "Start for everyone")
    expect(pair.locator(".table-number")).to_have_text("Table 1")
    expect(cleo.locator(".table-number")).to_have_text("Mesa 2")
    late = join(new_page(), url, code)
    type_name(late, FORMULA)
    expect(late.locator(".table-number")).to_have_text("Table 2")
    expect(cleo.locator(".table-box")).to_contain_text(FORMULA)
    press(teacher, "Close the door")

    press(teacher, "Pause all")
    expect(cleo.get_by_role("dialog", name="¡Pausa!")).to_be_visible()
    cleo.keyboard.press("Escape")
    server.kill()
    server.start()
    pair.reload()
    expect(pair.get_by_role("dialog", name="Pause!")).to_be_visible()
    expect(cleo.get_by_role("dialog", name="¡Pausa!")).to_be_visible()
    press(teacher, "Resume")
    expect(pair.get_by_role("dialog")).to_have_count(0)
    expect(pair.locator(".table-number")).to_have_text("Table 1")
    pair.locator(ARMED).first.click()
    link(card(teacher, "Ana"), "Watch table 1").click()
    expect(teacher.locator(".table-box")).to_contain_text("Ben")
    link(teacher, "Back to the class").click()

    # The latecomer's battery dies, and the teacher lets another device take the seat.
    late.close()
    expect(card(teacher, FORMULA)).to_have_attribute("data-status", "away")
    spare = join(new_page(), url, code)
    expect(spare.locator(".name-list button")).to_have_count(0)
    type_name(spare, FORMULA)
    press(spare, "Yes, that is me")
    teacher.get_by_role("button", name="Allow").click()
    expect(spare.locator(".table-number")).to_have_text("Table 2")

    tab_to(teacher, button(teacher, "End after this round"))
    teacher.keyboard.press("Enter")
    expect(button(teacher, "End after this round")).to_have_count(0)
    old_table = link(card(teacher, "Ana"), "Watch table 1").get_attribute("href")
    press(teacher, "New partners")
    confirm(teacher, "New partners")
    expect(link(card(teacher, "Ana"), "Watch table 1")).not_to_have_attribute("href", old_table)

    begin(teacher, "The check")
    take_check(pair, wrong=4, ready="Ready!")
    take_check(cleo, wrong=0)
    expect(heading(cleo, "¡Muy bien, Cleo!")).to_be_visible()
    expect(card(teacher, "Ana").locator(".mistake")).to_contain_text("Said")
    link(teacher, "Report").click()
    for name, verdict in (("Ana", "needs-help"), ("Cleo", "secure")):
        row = teacher.locator("tbody tr", has=teacher.get_by_role("rowheader", name=name))
        expect(row.locator(f"[data-verdict={verdict}]")).to_have_count(1)
    with teacher.expect_download() as download:
        press(teacher, "Save as CSV")
    rows = [*csv.reader(download.value.path().read_text("utf-8-sig").splitlines())]
    assert f"'{FORMULA}" in {cell for row in rows for cell in row}
