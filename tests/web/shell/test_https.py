"""The page behind Caddy, as compose.yaml serves it."""

from tests.support.browser import MADE_UP_HOST
from tests.support.container import Site
from tests.support.pages import host_a_table


def test_an_invitation_and_its_qr_code_carry_the_public_address(new_page, tmp_path, keep):
    site = Site(MADE_UP_HOST, tmp_path, keep)
    page = new_page(ignore_https_errors=True)
    with page.expect_request("**/api/qr") as drawn, page.expect_websocket() as socket:
        invite = host_a_table(page, site.url)
    assert invite.startswith(f"{site.url}#/")
    assert drawn.value.post_data_json == {"text": invite}
    assert socket.value.url.startswith(site.url.replace("https", "wss"))
