"""Makes the errors of other libraries fit into a message of one line."""


def first_line(error: BaseException) -> str:
    return str(error).strip().partition("\n")[0] or type(error).__name__
