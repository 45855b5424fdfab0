"""The HTTP routes through which the viewer and the cards reach the workspace, with no Streamlit rerun."""
