"""The site's own settings, with a data folder that is thrown away."""

import os
import tempfile

_data = tempfile.TemporaryDirectory(prefix="tafel-tests-")
os.environ["TAFEL_DATA"] = _data.name

SECRET_KEY = "x"
INSTALLED_APPS = ["games"]
