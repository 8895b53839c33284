"""The forms of a page, as a browser without scripts would send them."""

from html.parser import HTMLParser
from typing import NamedTuple


class Press(NamedTuple):
    label: str
    action: str
    fields: dict


class _Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.forms, self.buttons = {}, []
        self.form = self.button = self.select = None
        self.feed(html)

    def handle_starttag(self, tag, pairs):
        given = dict(pairs)
        if tag == "form":
            self.form = self.forms[given.get("id", len(self.forms))] = {**given, "fields": {}}
        elif tag == "button" and given.get("type", "submit") == "submit":
            self.buttons.append({"in": self.form, "label": given.get("aria-label", ""), **given})
            self.button = self.buttons[-1]
        elif given.get("type") == "submit":
            self.buttons.append({"in": self.form, "label": given.get("value", ""), **given})
        elif self.form and "name" in given:
            self._note_field(tag, given)
        elif self.form and tag == "option":
            fields = self.form["fields"]
            if "selected" in given or self.select not in fields:
                fields[self.select] = given.get("value", "")

    def _note_field(self, tag, given):
        if tag == "select":
            self.select = given["name"]
        elif given.get("type") not in {"radio", "checkbox"} or "checked" in given:
            default = "on" if given.get("type") == "checkbox" else ""
            self.form["fields"][given["name"]] = given.get("value", default)
        elif given["type"] == "radio":
            self.form["fields"].setdefault(given["name"], "")

    def handle_data(self, text):
        if self.button:
            self.button["label"] += text

    def handle_endtag(self, tag):
        if tag == "form":
            self.form = None
        elif tag == "button":
            self.button = None


def presses(response):
    """What each button of a page posts."""
    page, found = _Page(response.text), []
    for button in page.buttons:
        form = page.forms.get(button["form"]) if "form" in button else button["in"]
        if form and form.get("method") == "post" and "disabled" not in button:
            action = button.get("formaction") or form.get("action") or response.request["PATH_INFO"]
            own = {button["name"]: button.get("value", "")} if "name" in button else {}
            found.append(Press(button["label"].strip(), action, form["fields"] | own))
    return found


def labels(client, path):
    return [found.label for found in presses(client.get(path))]


def button(client, path, label):
    """The first with this label on a page."""
    return next(found for found in presses(client.get(path)) if found.label == label)


def press(client, path, label, **typed):
    found = button(client, path, label)
    return client.post(found.action, found.fields | typed, follow=True)
