"""The least that a Streamlit app can be, with a button to rerun it."""

import time

import streamlit as st

st.write(st.button("Rerun"), time.time_ns())
