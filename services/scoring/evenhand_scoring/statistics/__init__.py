"""Skill and luck (S3, S4). Nothing here runs until somebody asks."""
