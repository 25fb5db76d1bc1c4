from pathlib import Path

import pytest


@pytest.mark.parametrize("slowly", [True, False])
@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("hel<tab>", "help |"),
        ("hel<f2>", "helpful |"),
        ("hel<alt-3>", "hello |"),
        ("hel<shift-tab><tab>", "helpful |"),
        ("hel<ctrl-n><ctrl-n><tab>", "hello |"),
        ("hel<ctrl-p><tab>", "hello |"),
        ("goo<f3>", "goo|"),
        ("<ctrl-l>Das warme ess<tab>", "Das warme Essen |"),
        ("Tha<tab>, Bob", "Thanks, Bob|"),
        ("Tha<tab>,Bob", "Thanks,Bob|"),
        ("(goo<tab>)!", "(good)!|"),
        ("goo<tab>? goo<tab>; so", "good? good; so|"),
        ("goo<tab>... so", "good... so|"),
        ("goo<tab>: a", "good: a|"),
        ("Upd<tab> .gitignore", "Update .gitignore|"),
        ("goo<tab> - yes", "good - yes|"),
        ("Upd<tab>.md", "Update.md|"),
        ("goo<tab>.We", "good.We|"),
        ("goo<tab>'s friends' house", "good's friends' house|"),
        ("goo<tab>' names", "good' names|"),
        ("goo<tab>-day goo<tab>/bad", "good-day good/bad|"),
        ("<ctrl-l>Gart<tab>*innen und *so*", "Garten*innen und *so*|"),
        ("goo<tab>_old_name", "good_old_name|"),
        ("goo<tab>_very nice_", "good _very nice_|"),
        (
            "goo<tab>_one, which is called by the name new_",
            "good_one, which is called by the name new_|",
        ),
        ("goo<tab>->next", "good->next|"),
        ("**very goo<tab>**, goo<tab>**day**", "**very good**, good **day**|"),
        ("_see you goo<tab>_ ~~goo<tab>~~", "_see you good_ ~~good~~|"),
        ("<ctrl-l>«Hal<tab>» »Hal<tab>« Hal<tab>»", "«Hallo» »Hallo« Hallo »|"),
        ("she sa<tab>'hello'", "she said 'hello'|"),
        ("she sa<tab>'s'", "she said 's'|"),
        ("she sa<tab>'helo<backspace>lo, don't goo<tab>'.", "she said 'hello, don't good'.|"),
        ("she sa<tab>'hi'<ctrl-z><ctrl-y>", "she said 'hi'|"),
        ("goo<tab>*very*", "good *very*|"),
        ("goo<tab>#12", "good #12|"),
        ("goo<tab>:Please", "good:Please|"),
        ("goo<tab>.<tab>", "good. the |"),
        ("Yes,<tab><f2>", "Yes, the to |"),
        ("(yes)<tab><ctrl-z>", "(yes)|"),
        ("`goo<tab>` goo<tab>`", "`good` good `|"),
        ("tha<tab>:)", "that :)|"),
        ("tha<tab>;-)", "that ;-)|"),
        ("goo<tab> day", "good day|"),
        ("goo<tab>  day", "good  day|"),
        ("goo<tab><enter>", "good\n|"),
        ("a goo day<ctrl-left><left><tab>", "a good |day"),
        ("a goo day<ctrl-left><left><tab> ", "a good |day"),
        ("a goo day<ctrl-left><left><tab>,", "a good,| day"),
        ("goo.<left><tab>", "good|."),
        ("<ctrl-l>Gart<tab><backspace>zaun", "Gartenzaun|"),
        ("<ctrl-l>„Hal<tab>“", "„Hallo“|"),
        ("he sa<tab>“", "he said “|"),
        ('he sa<tab>"goo<tab>" sa<tab>"', 'he said "good" said "|'),
        ("he's sa<tab>'it's goo<tab>'", "he's said 'it's good'|"),
        ("teh 2 hel3 , a .b ", "teh 2 hel3 , a .b |"),
        ("goo<tab>x<backspace>,", "good,|"),
        ("help<tab>", "help |"),
        ("helpf<tab>", "helpful |"),
        ("hel<ctrl-n>p<tab>", "helpful |"),
        ("hel<escape><tab>", "hel\t|"),
        ("xyz<tab><tab>", "xyz\t\t|"),
        ("hel<f4><tab>", "hel\t|"),
        ("hel<f4><f4><tab>", "help |"),
        ("hel<ctrl-t>", "hel\t|"),
    ],
)
def test_keys(edit, keys, text, slowly):
    assert edit().press(keys, slowly).text == text


def test_escape_hides_until_the_next_word(edit):
    editor = edit().press("h<escape>").press("e")
    assert editor.lines[0] == "he"
    assert editor.press(" g").lines[0] == "he good"
    assert editor.press("<escape>").press("<tab>").text == "he g\t|"


def test_automatic_spaces_are_not_saved_at_a_line_end_but_typed_ones_are(edit):
    editor = edit("\n-- \n").press("goo<tab><ctrl-end>hel<tab><ctrl-s>")
    assert Path("note.txt").read_text() == "good\n-- \nhelp"
    assert "*" not in editor.lines[-1]
    editor.press("me <ctrl-s>")
    assert Path("note.txt").read_text() == "good\n-- \nhelp me "


def test_the_automatic_space_can_be_turned_off(edit, configure):
    configure("automatic_space = false")
    assert edit().press("goo<tab>s").text == "goods|"
    assert edit().press("hel<tab><tab>").text == "help the|"


def test_forgetting_takes_the_highlighted_word(edit, profile):
    editor = edit().press("hel<ctrl-n><f8>")
    assert profile.forgotten == ["helpful"]
    assert editor.lines[0] == "help  F2 hello"
    assert "Forgot helpful. Ctrl-Z brings it back" in editor
