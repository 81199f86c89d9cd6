"""Turning letters into text, HTML, pictures and files."""
