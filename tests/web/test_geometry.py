"""The check of geometry finds each kind of fault that is planted for it."""

from tests.support.geometry import misfits

AT = "position: absolute; left: 0; width: 80px; height: 40px; margin: 0; top:"


def test_planted_faults_are_found(page):
    def found(more):
        page.set_content(f'<button style="{AT} 0">A</button>{more}')
        return misfits(page, whole=["h2"])

    assert found(f'<h2 style="{AT} 40px">Q</h2>') == []
    assert found(f'<h2 style="{AT} 30px">Q</h2>') == ['button "A" overlaps h2 "Q"']
    assert found(f'<h2 style="{AT} -50px">Q</h2>') == ['h2 "Q" is 50 px outside the screen']
    assert found(f'<p style="{AT} 0">P</p>') == ['p "P" covers button "A"']
    clipped = f'<div style="{AT} 90px; overflow: auto"><h2 style="{AT} 9px">Q</h2></div>'
    assert found(clipped) == ['h2 "Q" is 9 px outside div "Q"']
