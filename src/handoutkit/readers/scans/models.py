"""The two models in rapidocr's package: one finds lines of text, and one reads them.

They are run directly, since rapidocr's own code would download a model that it misses.
"""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import cv2
import numpy as np
import onnxruntime

from handoutkit.readers.scans.pixels import Pixels, mask_of, resized

_FINDER, _READER = "PP-OCRv6_det_small.onnx", "PP-OCRv6_rec_small.onnx"
_FINDING_SIDE = 1440  # pixels. With fewer, small print is missed
_FINDING_STEP = 32  # pixels, of which each side must be a multiple
_LIKELY_TEXT = 0.3
_READING_HEIGHT = 48  # pixels
_READING_WIDTHS = (96, 4000)  # pixels
_ONLY_FATAL = 4  # onnxruntime's level of logging


class Letter(NamedTuple):
    text: str
    x: float  # pixels, near its centre
    confidence: float


def cores_of_lines(grey: Pixels) -> Pixels:
    """A mask with a band through the middle of each line of text."""
    height, width = grey.shape
    scale = _FINDING_SIDE / max(height, width) / _FINDING_STEP
    across, down = (max(1, round(side * scale)) * _FINDING_STEP for side in (width, height))
    likelihood = _run(_FINDER, resized(grey, across, down))[0]
    return mask_of(cv2.resize(likelihood, (width, height)) > _LIKELY_TEXT)


def letters_in(strip: Pixels) -> list[Letter]:
    """Reads one line, with its spaces."""
    height, width = strip.shape
    least, most = _READING_WIDTHS
    across = min(most, max(1, round(width * _READING_HEIGHT / height)))
    fitted = resized(strip, across, _READING_HEIGHT)
    padded = np.pad(fitted, ((0, 0), (0, max(0, least - across))), constant_values=255)
    chances = _run(_READER, padded)
    step = padded.shape[1] / len(chances) * width / across
    best = chances.argmax(axis=1)
    starts = np.flatnonzero(np.diff(best, prepend=-1))  # a letter may last for several steps
    return [
        Letter(
            _alphabet()[best[start]], (start + end) / 2 * step, float(chances[start:end, best[start]].max())
        )
        for start, end in zip(starts.tolist(), [*starts[1:].tolist(), len(best)], strict=True)
        if best[start]
    ]


def _run(model: str, grey: Pixels) -> Pixels:
    batch = np.repeat(grey[None, None].astype(np.float32) / 127.5 - 1, 3, axis=1)
    return np.asarray(_session(model).run(None, {"x": batch})[0][0])


@cache
def _alphabet() -> list[str]:
    return ["", *_session(_READER).get_modelmeta().custom_metadata_map["character"].splitlines(), " "]


@cache
def _session(model: str) -> onnxruntime.InferenceSession:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.log_severity_level = _ONLY_FATAL
    options.enable_cpu_mem_arena = False  # it would keep the most that any page has needed
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # other files may be at work
    path = files("rapidocr") / "models" / model
    return onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])
