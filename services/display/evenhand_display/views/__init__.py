"""The public documents. Each is made from an event's facts, and only from what their visibility allows."""
