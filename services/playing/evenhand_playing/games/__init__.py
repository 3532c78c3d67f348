"""The games themselves: a journal each, whose clocks one replica keeps."""
