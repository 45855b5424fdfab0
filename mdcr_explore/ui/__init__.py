"""Streamlit widgets, and the HTTP routes behind the viewer."""
