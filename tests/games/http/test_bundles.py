import gzip
import re

import pytest

from games.http.bundles import bundle_of, bundle_url
from tests.harness.site import ROOT


@pytest.fixture
def files(settings, tmp_path):
    settings.STATICFILES_DIRS = [("own", tmp_path)]
    bundle_of.cache_clear()
    return lambda name, text: (tmp_path / name).write_text(text)


def test_a_bundle_is_compressed_and_kept_only_under_its_own_address(client):
    address = bundle_url("site/base.css", "site/controls.css")
    answer = client.get(address, headers={"Accept-Encoding": "gzip"})
    assert "immutable" in answer["Cache-Control"]
    assert b'url("/static/vendor/nunito/' in gzip.decompress(answer.content)
    stale = client.get("/static/bundles/old/site/base.css,site/controls.css")
    assert (stale["Cache-Control"], stale.content) == ("no-store", gzip.decompress(answer.content))


@pytest.mark.parametrize(
    "names",
    [
        "site/none.css",
        "site/../site/base.css",
        "site/base.css,site/app.js",
        "site/icon-192.png",
        "site/base.css,",
        ",".join(["site/base.css"] * 17),
    ],
)
def test_only_a_few_static_files_of_one_kind_make_a_bundle(client, db, names):
    assert client.get(f"/static/bundles/any/{names}").status_code == 404


def test_a_module_comes_once_and_before_those_that_import_it(files):
    files("shared.js", "// A comment.\nexport const one = 1;\n")
    for name in ("a", "b"):
        files(f"{name}.js", f'import {{ one }} from "./shared.js";\n{name}(one);\n')
    text = bundle_of(("own/a.js", "own/b.js")).content.decode()
    assert text.count("const one = 1") == 1
    assert text.index("const one = 1") < text.index("a(one)") < text.index("b(one)")
    assert "comment" not in text


LINES = '\n  one\n\n  // two\n/* three */\nimport "./four.js";\nexport const five = 5;\n'


@pytest.mark.parametrize(
    "string",
    [
        f"`{LINES}`",
        f"`\\`${{{{ a: 1 }}.a}}{LINES}${{wrap(`{LINES}`)}}{LINES}`",
        '"one \\\n  two"',
    ],
)
@pytest.mark.parametrize("before", ["", "// It's a `.", "say('`', \"`\");", "cut(/[/`]/, 4 / 2);"])
def test_a_string_of_several_lines_stays_as_it_was_written(files, before, string):
    files("words.js", f"{before}\n  show({string});\n  // A comment.\n  end();\n")
    assert f"\nshow({string});\nend();" in bundle_of(("own/words.js",)).content.decode()


@pytest.mark.parametrize(
    "line", ["export let n = 0;", "say(`one);", 'import { a as b } from "./a.js";']
)
def test_a_form_that_would_break_in_a_bundle_is_refused_by_name(files, line):
    files("odd.js", line)
    with pytest.raises(ValueError, match=r"own/odd\.js"):
        bundle_of(("own/odd.js",))


def test_no_module_awaits_at_its_top_level():
    """A bundle puts each in a plain function, where that is a syntax error."""
    modules = (path for path in ROOT.glob("games/**/static/**/*.js") if "vendor" not in path.parts)
    awaiting = re.compile(r"^(?![\s/])(?!.*\basync\b).*\bawait\b", re.MULTILINE)
    assert [path.name for path in modules if awaiting.search(path.read_text())] == []
