import re

from game.phones.net import site
from game.system.paths import ASSETS
from game.words.i18n.locale import languages, strings
from tools.make import phone_types


def test_the_page_is_sent_in_under_150_kb_without_its_font():
    assert site.bytes_to_play() < 150_000


def test_the_pages_types_are_those_of_the_schemas():
    assert phone_types.FILE.read_text("utf-8") == phone_types.source(), (
        "run python -m tools.make.phone_types"
    )


def test_every_text_that_is_named_exists_in_every_language():
    page_source = "".join(file.read_text("utf-8") for file in (ASSETS / "phone").glob("*.*"))
    groups = "code|notice|join|lobby|play|card|cue|board|result|menu|news|problem"
    named = re.findall(rf'"((?:{groups})\.[a-z_]+)"', page_source)
    named += re.findall(r'data-(?:text|label)="([a-z_]+)"', page_source)
    keys = {f"phone.{key}" for key in named}
    for file in (ASSETS.parent / "game" / "phones").rglob("*.py"):
        keys.update(re.findall(r'"(phone\.[a-z_.]+)"', file.read_text("utf-8")))
    assert len(keys) > 60
    for language in languages():
        assert keys - strings(language).keys() == set()
