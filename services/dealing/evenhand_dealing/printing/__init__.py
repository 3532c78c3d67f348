"""The PDFs. Each is drawn from plain values that the handler has gathered, off the event loop."""
