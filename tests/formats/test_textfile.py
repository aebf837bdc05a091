import os

import pytest

from game.formats.textfile import parse_json, parse_toml
from game.storage.reading import MOST_BYTES, read_text
from game.words.i18n.notices import Notice
from tests.samples.spoiling import AS_SAVED

TEXT = '{\n"tên": "Bà Ngoại 🌈"\n}\n'
needs_fifo = pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="no named pipes here")


def refusal(function, *arguments, **options):
    with pytest.raises(Notice) as caught:
        function(*arguments, **options)
    return caught.value


@pytest.mark.parametrize("way", AS_SAVED)
def test_text_is_the_same_however_it_was_saved(tmp_path, way):
    (file := tmp_path / "file").write_bytes(AS_SAVED[way](TEXT))
    assert read_text(file) == TEXT


def test_another_code_page_is_refused_with_the_line_and_the_cure(tmp_path):
    (file := tmp_path / "file").write_bytes("a\nZoë".encode("cp1252"))
    sentence = refusal(read_text, file).sentence("en")
    assert sentence == "line 2 is not Unicode text, so save the file as UTF-8."


def test_one_megabyte_is_the_limit(tmp_path):
    (file := tmp_path / "file").write_bytes(b" " * MOST_BYTES)
    assert len(read_text(file)) == MOST_BYTES
    file.write_bytes(b" " * (MOST_BYTES + 1))
    assert refusal(read_text, file).code == "too_big"


def test_folders_and_missing_files_are_named_as_such(tmp_path):
    assert refusal(read_text, tmp_path).code == "is_a_folder"
    assert refusal(read_text, tmp_path / "none").code == "missing"


@needs_fifo
def test_a_pipe_that_nobody_writes_to_is_not_waited_for(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    assert refusal(read_text, pipe).code == "not_a_file"
    assert read_text(pipe, streams=True) == ""


@pytest.mark.parametrize("depth", [40, 100_000])
def test_absurd_nesting_is_refused(depth):
    assert refusal(parse_json, "[" * depth + "]" * depth).code == "too_deep"
    assert refusal(parse_json, '{"a":' * depth + "1" + "}" * depth).code == "too_deep"
    assert refusal(parse_toml, "a = " + "[" * depth + "]" * depth).code == "too_deep"
    assert refusal(parse_toml, "a." * depth + "a = 1").code == "too_deep"


def test_a_row_of_dots_in_a_comment_is_not_nesting():
    assert parse_toml("a = 1  # " + "." * 300) == {"a": 1}


def test_a_huge_number_is_refused():
    assert refusal(parse_toml, "a = " + "9" * 5000).code == "huge_number"


def test_a_syntax_error_gives_its_line():
    assert refusal(parse_json, '{\n"a": 1\n"b": 2}').details["line"] == 3
    assert refusal(parse_toml, "a = 1\nb yes\n").details["line"] == 2
