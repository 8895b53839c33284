"""Reading the desk's pages, and pressing their buttons."""

import re
from html import unescape


def words_of(response):
    main = response.text[response.text.index("<main") :]
    return " ".join(unescape(re.sub("<[^>]*>", " ", re.sub("</?bdi>", "", main))).split())


def hidden_in(response):
    found = re.findall(r'<input type="hidden" name="(\w+)"(?: value="([^"]*)")?', response.text)
    return {name: unescape(value) for name, value in found}


def say_yes(browser, question, **chosen):
    """Press the one button of a page that asks first."""
    main = question.text[question.text.index("<main") :]
    [button] = re.findall(r'<button type="submit"[^>]*?(?: name="(\w+)" value="([^"]*)")?>', main)
    fields = {**hidden_in(question), **dict([button] if button[0] else []), **chosen}
    return browser.post(question.request["PATH_INFO"], fields, follow=True)
