"""Reads files of box predictions into claims."""
