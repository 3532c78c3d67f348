"""Sends changing JSON documents to a crowd as server-sent events. It knows nothing about poker."""
