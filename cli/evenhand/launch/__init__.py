"""The ways to start Evenhand: in one process, as processes on one machine, or one service at a time."""
