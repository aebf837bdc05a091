"""Record the host's lines with a synthetic voice: `python -m tools.make.voice en`.

It needs the extra `voice`, and fetches its two models from Hugging Face. A line is kept only once a
speech recogniser hears exactly its words. Lines whose text has not changed are left alone.
"""

import argparse
import json
import re
from collections.abc import Callable
from pathlib import Path

import numpy as np
import soundfile
from huggingface_hub import hf_hub_download
from piper import PiperVoice, SynthesisConfig
from scipy.signal import resample_poly
from transformers import pipeline

from game.words.host import VOICES, every_line
from game.words.i18n.locale import languages
from tools.make.sounds import RATE, Signal, at_loudness, eased

DEFAULT_VOICES = {"en": "en_GB-cori-high"}
RECOGNISER, RECOGNISER_RATE = "openai/whisper-base", 16000
LOUDNESS = -17  # dB: above the frequent effects, and below the fanfares
COMPRESSION = 0.85  # of Ogg Vorbis, from 0 to 1
# A line that is not understood is said again, each time differently and a little more slowly.
SLOWNESS_OF_TAKES = (1.1, 1.15, 1.2, 1.25, 1.3, 1.3, 1.3, 1.3)
_SILENCE = 0.01  # as a share of the peak
_PAUSE_SECONDS = 0.15  # between sentences


def load_voice(name: str) -> PiperVoice:
    """A name such as en_GB-cori-high is one of Piper's voices. Anything else is a model's path."""
    if Path(name).is_file():
        return PiperVoice.load(name)
    locale, speaker, quality = name.split("-")
    path = f"{locale.partition('_')[0]}/{locale}/{speaker}/{quality}/{name}.onnx"
    model, config = (hf_hub_download("rhasspy/piper-voices", path + end) for end in ("", ".json"))
    return PiperVoice.load(model, config)


def speak(voice: PiperVoice, text: str, slowness: float) -> Signal:
    rate = voice.config.sample_rate
    pause = np.zeros(round(_PAUSE_SECONDS * rate))
    sentences = voice.synthesize(text, SynthesisConfig(length_scale=slowness))
    spoken = np.concatenate([part for one in sentences for part in (one.audio_float_array, pause)])
    signal = resample_poly(spoken, RATE, rate)
    audible = np.flatnonzero(np.abs(signal) > np.abs(signal).max() * _SILENCE)
    return at_loudness(eased(signal[audible[0] : audible[-1] + 1], 0.003, 0.015), LOUDNESS)


def load_recogniser(language: str) -> Callable[[Path], str]:
    recognise = pipeline("automatic-speech-recognition", RECOGNISER)

    def hear(file: Path) -> str:
        signal = np.pad(resample_poly(soundfile.read(file)[0], RECOGNISER_RATE, RATE), 4000)
        options = {"language": language, "num_beams": 1, "max_length": 48}
        return str(recognise(signal.astype(np.float32), generate_kwargs=options)["text"]).strip()

    return hear


def pronounced(voice: PiperVoice, text: str) -> str:
    """Its sounds alone, since no listener can tell "Flower" from "flour"."""
    words = " ".join(re.findall(r"[\w']+", text.casefold()))
    return re.sub(r"[\Wˈˌ]", "", "".join(map("".join, voice.phonemize(words))))


def record(text: str, file: Path, voice: PiperVoice, hear: Callable[[Path], str]) -> bool:
    for slowness in SLOWNESS_OF_TAKES:
        soundfile.write(file, speak(voice, text, slowness), RATE, compression_level=COMPRESSION)
        if pronounced(voice, heard := hear(file)) == pronounced(voice, text):
            return True
        print(f"{file.name}: heard {heard!r} for {text!r}", flush=True)
    file.unlink()
    return False


def main() -> None:
    parser = argparse.ArgumentParser(description="Record the host's lines in one language.")
    parser.add_argument("language", choices=languages())
    parser.add_argument("--voice", help="a Piper voice's name, or the path of its .onnx file")
    arguments = parser.parse_args()
    language = arguments.language
    if not (name := arguments.voice or DEFAULT_VOICES.get(language)):
        parser.error(f"name a voice for {language} with --voice")
    voice, hear = load_voice(name), load_recogniser(language)

    index = VOICES / language / "lines.json"  # the text that each recording says
    index.parent.mkdir(parents=True, exist_ok=True)
    wanted = {line.recording(language): line.text(language) for line in every_line()}
    before = json.loads(index.read_bytes()) if index.exists() else {}
    done = {
        file.name: text
        for file, text in wanted.items()
        if file.exists() and before.get(file.name) == text
    }
    try:
        for file, text in wanted.items():
            if file.name not in done and record(text, file, voice, hear):
                done[file.name] = text
    finally:
        listed = json.dumps(done, ensure_ascii=False, indent=0, sort_keys=True)
        index.write_text(listed + "\n", "utf-8")
    for file in set(index.parent.glob("*.ogg")) - set(wanted):
        file.unlink()
    print(f"{len(done)} of {len(wanted)} lines are recorded and understood.")
    if len(done) < len(wanted):
        raise SystemExit("Reword the others, or run this again.")


if __name__ == "__main__":
    main()
