"""The browser that the demo's tests drive."""

import os
import shutil

import pytest

PATIENCE = 60
PATIENCE_MS = PATIENCE * 1000


def chromium():
    """Its path. Without one the test is skipped, or in CI fails."""
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if path is None:
        (pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip)("Chromium is not on PATH")
    return path
