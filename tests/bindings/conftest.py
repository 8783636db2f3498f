import subprocess

import builds


def pytest_sessionfinish():
    """Wine's server would outlive us, and go on writing in the scratch folder."""
    if (prefix := builds.WITH_WINE["WINEPREFIX"]).exists():
        subprocess.run(["env", f"WINEPREFIX={prefix}", "wineserver", "--wait"], check=True)
