"""Pure decisions: given the session and a request, the records to append, or a refusal."""
