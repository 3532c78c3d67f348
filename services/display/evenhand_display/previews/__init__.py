"""What a chat shows for a pasted address. It is made from public documents alone, so it can tell no more."""
