"""The browser app. As a package, it can have a conftest.py besides the one above."""
