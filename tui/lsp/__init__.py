"""The language server: messages in, replies out. The rules of writing are in `engine.writing`.

wire.py         messages on standard input and output
dispatcher.py   their order, cancelling and errors, from `initialize` to `exit`
server.py       what each method does
documents.py    the open documents; lines.py finds positions in them
completing.py   offers, as a list and as ghost text
diagnostics.py  slips, and their fixes
actions.py      commands, and the code actions that lead to them
"""
