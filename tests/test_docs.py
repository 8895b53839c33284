import re

import pytest

from tests.harness.site import ROOT

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


def anchors_in(page):
    prose = re.sub(r"(?s)```.*?```", "", page.read_text())
    headings = re.findall(r"(?m)^#+ (.*)", prose)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors_in(target), f"{path}#{anchor}"


def test_the_notices_name_everything_that_is_bundled():
    notices = (ROOT / "NOTICES.md").read_text()
    for folder in (ROOT / "games/static/vendor").iterdir():
        assert f"`{folder.name}`" in notices
        assert (folder / "LICENSE").exists()


@pytest.mark.parametrize("page", ["adding-a-game.md", "adding-a-feature.md"])
def test_a_worked_example_shows_real_code(page):
    patterns = ["tests/example_game/**/*.html", "tests/example_game/**/*.py", "games/**/*.py"]
    code = "".join(path.read_text() for pattern in patterns for path in ROOT.glob(pattern))
    shown = re.findall(r"(?s)```(?:python|html)\n(.*?)```", (ROOT / "docs" / page).read_text())
    assert len(shown) > 5
    assert [block for block in shown if block not in code] == []


@pytest.mark.parametrize("page", sorted(set(PAGES) - {ROOT / "CHANGELOG.md"}), ids=lambda p: p.name)
def test_every_path_that_a_page_names_is_there(page):
    """Pebbles is only an example, and the changelog tells of paths that are gone."""
    named = re.findall(r"`((?:games|accounts|config|tests|templates)/[a-z_/.]+)`", page.read_text())
    missing = [path for path in named if not ((ROOT / path).exists() or "pebbles" in path)]
    assert missing == []
