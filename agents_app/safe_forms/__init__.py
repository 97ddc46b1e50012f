"""Every admin form acts once, erases no newer edit, and keeps the secrets typed into it.

Each rests on a hidden field that `site.py` adds to the page. A POST without them is handled as it comes.
"""
