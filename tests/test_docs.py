"""The docs lead where they say, and the guides name the buttons as the screens do."""

import re
from pathlib import Path

import pytest
import tomli

TOP = Path(__file__).parent.parent
PAGES = sorted(
    [*TOP.glob("*.md")]
    + [page for top in ("docs", "assets", "tests", "tools") for page in (TOP / top).rglob("*.md")]
)


def text_of(path):
    return path.read_text(encoding="utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.*)", text_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere():
    broken = []
    for page in PAGES:
        for link in re.findall(r"\]\((?!https?:)([^)]+)\)", text_of(page)):
            path, _, anchor = link.partition("#")
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.relative_to(TOP)}: {link}")
    assert broken == []


def test_every_page_that_the_code_names_exists():
    files = [file for top in ("game", "tools") for file in (TOP / top).rglob("*.py")]
    named = {page for file in files for page in re.findall(r"\w+/[\w/-]+\.md", text_of(file))}
    assert named
    assert [page for page in named if not (TOP / page).exists()] == []


def labels(table):
    """Without a switch's state or a second line, and with … for a name."""
    for value in table.values():
        if isinstance(value, dict):
            yield from labels(value)
        else:
            yield re.sub(r"(: | )\{(state|what)\}|\n.*", "", value).replace("{name}", "…")


@pytest.mark.parametrize(("guide", "language"), [("guide.md", "en"), ("guide.vi.md", "vi")])
def test_what_a_guide_sets_in_bold_is_on_a_screen(guide, language):
    files = (TOP / "assets" / "locales" / language).glob("*.toml")
    on_screen = {label for file in files for label in labels(tomli.loads(text_of(file)))}
    bold = re.findall(r"\*\*(.+?)\*\*", " ".join(text_of(TOP / "docs" / guide).split()))
    assert bold
    assert [label for label in bold if label not in on_screen] == []
