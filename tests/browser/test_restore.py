from tests.browser.people import at_version, in_a_match, take_a_card
from tests.harness.site import Site


def test_open_pages_go_back_with_a_restore_and_play_on(tmp_path, new_page):
    with Site(tmp_path) as site:
        pages = first, second, third = in_a_match(new_page, site)
        # This one has no socket, and asks for the table instead.
        third.route_web_socket("**/socket?*", lambda socket: socket.close(code=1013))
        third.reload()
        assert site.run("backup", tmp_path / "before.zip").returncode == 0
        # More changes than connecting again will make up for.
        site.shell("from games.models import Match; Match.objects.update(revision=1000)")
        for version, page in enumerate([first, second], 2):
            take_a_card(page)
            at_version(page, version)
        at_version(third, 3)

        assert site.run("restore", "--replace", tmp_path / "before.zip").returncode == 0
        for page in pages:
            at_version(page, 1)
        take_a_card(first)
        for page in pages:
            at_version(page, 2)
