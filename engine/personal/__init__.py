"""What is learnt from one writer. `Profile` is the way in.

`importing` finds texts in files and mailboxes, and hands each over as a `Submission`. The `teacher`
has `prose` strip all that is not the writer's own, and gathers the rest into a `Lesson` for each
language. A lesson asks `novelty` which sentences count, and adds them to the `store`.
"""
