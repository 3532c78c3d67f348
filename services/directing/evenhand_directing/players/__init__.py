"""What players have of an event: their links, the door, their page, and a director who plays."""
