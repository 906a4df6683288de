import pytest

from saucer.classroom import roster

THREE = ["Ana", "Ben", "José"]


@pytest.mark.parametrize(
    "text",
    [
        "Ana\nBen\nJosé",
        "\ufeffAna\r\n\r\n  Ben \r\n\u00a0\r\nJose\u0301\r\n",
        "Ana\rBen\rJosé",
        "Ana, Ben, José",
        "Ana; Ben; José;",
        "Ana\tBen\tJosé",
        "Ana, Ben,\nJosé",
        "Ana,\nBen,\n,\nJosé,",
        "1. Ana\n2) Ben\n3 José",
        "- Ana\n• Ben\n* José",
        "1\tAna\n2\tBen\n\t\n3\tJosé\n4\t",
        "1,Ana\n2,Ben\n3,José",
        "Name\nAna\nBen\nJosé",
        "Class 2B\n\nName\nAna\nBen\nJosé",
        "Nº;Apellidos;Nombre\n1;Ruiz;Ana\n2;Li;Ben\n3;Gil;José",
        "Last name\tFirst name\tE-mail\nRuiz\tAna\ta@example.org\nLi\tBen\t\nGil\tJosé\t",
        "Ana\tRuiz\t2019-03-04\nBen\tLi\t2019-05-06\nJosé\tGil\t2018-12-01",
        "Ruiz, Ana\nLi, Ben\nGil, José",
        "Student\nRuiz, Ana\nLi, Ben\nGil, José",
        '"Ruiz, Ana",7\n"Li, Ben",8\n"Gil, José",7',
        "1\tRuiz, Ana\n2\tLi, Ben\n3\tGil, José",
        "a@example.org\tAna\nb@example.org\tBen\nc@example.org\tJosé",
        "Mrs. Gil's class, 2026\n\nAna\nBen\nJosé",
        "sep=,\n# Exported: 2026-09-01\nAna\nBen\nJosé",
        "```\nAna\nBen\nJosé\n```",
        "Ana,here\nBen,here\nJosé,here",
        'Ana\t"reads\nwell"\nBen\tshy\nJosé\t',
        "Name,Notes\nAna,shy; reads well\nBen,\nJosé,",
    ],
)
def test_a_list_is_read_as_it_was_meant(text):
    assert roster.read(text)[0] == (THREE, [])


def test_a_list_that_can_be_read_in_several_ways_offers_each():
    assert [names for names, _ in roster.read("Ana,Lee\nBen,Kim")] == [
        ["Lee", "Kim"], ["Ana", "Ben"], ["Ana", "Lee", "Ben", "Kim"]
    ]  # fmt: skip


def test_a_long_name_is_shortened_and_what_cannot_be_a_name_is_reported():
    [reading] = roster.read(f"María de los Ángeles Ruiz Gil\n{'W' * 21}\nAna\nAna")
    assert reading == (["María de los Ángeles", "Ana", "Ana"], ["W" * 21])


@pytest.mark.parametrize("text", ["", "\n\n", "1\n2\n3", ",,,", "Name", '"', "\0"])
def test_a_list_with_no_name_has_no_reading(text):
    assert roster.read(text) == []
