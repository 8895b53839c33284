"""What people do in a browser."""

DESKTOP = {"viewport": {"width": 1366, "height": 768}, "is_mobile": False}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).tap()


def host_table(new_page, url, *choices, game="mana-mana", **options):
    page = new_page(url, **options)
    page.locator(f'a[href="/games/{game}/new/"]').tap()
    page.get_by_label("Your name").fill("Ann")
    for choice in choices:
        page.get_by_label(choice, exact=True).check()
    press(page, "Open the table")
    page.wait_for_selector("[data-inside]")
    return page


def join(new_page, host, name, **options):
    page = new_page(host.get_by_label("The table’s link").input_value(), **options)
    page.get_by_label("Your name").fill(name)
    press(page, "Take a seat")
    page.wait_for_selector("[data-inside]")
    return page


def start(host, *others):
    host.locator("#start").tap()
    pages = [host, *others]
    for page in pages:
        page.wait_for_selector(".match")
    return sorted(pages, key=lambda page: page.get_attribute("#table", "data-seat"))


def friends_at_table(new_page, url, *choices, game="mana-mana", names=("Ben", "Cy"), **options):
    """The pages of people in a match that has begun, by seat."""
    host = host_table(new_page, url, *choices, game=game, **options)
    return start(host, *(join(new_page, host, name, **options) for name in names))


def at_version(page, version):
    page.wait_for_selector(f'#table[data-version="{version}"]')


def from_menu(page, *labels):
    page.get_by_label("Menu").tap()
    for label in labels:
        page.get_by_text(label, exact=True).tap()
