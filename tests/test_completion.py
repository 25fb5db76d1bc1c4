import subprocess

import pytest
from program import output, refusal


def test_bash_completes_commands_options_and_files(tmp_path):
    (tmp_path / "example.txt").touch()
    script = output("completion", "bash")

    def completions(line):
        words = " ".join(f"'{word}'" for word in line.split(" "))
        ask = f"""
            COMP_WORDS=({words}) COMP_CWORD={line.count(" ")}
            $(complete -p foretype | sed 's/.*-F \\([^ ]*\\).*/\\1/')
            echo "${{COMPREPLY[@]}}"
        """
        bash = subprocess.run(
            "bash", input=script + ask, cwd=tmp_path, text=True, stdout=subprocess.PIPE
        )
        return set(bash.stdout.split())

    assert completions("foretype ex") == {"explore", "example.txt"}
    assert completions("foretype --pri") == {"--private"}
    assert completions("foretype --lang ") == {"de", "en"}
    assert completions("foretype --lang de exa") == {"example.txt"}
    assert completions("foretype explore ex") == {"example.txt"}
    assert completions("foretype explore . --ht") == {"--html"}
    assert completions("foretype train . --smoothing kn") == {"kneser-ney"}


@pytest.mark.parametrize("shell", ["zsh", "fish"])
def test_other_shells_get_a_script(shell):
    assert "dictionary" in output("completion", shell)


def test_an_unknown_shell_is_refused():
    assert "bash" in refusal("completion", "cmd")
