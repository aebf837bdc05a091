import random
import shutil
import unicodedata

import pytest
import tomli

from game.engine.squares import SQUARES
from game.words.i18n.locale import languages, strings
from game.words.referee import judging, rulebook
from game.words.referee.judging import CODES, Objection, judge
from tools.measure.referee import CASES, Totals, measure


def code(cue, language, **options):
    objection = judge(cue, language, **options)
    return objection and objection.code


def cases(**by_language):
    return [
        (language, cue.strip())
        for language, cues in by_language.items()
        for cue in cues.replace("\n", ",").split(",")
        if cue.strip()
    ]


@pytest.mark.parametrize(
    ("language", "cue"),
    cases(
        en="""lavender, blueberry, ice-cream, blackberry, greenhouse, Redmond, highlighter, lemon
        R2D2, R2-D2, B52, 7up, 7-Up, 3D, make-up, sun-up, seared, brownie, whiting, evergreen
        light, dark, left-overs, s'more, M&M's, U.F.O., cam, H2O, 🍌, lemon 🍋, "mint!"
        cà phê, kem chanh, cà tím""",
        vi="""cà phê, hoàng hôn, hoa hướng dương, cà tím, hoa hồng, trái cam, trái đất, cá vàng
        đậu đỏ, cam thảo, hồng hạc, bóng tối, buổi sáng, tim, do, hàng rào, ô tô, cột điện
        lên men, mùa đông, lục bình, hoa bồ công anh, quả phúc bồn tử, bò lúc lắc, thiết bị điện
        cà phê sữa, bánh tiramisu, lavender, hơi nước, giấy A4, mau, Ca Mau, dau xanh, tra xanh
        màu vang, vang, mau gach""",
    ),
)
def test_fine_as_either_cue(language, cue):
    assert code(cue, language) is None
    assert code(cue, language, second=True) is None


@pytest.mark.parametrize(
    ("language", "cue"),
    cases(
        en="""ripe banana, dark chocolate, light rain, north sea, top hat, goose down, hot pan
        cigarette lighter, vitamin B12, salt & pepper, lemon/lime, café latte, death row""",
        vi="cà phê sữa đá, hoàng hôn Đà Lạt, hoa hướng dương héo, ripe banana",
    ),
)
def test_fine_as_a_second_cue_only(language, cue):
    assert code(cue, language) == "one_word"
    assert code(cue, language, second=True) is None


@pytest.mark.parametrize(
    ("language", "cue"),
    cases(en="very ripe banana", vi="mèo và chó, con mèo nhỏ nằm ngủ ngoài hiên"),
)
def test_too_many_words_for_a_second_cue(language, cue):
    assert code(cue, language, second=True) == "two_words"


BREACHES = {
    "colour": cases(
        en="""RED, sky-blue, reddish, greener, gray, pinky, bluish, skyblue, red wine, (blue!)
        r.e.d, ｒｅｄ, 🟥, đỏ, xanh""",
        vi="""đỏ, xanh, xanh lá, màu vàng, xanh lá cây, đỏ đậm, vàng chanh, đo đỏ, cam, màu cam
        hồng phấn, áo hồng, hoa hồng đỏ, ĐỎ, Ðỏ, red, mau do, mau vang, Mau Tim, mau cam, màu do
        do dam, tim nhat""",
    ),
    "steering": cases(
        en="""slightly darker, go left, up, more vivid, top corner, a bit dark, down 2, north-east
        one up, ←, sáng hơn""",
        vi="""sáng hơn, tối hơn, sang trái, hơi nhạt hơn, bên phải, trái, lên 2 ô, đậm chút
        ở giữa, darker, sang hon, ben trai""",
    ),
    "position": cases(
        en="C12, c-12, 12C, C05, row F, column twelve, third row, F, 12, hàng F",
        vi="C12, hàng F, ô C12, cột 12, cột mười hai, hàng cuối, row F",
    ),
}


@pytest.mark.parametrize(
    ("ban", "language", "cue"), [(ban, *case) for ban in BREACHES for case in BREACHES[ban]]
)
def test_breaches_are_named_in_either_turn_and_either_encoding(ban, language, cue):
    assert code(cue, language) == ban
    assert code(unicodedata.normalize("NFD", cue), language, second=True) == ban


def test_every_square_is_a_position_and_nothing_off_the_board_is():
    assert {code(square.name, "en") for square in SQUARES} == {"position"}
    assert {code(name, "en") for name in ("Q1", "A31", "P0")} == {None}


@pytest.mark.parametrize("cue", ["", "   ", "\u200b", "\0", "?!"])
def test_a_cue_without_a_word_is_empty(cue):
    assert code(cue, "en") == "empty"


def test_length_counts_the_cleaned_cue():
    assert code(f"  {'x' * 40}  ", "en") is None
    assert code("e\u0302" * 40, "vi") is None
    for cue in ("x" * 41, "x" * 40 + " y", "x" * 10_000):
        assert code(cue, "en", second=True) == "too_long"


@pytest.mark.parametrize(
    ("before", "cue"),
    [
        ("lemon", " LEMON! "),
        ("ice-cream", "ice cream"),
        ("ca\u0300 phe\u0302", "Cà Phê"),
        ("hoà bình", "hòa bình"),
        ("thủy tinh", "thuỷ tinh"),
    ],
)
def test_a_repeat_is_seen_however_it_is_written(before, cue):
    assert code(cue, "vi", second=True, earlier=iter(["mint", before])) == "repeat"


@pytest.mark.parametrize(("before", "cue"), [("banana", "ripe banana"), ("dưa", "dừa")])
def test_a_cue_that_is_only_similar_is_no_repeat(before, cue):
    assert code(cue, "vi", second=True, earlier=[before]) is None


@pytest.mark.parametrize(
    ("one", "many"),
    [
        ("lemon", "Lemons"),
        ("cherry", "cherries"),
        ("peach", "peaches"),
        ("tomato", "tomatoes"),
        ("leaf", "leaves"),
        ("mouse", "mice"),
        ("ripe banana", "ripe bananas"),
        ("ngôi sao", "những ngôi sao"),
    ],
)
@pytest.mark.parametrize("language", ["en", "vi"])
def test_a_plural_and_its_singular_repeat_each_other(one, many, language):
    assert code(many, language, second=True, earlier=[one]) == "repeat"
    assert code(one, language, second=True, earlier=[many]) == "repeat"


@pytest.mark.parametrize(
    ("before", "cue"), [("glass", "glasses"), ("new", "news"), ("plan", "planes"), ("bra", "brass")]
)
def test_a_word_that_only_looks_like_a_plural_is_no_repeat(before, cue):
    assert code(cue, "en", earlier=[before]) is None


def test_a_language_without_lists_gets_the_generic_checks():
    assert code("red", "xx") is None
    assert code("cà phê", "xx") == "one_word"
    assert code("C12", "xx") == "position"
    assert code("rot", "xx", earlier=["Rot"]) == "repeat"


def test_a_new_language_needs_only_a_file_and_changes_no_other(tmp_path, monkeypatch):
    shutil.copytree(rulebook.RULEBOOKS, tmp_path, dirs_exist_ok=True)
    (tmp_path / "de.toml").write_text(
        '[sets]\nbasic = "rot, blau"\n[colour]\nanywhere = "@basic, hell/dunkel+@basic"\n'
        '[words]\ninnocent = "red"\n'
    )
    monkeypatch.setattr(rulebook, "RULEBOOKS", tmp_path)
    monkeypatch.setattr(judging, "refereed_languages", rulebook.refereed_languages.__wrapped__)
    monkeypatch.setattr(judging, "rulebook", rulebook.rulebook.__wrapped__)
    assert judge("Hellblau", "de") == Objection("colour", "Hellblau")
    assert judge("Karotte", "de") is None
    assert judge("rot", "en") is None
    assert code("red", "en") == code("red", "vi") == "colour"


@pytest.mark.parametrize("language", rulebook.refereed_languages())
def test_no_list_has_a_name_that_the_referee_would_ignore(language):
    known = {ban: {"anywhere", "alone", "filler", "exactly", "leading"} for ban in rulebook.BANS}
    known["words"] = {"innocent", "long", "linking", "home_only"}
    known["plurals"] = {"endings", "markers", "exceptions"}
    data = tomli.loads((rulebook.RULEBOOKS / f"{language}.toml").read_text(encoding="utf-8"))
    for section in data.keys() - {"sets", "syllables", "other_languages"}:
        assert data[section].keys() <= known[section]


def test_the_sentence_quotes_the_cue_as_typed_in_the_readers_language():
    objection = judge("Sky-BLUE {0}", "en")
    assert objection.sentence("en").startswith("“BLUE” names a basic colour")
    assert objection.sentence("vi").startswith("“BLUE” là tên màu cơ bản")
    assert "{0}" in judge("{0}", "en", earlier=["{0}"]).sentence("en")


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("objection", CODES)
def test_every_objection_has_a_short_sentence(language, objection):
    assert f"referee.{objection}" in strings(language)
    assert len(Objection(objection).sentence(language)) <= 90


def test_any_text_gets_a_verdict():
    chance = random.Random(4)
    pieces = [*"aĐ1 -.,'{}<&\0\u200b\u0301\ud800ßİ½ﷺ™ͺ゛🍌←", "red", "hơn", "cà", "và"]
    for _ in range(2000):
        cue = "".join(chance.choices(pieces, k=chance.randrange(12)))
        assert code(cue, chance.choice(["en", "vi", "xx"]), earlier=[cue]) in CODES


def test_measuring_counts_both_kinds_of_mistake(tmp_path):
    file = tmp_path / "en.tsv"
    file.write_text(
        "cue\tturn\tverdict\tkind\n"
        "ripe banana\tsecond\tfine\t-\nripe banana\tfirst\tfine\t-\nlemon\tfirst\tfine\t-\n"
        "red\tfirst\tbreach\t-\nmint\tfirst\tbreach\t-\n"
    )
    assert measure(file) == Totals(fine=3, wrong_objections=1, breaches=2, caught=1)


@pytest.mark.parametrize("language", ["en", "vi"])
def test_the_targets_hold_on_the_measuring_set(language):
    totals = measure(CASES / f"{language}.tsv")
    assert totals.fine + totals.breaches >= 300
    assert totals.wrong_objections <= 0.03 * totals.fine
    assert totals.caught >= 0.95 * totals.breaches
