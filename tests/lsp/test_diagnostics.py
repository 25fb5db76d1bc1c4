"""Slips are hints, with fixes."""


def test_slips_are_marked_corrected_and_allowed(client, tmp_path):
    client.initialize()
    note = client.open(tmp_path / "note.md", "😀 I will ‸recieve teh parcel `teh`.\n", "markdown")
    assert note.hints() == ["recieve", "teh"]
    fix, *_ = note.actions(only=["quickfix"]).values()
    assert fix["isPreferred"] and note.actions(only=["source.organizeImports"]) == {}
    (edit,) = fix["edit"]["changes"][note.uri]
    note.replace(*note.span(edit["range"]), edit["newText"])
    assert "I will receive teh" in note.text and note.hints() == ["teh"]
    note.cursor = note.text.index("teh")
    note.choose("Always suggest “teh”")
    assert note.hints() == []
    note.replace(0, 0, "It is definately so. ")
    assert note.hints() == ["definately"]
    note.close()
    assert note.hints() == []


def test_a_long_text_is_checked_where_it_is_written_in(shared):
    note = shared.open("untitled:long", "I will recieve it.\n" + "It is late.\n" * 4000)
    note.type("It is definately so. ")
    while (found := shared.read()["params"]).get("uri") != note.uri:
        pass
    assert [hint["range"]["start"] for hint in found["diagnostics"]] == [
        {"line": 4001, "character": 6}
    ]
