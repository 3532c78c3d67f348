"""Join codes and device passes."""
