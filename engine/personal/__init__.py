"""What is learnt from one writer. `Profile` is the way in.

A text passes through `prose`, which leaves the writer's own words, and `lesson`, which counts them
into the `store`. `importing` finds the texts in files and mailboxes.
"""
