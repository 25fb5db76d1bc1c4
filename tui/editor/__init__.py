"""The editor. A key travels from `keyboard` through `keymap` and `actions` to the `editor`.

text/        the text and the rules for editing it, with no terminal in sight
suggesting/  what is on offer, and the predictors behind it
storage/     files, recovery and privacy
dialogs/     questions, prompts and the help page
screen/      what all of that looks like
"""
