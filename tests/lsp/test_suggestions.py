"""The list and the ghost text."""

import pytest

NOTE = "untitled:note"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32"])
def test_positions_are_right_in_each_encoding_and_with_each_line_end(client, encoding):
    assert client.initialize(encoding=encoding)["positionEncoding"] == encoding
    for newline in ("\n", "\r\n", "\r"):
        note = client.open(NOTE, f"Größe 😀\u2028{newline}{newline}‸{newline}Bye")
        note.type("😀 Thank you very mx")
        note.replace(note.cursor - 1, note.cursor, "")
        ghost = note.ghosts()[0]
        assert ghost["insertText"].startswith("much")
        assert ghost["range"] == note.range(note.cursor - 1, note.cursor)
        note.accept("much")
        assert note.text.endswith(f"{newline}😀 Thank you very much{newline}Bye")


def test_the_list_keeps_our_order_and_is_asked_for_again_after_each_letter(shared):
    note = shared.open(NOTE, "Thank you very ")
    found = shared.result("textDocument/completion", **note.here)
    assert found["isIncomplete"] and len(found["items"]) == 3
    assert found["items"][0]["label"] == "much"
    assert sorted(found["items"], key=lambda item: item["sortText"]) == found["items"]


def test_a_correction_is_listed_but_is_no_ghost_text(shared):
    note = shared.open(NOTE, "I will recie")
    assert {item["label"]: item["filterText"] for item in note.items()}["receive"] == "recie"
    assert all(ghost["insertText"].startswith("recie") for ghost in note.ghosts())


def test_after_accepting_comes_the_next_word_with_its_space(shared):
    note = shared.open(NOTE, "Thank you very m")
    note.accept("much")
    assert note.ghosts()[0]["insertText"].startswith(" for")
    note.accept("for")
    note.type(" ")
    note.accept("your")
    note.type(",")
    note.accept(word := note.labels()[0])
    assert note.text == f"Thank you very much for your, {word}"


def test_a_word_that_lacked_one_letter_is_accepted_once_the_editor_says_so(shared):
    note = shared.open(NOTE, "Thank you very muc")
    command = note.ghosts()[0]["command"]
    note.type("h")
    assert "for" not in note.labels()
    shared.execute(command["command"], *command["arguments"])
    assert "for" in note.labels()


def test_ghost_text_has_the_phrase_which_can_be_taken_word_by_word(shared):
    note = shared.open(NOTE, "Please let me know if you have ")
    assert note.ghosts()[0]["insertText"].startswith("any questions")
    note.paste("any")
    assert note.ghosts()[0]["insertText"].startswith(" questions")


def test_ghost_text_within_a_line_covers_nothing(shared):
    note = shared.open(NOTE, "Thank you very mu‸ for it.")
    ghost = note.ghosts()[0]
    assert (ghost["insertText"], note.span(ghost["range"])) == ("ch", (17, 17))


def test_each_document_has_its_own_language_and_words(shared):
    english = shared.open("untitled:en", "We met Quorbel. Thank you very ")
    german = shared.open("untitled:de", "Wir trafen Quastlinger. Mit freundlichen ")
    assert (english.labels()[0], german.labels()[0]) == ("much", "Grüßen")
    for number in range(4):  # so many that the first two have to read their text again
        shared.open(f"untitled:{number}", "We met Quillfeather. Thank ").labels()
    for note in (english, german):
        note.type("Qu")
    assert "Quorbel" in english.labels() and "Quastlinger" not in english.labels()
    assert "Quastlinger" in german.labels() and "Quorbel" not in german.labels()


def test_a_language_is_pinned_and_set_free(shared):
    note = shared.open(NOTE, "Thank you very ")
    assert note.actions(triggerKind=2) == {}
    note.choose("Suggest only Deutsch")
    assert "much" not in note.labels()
    note.choose("Follow the text's language")
    assert "much" in note.labels()


@pytest.mark.parametrize(
    ("name", "language_id", "text", "is_prose"),
    [
        ("a.py", "python", "thanks = very ", False),
        ("a.py", "python", "x = 1  # Thank you very ", True),
        ("a.py", "plaintext", "thanks = very ", False),
        ("a.rs", "rust", "let much = very ", False),
        ("a.rs", "rust", "let a = 1; // Thank you very ", True),
        ("a.xyz", "unheard-of", "Thank you very ", False),
        ("a.md", "markdown", "```\nThank you very ", False),
        ("a", "latex", r"\emph{Thank you very ", True),
        ("COMMIT_EDITMSG", "gitcommit", "Fix it\n\nThank you very ‸\n# On branch main\n", True),
    ],
)
def test_only_prose_gets_suggestions(shared, tmp_path, name, language_id, text, is_prose):
    note = shared.open(tmp_path / name, text, language_id)
    assert note.labels()[:1] == ["much"] * is_prose
    assert bool(note.ghosts()) == is_prose


def test_the_settings_count_and_the_editors_options_outrank_them(client, write_settings):
    write_settings('suggestions = 2\n[shortcuts]\nmfg = "Grüße für 5 $\\nTom"')
    snippets = {"completion": {"completionItem": {"snippetSupport": True}}}
    client.initialize({"language": "de", "suggestions": 5, "colour": 1}, textDocument=snippets)
    labels = client.open(NOTE, "Thank you very ").labels()
    assert len(labels) == 5 and "much" not in labels
    item = client.open(NOTE, "Danke.\r\n\r\nmfg").items()[0]
    assert (item["label"], item["filterText"]) == ("Grüße für 5 $ Tom", "mfg")
    assert (item["textEdit"]["newText"], item["insertTextFormat"]) == ("Grüße für 5 \\$\r\nTom", 2)
    assert client.messages == ["foretype: no option colour: there are language and suggestions"]
