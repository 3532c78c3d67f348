"""What every event has, whatever its format: details, staff, entries and an audit trail."""
