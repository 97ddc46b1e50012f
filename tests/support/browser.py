"""One Chromium for a whole run, on a thread that other tests need for event loops of their own."""

import asyncio
import shutil
from contextlib import ExitStack, contextmanager

import pytest

# Chromium would otherwise start two more processes for every context, which doubles its cost.
UNUSED_FEATURES = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"]
# Our list replaces Playwright's, which stops background requests and steadies pages.
DISABLED_BY_PLAYWRIGHT = [
    *("AimEnabled", "AvoidCorsURLLoaderRestartOnRedirect", "AvoidUnnecessaryBeforeUnloadCheckSync"),
    *("DestroyProfileOnBrowserClose", "HttpsFirstBalancedModeAutoEnable", "HttpsUpgrades", "LensOverlay"),
    *("MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints", "PaintHolding", "PreconnectToSearch"),
    *("SuppressFullscreenFromUnfocusedView", "ThirdPartyStoragePartitioning"),
]


class Chromium:
    """Playwright marks its event loop as running on this thread, which lets no other loop start.

    So the mark is taken off, and put back only within `in_use()`.
    """

    def __init__(self):
        programs = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
        self.program = next(filter(None, programs), None)
        if not self.program:
            pytest.skip("Chromium is not installed")

    def __enter__(self):
        from playwright.sync_api import sync_playwright

        features = ",".join(UNUSED_FEATURES + DISABLED_BY_PLAYWRIGHT)
        with ExitStack() as stack:
            launch = stack.enter_context(sync_playwright()).chromium.launch
            self.browser = launch(executable_path=self.program, args=[f"--disable-features={features}"])
            self.loop, self.stack = asyncio.get_running_loop(), stack.pop_all()
        asyncio._set_running_loop(None)
        return self

    def __exit__(self, *exception):
        with self.in_use():
            self.stack.close()

    @contextmanager
    def in_use(self):
        asyncio._set_running_loop(self.loop)
        try:
            yield self.browser
        finally:
            asyncio._set_running_loop(None)
