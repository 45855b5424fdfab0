"""Qwen2-VL's architecture, processor and special tokens, with tiny random weights. Nothing is downloaded."""

import transformers
from tokenizers.pre_tokenizers import ByteLevel

END = "<|im_end|>"
SPECIAL_TOKENS = [
    *("<|endoftext|>", "<|im_start|>", END, "<|box_start|>", "<|box_end|>"),
    *("<|vision_start|>", "<|vision_end|>", "<|image_pad|>", "<|video_pad|>"),
]
CHAT_TEMPLATE = (
    "{% for message in messages %}<|im_start|>{{ message.role }}\n{% for part in message.content %}"
    "{{ '<|vision_start|><|image_pad|><|vision_end|>' if part.type == 'image' else part.text }}"
    "{% endfor %}<|im_end|>\n{% endfor %}{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)


def save_tiny_qwen(folder, says=""):
    """Random weights write noise, so `says` biases decoding towards a text, one token after another."""
    vocabulary = {token: at for at, token in enumerate([*sorted(ByteLevel.alphabet()), *SPECIAL_TOKENS])}
    tokenizer = transformers.Qwen2Tokenizer(
        vocab=vocabulary, merges=[], eos_token=END, extra_special_tokens=SPECIAL_TOKENS
    )
    transformers.Qwen2VLProcessor(
        transformers.Qwen2VLImageProcessor(), tokenizer, transformers.Qwen2VLVideoProcessor(), CHAT_TEMPLATE
    ).save_pretrained(folder)

    transformers.set_seed(0)
    model = transformers.Qwen2VLForConditionalGeneration(_config(vocabulary))
    model.generation_config.eos_token_id = [vocabulary[END], vocabulary["<|endoftext|>"]]
    if says:
        opening, script = tokenizer.encode("<|im_start|>assistant\n"), tokenizer.encode(says)
        model.generation_config.sequence_bias = [
            [opening + script[: at + 1], 99.0] for at in range(len(script))
        ]
    model.save_pretrained(folder)
    return str(folder)


def _config(vocabulary):
    return transformers.Qwen2VLConfig(
        text_config={
            "vocab_size": len(vocabulary),
            "hidden_size": 32,
            "intermediate_size": 64,
            "num_hidden_layers": 2,
            "num_attention_heads": 2,
            "num_key_value_heads": 1,
            "rope_parameters": {"rope_type": "default", "mrope_section": [2, 3, 3]},
            "bos_token_id": vocabulary["<|endoftext|>"],
            "eos_token_id": vocabulary[END],
        },
        vision_config={"depth": 1, "embed_dim": 16, "hidden_size": 32, "num_heads": 1},
        image_token_id=vocabulary["<|image_pad|>"],
        video_token_id=vocabulary["<|video_pad|>"],
        vision_start_token_id=vocabulary["<|vision_start|>"],
        vision_end_token_id=vocabulary["<|vision_end|>"],
    )
