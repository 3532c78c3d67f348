"""Play on phones (E): the server is dealer and recorder, and each seat sends its own actions."""
