import re
from pathlib import Path

from prompt_toolkit.application import create_app_session
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from foretype.engine import Predictor
from foretype.tui.completer import ForetypeCompleter

EXAMPLES = re.findall(
    r"```python\n(.*?)```", (Path(__file__).parents[1] / "docs/library.md").read_text("utf-8"), re.S
)


def completions(completer, before, after=""):
    found = completer.get_completions(Document(before + after, len(before)), CompleteEvent())
    return [(completion.text, completion.start_position) for completion in found]


def test_completions_replace_the_word_begun():
    assert ("Grüßen", -4) in completions(ForetypeCompleter("de"), "Mit freundlichen grue")


def test_it_takes_a_predictor_and_a_number():
    completer = ForetypeCompleter(Predictor.load("en"), k=5)
    assert len(completions(completer, "Thanks for the ")) == 5
    assert completions(completer, "won", "derful") == []


def test_the_documented_prompt_completes_with_tab():
    (example,) = [code for code in EXAMPLES if "ForetypeCompleter" in code]
    names = {}
    output = DummyOutput()
    with create_pipe_input() as keys, create_app_session(keys, output) as session:

        def answer_the_screen():  # a key that comes before the completions would cancel them
            buffer = session.app and session.app.current_buffer
            if buffer and buffer.complete_state and buffer.complete_state.completions:
                output.flush = lambda: None
                keys.send_text("\t\r")

        output.flush = answer_the_screen
        keys.send_text("Thank you very mu")
        exec(example, names)
    assert names["answer"] == "Thank you very much"


def test_the_other_documented_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("notes").mkdir()
    Path("notes/a.txt").write_text("The cat sleeps. The cat eats. The dog barks.")
    examples = [code for code in EXAMPLES if "ForetypeCompleter" not in code]
    assert examples
    for example in examples:
        exec(example, {})
