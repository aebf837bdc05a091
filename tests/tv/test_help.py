from game.engine.rules import Guessing, Rules
from game.tv.scenes.overlays.help import HelpScene


def read(tv, rules):
    tv.ui.stack.push(HelpScene(tv.ui, rules))
    tv.wait()
    text = tv.text
    assert min(line.size for line in tv.app.controls.canvas.written) >= tv.app.layout.length(32)
    tv.tap("done")
    assert not isinstance(tv.scene, HelpScene)
    return text


def test_the_page_of_rules_follows_the_rules_in_hand(open_tv):
    tv = open_tv()
    box = read(tv, Rules())
    assert all(words in box for words in ("In turn", "second cue", "Most points", "giver gets"))
    coop = read(tv, Rules(coop=True, cues=1, guessing=Guessing.AT_ONCE))
    assert "at once" in coop and "best guesser" in coop
    assert not any(words in coop for words in ("In turn", "second cue", "Most points"))


def test_the_longest_rules_fit_the_page_in_both_languages(open_tv):
    tv, rules = open_tv(), Rules(themes=True, doubles=True, long_cues=True)
    assert "stake a double" in read(tv, rules)
    tv.ui.next_language()
    assert "nhân đôi" in read(tv, rules)
