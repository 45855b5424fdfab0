"""The steps of reading a model's reply: `envelope`, `final_answer`, `boxes` and `sense`.

`runs/boxes/outputs.py` puts them in order. Replies may be long and repetitive, so every pattern takes linear time.
"""
