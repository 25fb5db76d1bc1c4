import shutil
import subprocess
from pathlib import Path

import pytest
from program import FORETYPE

from foretype.engine.writing.desk import Desk
from foretype.engine.writing.writing import Writing

GIT = """
# Please enter the commit message for your changes.
#
# Changes to be committed:
#\tmodified:   src/quota_manager.py
#
# Untracked files:
#\tquota_mess.log
#
# ------------------------ >8 ------------------------
diff --git a/src/quota_manager.py b/src/quota_manager.py
--- a/src/quota_manager.py
+++ b/src/quota_manager.py
@@ -1 +1,2 @@
+class TokenBucketLimiter:
"""
HG = "\n\nHG: Enter commit message.\nHG: branch 'default'\nHG: changed src/quota_manager.py\n"
JJ = "\n\nJJ: This commit contains the following changes:\nJJ:     M src/quota_manager.py\n"
DRAFTS = {
    "COMMIT_EDITMSG": GIT,
    "MERGE_MSG": GIT.replace("\n#", "\n;"),
    "hg-editor-qj3ry21s.commit.hg.txt": HG,
    "editor-wvvRx7.jjdescription": JJ,
}
SENTENCE = "This sentence has a number of words, and goes on for long enough to be wrapped."


def offers(keys, name="COMMIT_EDITMSG"):
    writing = Writing(Desk(), DRAFTS[name], path=Path(name))
    for key in keys:
        writing.type(key)
    return [suggestion.text for suggestion in writing.offer().suggestions]


@pytest.mark.parametrize("name", DRAFTS)
def test_each_programs_file_is_a_message_with_its_own_comments(edit, name):
    Path(name).touch(0o600)
    editor = edit(DRAFTS[name], name=name, rows=40).press("<f4>Fix it")
    assert editor.in_style("comment") == DRAFTS[name].replace("\n", "").replace(
        "#\t", "#" + " " * 7
    ).replace(";\t", ";" + " " * 7)
    assert not editor.editor.writing.private
    assert offers("Fix quota_m", name)[0] == "quota_manager.py"


@pytest.mark.parametrize("mark", ["#", "-", "*", ">", "REM"])
@pytest.mark.parametrize(
    "comments",
    [
        "# Lines starting\n# with '#' will be ignored.\n#\n# On branch main\n",
        "# Please explain this merge.\n#\n# Lines starting with '#' will be ignored.\n",
    ],
    ids=["commit", "merge"],
)
def test_a_mark_that_prose_has_too_begins_comments_if_git_names_it(edit, comments, mark):
    comments = comments.replace("#", mark)
    editor = edit(f"Fix it\n\n+ take '+' for a sign\n\n{comments}", name="COMMIT_EDITMSG")
    assert editor.in_style("comment") == comments.replace("\n", "")


def test_a_list_or_a_quote_in_a_message_without_comments_is_none(edit):
    message = "Fix it\n\n- read '-' as a pipe\n- more\n\n> one\n>\n> two\n"
    assert edit(message, name="COMMIT_EDITMSG").in_style("comment") == ""


@pytest.mark.parametrize(
    ("keys", "first"),
    [
        ("", "Add"),
        ("parser: ", "add"),
        ("Rem", "Remove"),
        ("Add Tok", "TokenBucketLimiter"),
        ("Fix quota_manager.", "quota_manager.py"),
        ("Move src/q", "src/quota_manager.py"),
        ("Fix it\n\nSigned-", "Signed-off-by:"),
        ("Fix it\n\nSigned-off-by: Me\nCo", "Co-authored-by:"),
    ],
)
def test_verbs_names_and_trailers(keys, first):
    assert offers(keys)[0] == first


@pytest.mark.parametrize(
    ("typed", "saved"),
    [
        (f"{SENTENCE}\n\n{SENTENCE}", f"{SENTENCE}\n\n{SENTENCE[:-9]}\nwrapped."),
        (f"Fix\n\n{SENTENCE[:-9]} #12 x", f"Fix\n\n{SENTENCE[:-12]}\nbe #12 x"),
        (f'Fix\n\nFixes: 0123abcd ("{SENTENCE}")', None),
        (f"Fix\n\nCo-authored-by: Pat van Doe <{'pat' * 20}@example.org>", None),
        (f"Fix\n\nFollow-up: {SENTENCE[:-12]}", f"Fix\n\nFollow-up: {SENTENCE[:57]}\nenough to"),
        (f"Fix\n\n```\n{SENTENCE}\n```", None),
    ],
)
def test_only_the_bodys_paragraphs_are_wrapped(edit, typed, saved):
    editor = edit(GIT, name="COMMIT_EDITMSG").press(typed.replace("\n", "<enter>"), slowly=False)
    assert editor.text == f"{saved or typed}|{GIT}"


@pytest.mark.parametrize(
    ("program", "before", "commit", "log"),
    [
        ("git", ["init", "add ."], "commit -v", "log --format=%B"),
        ("hg", ["init", "add"], "commit", "log -T {desc}"),
        ("jj", ["git init"], "describe", "log --no-graph -r @ -T description"),
    ],
)
def test_a_real_commit(start, monkeypatch, program, before, commit, log):
    if not shutil.which(program):
        pytest.skip(f"needs {program}")
    for variable in ("GIT_EDITOR", "HGEDITOR", "JJ_EDITOR"):
        monkeypatch.setenv(variable, str(FORETYPE))
    for variable in ("GIT_AUTHOR_NAME", "GIT_COMMITTER_NAME", "EMAIL", "HGUSER"):
        monkeypatch.setenv(variable, "test@example.org")

    def run(words):
        return subprocess.run([program, *words.split()], capture_output=True, text=True).stdout

    Path("quota_manager.py").write_text("class TokenBucketLimiter: ...\n")
    for words in before:
        run(words)
    terminal = start(*commit.split(), program=program)
    terminal.wait_for("F1 help")
    terminal.press(f"<tab>quota_m<tab><enter><enter>{SENTENCE}<ctrl-d>")
    assert terminal.wait_for_exit() == 0
    assert run(log).strip() == f"Add quota_manager.py\n\n{SENTENCE[:-9]}\nwrapped."


@pytest.mark.parametrize("files", [98, 99, 100, 5000])
def test_only_the_message_is_prose_however_many_files_are_staged(files):
    text = "Fix it\n" + GIT.replace("#\tmodified", "#\tnew file:   a.py\n" * files + "#\tmodified")
    kind = Writing(Desk(), text, path=Path("COMMIT_EDITMSG")).kind
    prose = "".join(text[start:end] for start, end in kind.prose(text, 0, len(text)))
    assert prose.split() == ["Fix", "it"]
