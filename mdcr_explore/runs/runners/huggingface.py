"""Hugging Face models in this process: vision-language models and zero-shot detectors."""

import json
import random
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from mdcr_explore.corpus.box import IMAGE_HEIGHT, IMAGE_WIDTH
from mdcr_explore.errors import MdcrError
from mdcr_explore.runs.boxes.claims import Content, Syntax
from mdcr_explore.runs.boxes.conventions import PixelBudget
from mdcr_explore.runs.quoting import excerpt
from mdcr_explore.runs.runners.extras import missing_extra, require
from mdcr_explore.runs.runners.parameters import GREEDY, Sampling
from mdcr_explore.runs.runners.protocol import GENERATOR_OPTIONS, Ask, Profile, Question, Reply

DETECTOR_THRESHOLD = 0.1
DETECTIONS_KEPT = 50


class LocalModel:
    """A local model. Only its configuration is read at first, and its weights are loaded when there is a question."""

    def __init__(
        self, model: str, *, device: str, max_tokens: int, budget: PixelBudget, sampling: Sampling = GREEDY
    ) -> None:
        require("models", "torch", "transformers")
        import transformers
        from transformers.models.auto import modeling_auto as kinds

        self._id, self._device, self._max_tokens, self._budget = model, device, max_tokens, budget
        self._sampling = sampling
        advice = " MODEL is random, resolver, a Hugging Face id or folder, or a name served at --endpoint."
        with self._explained("cannot be loaded", advice):
            self._config = transformers.AutoConfig.from_pretrained(model, trust_remote_code=False)
        kind = self._config.model_type
        self._is_detector: bool = kind in kinds.MODEL_FOR_ZERO_SHOT_OBJECT_DETECTION_MAPPING_NAMES
        if not self._is_detector and kind not in kinds.MODEL_FOR_IMAGE_TEXT_TO_TEXT_MAPPING_NAMES:
            raise MdcrError(f"{model} ({kind}) is neither a vision-language model nor a zero-shot detector.")
        self.profile = Profile(
            model, sees_images=True, threshold=0.0, is_slow=True, options=GENERATOR_OPTIONS | {"device"}
        )
        if self._is_detector:
            self.profile = replace(
                self.profile,
                convention="xyxy",
                read=read_detections,
                threshold=DETECTOR_THRESHOLD,
                options=frozenset({"labelled", "threshold", "device"}),
                query=self._query,
            )
        self._processor: Any = None
        self._network: Any = None

    @contextmanager
    def connected(self) -> Iterator[Ask]:
        import torch
        import transformers

        loader = "AutoModelForZeroShotObjectDetection" if self._is_detector else "AutoModelForImageTextToText"
        with self._explained("cannot be loaded"):
            best = torch.accelerator.current_accelerator() if torch.accelerator.is_available() else "cpu"
            device = torch.device(best if self._device == "auto" else self._device)
            precision = torch.float32 if device.type == "cpu" or self._is_detector else "auto"
            self._processor = transformers.AutoProcessor.from_pretrained(self._id, trust_remote_code=False)
            if self._config.model_type in ("qwen2_vl", "qwen2_5_vl"):
                # Given to the whole processor, these would be passed on at each call, which is deprecated.
                self._processor.image_processor = transformers.AutoImageProcessor.from_pretrained(
                    self._id,
                    trust_remote_code=False,
                    min_pixels=self._budget.least,
                    max_pixels=self._budget.most,
                )
            network = getattr(transformers, loader).from_pretrained(
                self._id, dtype=precision, trust_remote_code=False
            )
            self._network = network.to(device).eval()
        yield self._ask

    def _ask(self, question: Question, _stop: threading.Event) -> Reply:
        import torch

        with self._explained(f"failed on {question.name}"), torch.no_grad():
            return Reply(self._detect(question)) if self._is_detector else self._generate(question)

    def _query(self, phrase: str) -> str:
        return f"{phrase.lower()}." if "dino" in self._config.model_type else phrase

    def _detect(self, question: Question) -> str:
        # OWL models read 16 tokens at most; Grounding DINO wants lower case and a full stop.
        query = self._query(question.phrase)
        length = getattr(getattr(self._config, "text_config", None), "max_position_embeddings", None)
        inputs = self._processor(
            images=question.shown_image.opened(),
            text=query if "dino" in self._config.model_type else [[query]],
            return_tensors="pt",
            truncation=True,
            max_length=length,
        )
        outputs = self._network(**inputs.to(self._network.device))
        [found] = self._processor.post_process_grounded_object_detection(
            outputs, threshold=0.0, target_sizes=[(IMAGE_HEIGHT, IMAGE_WIDTH)]
        )
        top = found["scores"].argsort(descending=True)[:DETECTIONS_KEPT]
        boxes = [[round(value, 2) for value in box] for box in found["boxes"][top].tolist()]
        return json.dumps({"boxes": boxes, "scores": [round(s, 6) for s in found["scores"][top].tolist()]})

    def _generate(self, question: Question) -> Reply:
        images = [question.image.opened()] if question.image else []
        if getattr(self._processor, "chat_template", None):
            system = [{"role": "system", "content": [{"type": "text", "text": question.system}]}]
            content = [
                *({"type": "image", "image": image} for image in images),
                {"type": "text", "text": question.user},
            ]
            messages = [*(system if question.system else []), {"role": "user", "content": content}]
            inputs = self._processor.apply_chat_template(
                messages, add_generation_prompt=True, tokenize=True, return_dict=True, return_tensors="pt"
            )
        else:
            text = f"{question.system}\n{question.user}".strip()
            inputs = self._processor(images=images or None, text=[text], return_tensors="pt")
        inputs = inputs.to(self._network.device, dtype=self._network.dtype)
        [tokens] = self._network.generate(
            **inputs, max_new_tokens=self._max_tokens, **self._decoding(question)
        )
        start = 1 if self._config.is_encoder_decoder else inputs["input_ids"].shape[1]
        return self._reply_of(tokens[start:].tolist())

    def _decoding(self, question: Question) -> dict[str, Any]:
        """Returns the sampling options. Each target has its own seed, so `--limit` and resuming change no reply."""
        import torch

        temperature, seed = self._sampling.temperature, self._sampling.seed
        if seed is not None:
            torch.manual_seed(random.Random(f"{seed}/{question.name}").getrandbits(63))
        if not temperature:
            return {"do_sample": False}
        # Qwen2-VL's own configuration has top_k 1, under which no temperature has any effect.
        return {"do_sample": True, "temperature": temperature, "top_k": 0, "top_p": 1.0}

    def _reply_of(self, tokens: list[int]) -> Reply:
        rules = self._network.generation_config
        closing = rules.eos_token_id if isinstance(rules.eos_token_id, list) else [rules.eos_token_id]
        is_closed = tokens[-1] in closing
        # Some models, such as Florence-2, are made to write their closing token when they reach the limit.
        was_forced = rules.forced_eos_token_id is not None and len(tokens) >= self._max_tokens
        # Box and location tokens are special tokens, so only the closing one is dropped.
        text = self._processor.decode(tokens[:-1] if is_closed else tokens, skip_special_tokens=False)
        return Reply(str(text).strip(), is_cut_short=was_forced or not is_closed)

    @contextmanager
    def _explained(self, what: str, advice: str = "") -> Iterator[None]:
        """Turns any of the libraries' many kinds of error into an `MdcrError` that names the model."""
        try:
            yield
        except MdcrError:
            raise
        except ImportError as error:
            raise missing_extra("models", f"a library ({_first_line(error)})") from error
        except Exception as error:
            raise MdcrError(f"{self._id} {what}: {_first_line(error)}.{advice}") from error


def read_detections(reply: str) -> Content:
    found = json.loads(reply)
    return Content(Syntax.CORNER_COLUMNS, found["boxes"], found["scores"])


def _first_line(error: Exception) -> str:
    return excerpt(str(error).strip().partition("\n")[0] or type(error).__name__, 300).rstrip(".")
