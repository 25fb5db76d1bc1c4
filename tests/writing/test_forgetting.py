from foretype.engine import Profile
from foretype.engine.writing.desk import Desk
from foretype.engine.writing.writing import Writing


def test_undo_brings_a_forgotten_word_back_with_its_counts_in_its_turn():
    profile = Profile()
    profile.learn("We met Quorbel. Ask Quorbel about it. Thank Quorbel, too.", "en")
    before, writing = profile.inventory(), Writing(Desk(personal=True))
    writing.paste("I saw Quorb")
    assert writing.forget() == "Quorbel"
    writing.type("x")
    writing.undo()
    assert "Quorbel" not in profile.words("en")
    writing.undo()
    assert (writing.buffer.text, profile.inventory()) == ("I saw Quorb", before)
    assert writing.offer().suggestions[0].text == "Quorbel"
