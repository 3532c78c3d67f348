"""Pure answers: what each kind of caller may know of a session."""
