"""The PDFs. Each is drawn from plain values that the handler has gathered, in a process of its own."""
