"""Synthesise the effects and the music into assets/sounds/: `python -m tools.make.sounds`.

Everything is in C major, so effects that overlap each other or the tune still agree. The noise is
seeded, so every run writes the same files.
"""

import argparse
import wave
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "sounds"
RATE = 22050
HIGHEST_PARTIAL = 9000  # Hz; anything near half the rate would fold back out of tune
PEAK_LIMIT = 0.8
LOUDNESS_WINDOW = 0.2  # seconds, about how long the ear takes to judge a level

Signal = NDArray[np.float64]
Event = tuple[float, Signal]  # start in seconds, and what sounds then
Partial = tuple[float, float, float]  # frequency ratio, level, share of the note's ring time
Instrument = Callable[[str], Signal]

# Building blocks


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def hertz(note: str) -> float:
    """The frequency of a note such as "C4", "F#5" or "Bb3"."""
    semitone = "C.D.EF.G.A.B".index(note[0]) + note.count("#") - note.count("b")
    return 440 * 2 ** ((semitone - 9) / 12 + int(note[-1]) - 4)


def eased(signal: Signal, attack: float, release: float) -> Signal:
    """Fade both ends to zero, as a sudden edge is heard as a click."""
    result = signal.copy()
    rise, fall = samples(attack), samples(release)
    result[:rise] *= np.sin(np.linspace(0, np.pi / 2, rise)) ** 2
    result[len(result) - fall :] *= np.cos(np.linspace(0, np.pi / 2, fall)) ** 2
    return result


def overlay(*events: Event) -> Signal:
    result = np.zeros(max(samples(start) + len(signal) for start, signal in events))
    for start, signal in events:
        result[samples(start) : samples(start) + len(signal)] += signal
    return result


def frequencies(length: int) -> Signal:
    return np.asarray(np.fft.rfftfreq(length, 1 / RATE), dtype=np.float64)


def noise(seconds: float, centre: float, octaves: float, seed: int) -> Signal:
    """A band of noise with an RMS of 1."""
    # NumPy promises that RandomState, unlike Generator, gives the same numbers in every release.
    white = np.random.RandomState(seed).standard_normal(samples(seconds))
    distance = np.log2((frequencies(len(white)) + 1) / centre) / octaves
    band = np.fft.irfft(np.fft.rfft(white) * np.exp(-(distance**2)), len(white))
    return np.asarray(band / band.std())


def in_room(dry: Signal, wet: float = 0.16, seconds: float = 0.9) -> Signal:
    """Add the echo of a small, soft room."""
    echo = eased(noise(seconds, 1200, 2.4, 1) * np.exp(-7 * clock(seconds) / seconds), 0.02, 0.1)
    length = len(dry) + len(echo)
    spectrum = np.fft.rfft(dry, length) * np.fft.rfft(echo / np.linalg.norm(echo), length)
    return overlay((0, dry), (0.012, wet * np.fft.irfft(spectrum, length)))


# Instruments


def struck(note: str, partials: list[Partial], ring: float, attack: float = 0.003) -> Signal:
    """Partials that each die away at their own rate; `ring` is the time to fall by 52 dB."""
    time = clock(ring)
    result = np.zeros(len(time))
    for ratio, level, share in partials:
        pitch = hertz(note) * ratio
        if pitch < HIGHEST_PARTIAL:
            result += level * np.sin(2 * np.pi * pitch * time) * np.exp(-6 * time / (ring * share))
    return eased(result, attack, ring / 5)


def marimba(note: str, ring: float = 0.8) -> Signal:
    return struck(note, [(1, 1, 1), (2, 0.1, 0.5), (4, 0.3, 0.22), (9.9, 0.06, 0.07)], ring)


def bell(note: str, ring: float = 1.5) -> Signal:
    # The slightly detuned twin makes the slow shimmer of real metal.
    partials: list[Partial] = [
        (1, 0.8, 1),
        (1.003, 0.2, 1),
        (2, 0.26, 0.6),
        (3, 0.1, 0.35),
        (5.4, 0.05, 0.12),
    ]
    return struck(note, partials, ring)


def block(note: str, ring: float = 0.09) -> Signal:
    return struck(note, [(1, 1, 1), (2.6, 0.3, 0.5), (4.3, 0.1, 0.3)], ring, 0.0015)


def bass(note: str, ring: float = 1.1) -> Signal:
    # Strong overtones carry the line on TV speakers, which cannot play the fundamental.
    return struck(note, [(1, 1, 1), (2, 0.6, 0.7), (3, 0.3, 0.45), (4, 0.12, 0.3)], ring, 0.008)


def horn(note: str, seconds: float) -> Signal:
    """A mellow brass note that brightens as it swells, with vibrato once it is held."""
    time = clock(seconds)
    vibrato = 0.004 * np.sin(2 * np.pi * 5.5 * time) * np.minimum(time / 0.6, 1)
    phase = 2 * np.pi * hertz(note) * np.cumsum(1 + vibrato) / RATE
    brightness = 0.25 + 0.35 * (1 - np.exp(-time / 0.03)) * np.exp(-time / 2.5)
    result = np.zeros(len(time))
    for harmonic in range(1, min(9, int(HIGHEST_PARTIAL / hertz(note)))):
        result += brightness ** (harmonic - 1) * np.sin(harmonic * phase)
    return eased(result * np.exp(-time / 1.6), 0.02, seconds * 0.4)


def glide(start: float, end: float, seconds: float, bend: float) -> Signal:
    """A dying tone that slides between two frequencies, most of the way within `bend` seconds."""
    time = clock(seconds)
    phase = 2 * np.pi * np.cumsum(end + (start - end) * np.exp(-2 * time / bend)) / RATE
    tone = np.sin(phase) + 0.2 * np.sin(2 * phase)
    return eased(tone * np.exp(-4.5 * time / seconds), 0.003, seconds / 4)


def brush(seconds: float, centre: float, seed: int, attack: float = 0.004) -> Signal:
    hiss = noise(seconds, centre, 0.7, seed) * np.exp(-5 * clock(seconds) / seconds)
    return eased(hiss, attack, seconds / 3)


def whoosh(seconds: float, low: float, high: float) -> Signal:
    rise = clock(seconds) / seconds
    air = noise(seconds, low, 0.7, 2) * (1 - rise) + noise(seconds, high, 0.7, 3) * rise
    return eased(air, seconds * 0.65, seconds * 0.35)


def run(instrument: Instrument, notes: str, gap: float) -> Signal:
    return overlay(*((index * gap, instrument(note)) for index, note in enumerate(notes.split())))


# Effects


def tap() -> Signal:
    return overlay((0, marimba("G5", 0.13)), (0, 0.5 * glide(520, 392, 0.06, 0.02)))


def ghost() -> Signal:
    return overlay((0, glide(480, hertz("E5"), 0.13, 0.025)), (0.012, 0.2 * bell("E6", 0.2)))


def place() -> Signal:
    thud = glide(380, 165, 0.16, 0.04)
    bounce = 0.3 * block("G5")
    landing = overlay(
        (0, thud), (0, 0.5 * block("C5")), (0.004, 0.7 * marimba("C5", 0.4)), (0.1, bounce)
    )
    return in_room(landing, 0.1, 0.4)


def refuse() -> Signal:
    return overlay((0, bass("F4", 0.22)), (0.13, bass("D4", 0.36)))


def turn() -> Signal:
    notes = run(marimba, "G4 C5 E5", 0.075)
    return in_room(overlay((0, 0.1 * whoosh(0.22, 600, 2200)), (0.05, notes)))


def look_away() -> Signal:
    """Low, wooden and falling: the opposite of look_back, for players whose eyes are shut."""
    return in_room(
        overlay((0, run(marimba, "G5 E5 C5", 0.15)), (0.45, run(marimba, "G4 C4", 0))), 0.24
    )


def look_back() -> Signal:
    chime = overlay(
        (0, 0.8 * run(bell, "G5 C6", 0.16)), (0.32, bell("G6", 1.8)), (0.32, 0.6 * bell("E6"))
    )
    return in_room(overlay((0, chime), (0.32, 0.5 * marimba("C5"))), 0.2)


def tick() -> Signal:
    return block("A5")


def hunt() -> Signal:
    """A run that zigzags upwards and stops on the dominant, for the slam to resolve."""
    notes = ["G4", "C5", "A4", "D5", "C5", "E5", "D5", "G5", "E5", "A5", "G5", "C6", "A5", "D6"]
    notes += ["B5", "D6"]
    events: list[Event] = [(0.1, 0.07 * whoosh(1.2, 400, 2600))]
    for index, note in enumerate(notes):
        progress = index / (len(notes) - 1)
        start = 1.14 * (1.25 * progress - 0.25 * progress**2)
        events.append((start, (0.55 + 0.45 * progress) * marimba(note, min(0.3, 1.3 - start))))
    return overlay(*events)


def slam() -> Signal:
    return in_room(
        overlay(
            (0, 1.1 * glide(240, 65, 0.45, 0.07)),
            (0, 0.4 * brush(0.16, 900, 4, 0.002)),
            (0, 0.1 * brush(0.7, 4200, 5)),
            (0.004, 0.5 * bass("C3")),
            (0.004, 0.6 * run(marimba, "C4 G4 C5 E5", 0.006)),
        ),
        0.22,
    )


def point() -> Signal:
    return overlay((0, glide(420, hertz("C6"), 0.09, 0.03)), (0.025, 0.55 * bell("C6", 0.22)))


def miss() -> Signal:
    return in_room(
        overlay((0, 0.7 * marimba("G4", 0.3)), (0.12, glide(370, 247, 0.42, 0.3))), 0.1, 0.4
    )


def hop() -> Signal:
    return glide(300, 660, 0.11, 0.08)


def bullseye() -> Signal:
    return in_room(
        overlay(
            (0, block("C5", 0.15)),
            (0, 0.6 * run(bell, "C5 E5 G5 C6 E6", 0.055)),
            (0.33, 0.7 * run(bell, "G6 C6 E6", 0.008)),
            (0.33, 0.7 * run(marimba, "C4 G4", 0.008)),
            (0.47, 0.2 * run(lambda note: bell(note, 0.7), "C7 G6 E7 C7 G7", 0.07)),
        ),
        0.22,
    )


def lead() -> Signal:
    call = overlay((0, horn("G4", 0.11)), (0.12, horn("C5", 0.11)), (0.24, horn("E5", 0.11)))
    held = run(lambda note: horn(note, 0.55), "G5 E5 C5", 0.004)
    return in_room(overlay((0, call), (0.36, 0.6 * held), (0.36, 0.5 * bell("G6", 1))))


def tie() -> Signal:
    """Two equal calls, then a suspended chord that leaves the question open."""
    call = run(marimba, "G4 D5", 0.1)
    question = overlay((0, run(bell, "C5 D5 G5", 0.02)), (0, bass("G3")))
    return in_room(overlay((0, call), (0.3, call), (0.62, 0.65 * question)))


def win() -> Signal:
    beat = 0.13
    # Start and length in beats, the chord from the top down, and its bass note.
    score = [
        (0, 1, "G4 E4", ""),
        (1, 1, "C5 G4", ""),
        (2, 1, "E5 C5", ""),
        (3, 3, "G5 E5 C5", "C3"),
        (6, 2, "E5 C5 G4", "E3"),
        (8, 1, "G5 E5 C5", ""),
        (9, 2, "A5 F5 C5", "F3"),
        (11, 1, "F5 C5 A4", ""),
        (12, 1, "G5 D5 B4", "G3"),
        (13, 1, "A5 F5 C5", ""),
        (14, 1, "B5 G5 D5", ""),
        (15, 11, "C6 G5 E5 C5", "C3"),
    ]
    events: list[Event] = []
    for start, length, chord, root in score:
        top, *harmony = chord.split()
        at = start * beat
        events += [(at, horn(top, length * beat)), (at, 0.5 * marimba(top))]
        events += [(at + 0.005, 0.5 * horn(note, length * beat)) for note in harmony]
        if root:
            events += [(at, 0.8 * bass(root)), (at, 0.6 * glide(170, 65, 0.25, 0.05))]
    events.append((15 * beat, 0.13 * brush(1.4, 5000, 6)))
    events.append((16 * beat, 0.35 * run(bell, "C6 E6 G6 C7 G6 C7 E7", beat * 2 / 3)))
    return in_room(overlay(*events), 0.2)


def join() -> Signal:
    notes = overlay((0, marimba("E5")), (0.09, marimba("G5")), (0.18, bell("C6", 0.8)))
    return in_room(overlay((0, 0.6 * glide(260, 523, 0.09, 0.04)), (0.04, notes)))


# Music

BEAT = 60 / 108
SWING = 0.58  # the share of a beat that its first quaver takes

# Root and fifth for the bass, then the notes of the accompaniment.
CHORDS = {
    "C": ("C3", "G2", "G3 C4 E4"),
    "Am": ("A2", "E3", "A3 C4 E4"),
    "F": ("F2", "C3", "A3 C4 F4"),
    "G": ("G2", "D3", "G3 B3 D4"),
    "Em": ("E2", "B2", "G3 B3 E4"),
    "Dm": ("D3", "A2", "A3 D4 F4"),
}
# A bar a line: its chord, the marimba's eight quavers, and the bell's answer. A dot is a rest.
BARS = [
    ("C", "E5 . G5 E5 . C5 D5 E5", ""),
    ("Am", "C5 . A4 . . . . .", ". . . . . E6 C6 ."),
    ("F", "A4 . C5 A4 . F5 E5 C5", ""),
    ("G", "D5 . . . . . G4 D5", ". . . B5 D6 . . ."),
    ("C", "E5 . G5 E5 . C5 D5 E5", ""),
    ("Am", "A5 . G5 E5 . . C5 .", ""),
    ("G", "D5 . E5 D5 . B4 G4 B4", ""),
    ("C", "C5 . . . . . E5 G5", ". . G5 C6 E6 . . ."),
    ("F", "A5 . . F5 . G5 A5 .", "C6 . . . . . . ."),
    ("Em", "G5 . . E5 . . B4 .", "B5 . . . . . . ."),
    ("Dm", "F5 . . D5 . E5 F5 .", "A5 . . . . . . ."),
    ("C", "E5 . . C5 . . E5 G5", "G5 . . . . . . ."),
    ("F", "A5 . . F5 . A5 C6 .", "C6 . . . . . . ."),
    ("Am", "A5 . G5 E5 . C5 . E5", "E6 . . . . . . ."),
    ("Dm", "F5 . E5 D5 . A4 C5 .", "D6 . . . . . . ."),
    ("G", "D5 . . . . G4 B4 D5", "B5 . D6 G6 . . . ."),
]


def bar(chord: str, melody: str, answer: str, seed: int) -> Signal:
    quavers = [(step // 2 + step % 2 * SWING) * BEAT for step in range(8)]
    root, fifth, harmony = CHORDS[chord]
    events: list[Event] = []
    for at, note in zip(quavers, melody.split(), strict=True):
        if note != ".":
            events.append((at, (1 if at in quavers[::2] else 0.84) * marimba(note, 1.1)))
    for at, note in zip(quavers, answer.split(), strict=False):
        if note != ".":
            events.append((at, 0.26 * bell(note, 1.9)))
    for step, note, level in ((0, root, 0.6), (3, root, 0.3), (4, fifth, 0.5)):
        events.append((quavers[step], level * bass(note)))
    for step, level in ((2, 0.2), (5, 0.11), (6, 0.18)):
        events.append((quavers[step], level * run(marimba, harmony, 0.009)))
    for step, at in enumerate(quavers):
        events.append((at, (0.045 if step % 2 else 0.028) * brush(0.1, 5500, seed + step, 0.012)))
    events += [(quavers[step], 0.3 * glide(130, 55, 0.16, 0.04)) for step in (0, 4)]
    events += [(quavers[step], 0.1 * block("G5", 0.07)) for step in (2, 6)]
    return overlay(*events)


def looped(bars: list[Signal], seconds_each: float) -> Signal:
    played = in_room(overlay(*((seconds_each * at, one) for at, one in enumerate(bars))), 0.2, 1.3)
    # What rings on past the last bar sounds under the first, so the loop has no seam.
    length = samples(seconds_each * len(bars))
    loop = overlay((0, played[:length]), (0, played[length:]))
    # Begin on a zero crossing just before the downbeat, so that starting makes no click either.
    lead_in = 1 + int(np.argmin(np.abs(loop[: -samples(0.02) : -1])))
    return np.roll(loop, lead_in)


def tune() -> Signal:
    return looped([bar(*parts, seed=8 * index) for index, parts in enumerate(BARS)], 4 * BEAT)


def hush() -> Signal:
    """A music box, for as long as eyes are shut."""
    beat = 0.42
    score = [
        ("C3", "C5 G5 E5 G5 C6 G5"),
        ("A2", "C5 A5 E5 A5 C6 A5"),
        ("F2", "C5 A5 F5 A5 D6 C6"),
        ("G2", "B4 G5 D5 G5 B5 G5"),
    ]
    bars = [
        overlay((0, 0.8 * bass(root, 2.4)), (0, run(bell, notes, beat))) for root, notes in score
    ]
    return looped(bars, 6 * beat)


def pulse() -> Signal:
    """Under a running timer. It is low and has no melody, so that nobody takes it for `hush`."""
    score = ["A2 A2 E3 A2", "A2 A2 E3 G3", "F2 F2 C3 F2", "G2 G2 D3 G3"]
    return looped([run(lambda note: bass(note, 0.7), notes, 0.5) for notes in score], 2)


# Mastering

# Each sound's loudness in dB: the frequent ones are quiet, the rare ones stand out.
EFFECTS: list[tuple[Callable[[], Signal], float]] = [
    (tap, -25),
    (ghost, -25),
    (place, -20),
    (refuse, -22),
    (turn, -20),
    (look_away, -18),
    (look_back, -15),
    (tick, -27),
    (hunt, -19),
    (slam, -16),
    (point, -22),
    (miss, -22),
    (hop, -26),
    (bullseye, -15),
    (lead, -17),
    (tie, -18),
    (win, -14),
    (join, -19),
]
MUSIC: list[tuple[Callable[[], Signal], float]] = [(tune, -21), (hush, -23), (pulse, -23)]


def loudness(signal: Signal) -> float:
    """The RMS of the loudest moment in dB of full scale, less the bass that a TV cannot play."""
    window = samples(LOUDNESS_WINDOW)
    padded = np.pad(signal, window)
    pitch = frequencies(len(padded))
    heard = np.fft.irfft(np.fft.rfft(padded) * pitch / np.hypot(pitch, 150), len(padded))
    energy = np.cumsum(heard**2)
    return float(10 * np.log10((energy[window:] - energy[:-window]).max() / window))


def at_loudness(signal: Signal, decibels: float) -> Signal:
    gain: float = 10 ** ((decibels - loudness(signal)) / 20)
    return signal * min(gain, PEAK_LIMIT / float(np.abs(signal).max()))


def trimmed(signal: Signal) -> Signal:
    """Drop the inaudible end of the echo, which would keep a mixer channel busy."""
    audible = np.flatnonzero(np.abs(signal) > np.abs(signal).max() / 500)
    return eased(signal[: audible[-1] + 1], 0.001, 0.015)


def write(path: Path, signal: Signal) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(np.round(signal * 32767).astype("<i2").tobytes())


def main() -> None:
    parser = argparse.ArgumentParser(description="Synthesise the sound effects and the music.")
    parser.add_argument("--out", type=Path, default=FOLDER, help="folder to write to")
    folder = parser.parse_args().out
    folder.mkdir(parents=True, exist_ok=True)
    sounds = {make.__name__: at_loudness(trimmed(make()), level) for make, level in EFFECTS}
    sounds |= {make.__name__: at_loudness(make(), level) for make, level in MUSIC}
    print(f"{'sound':10} seconds  peak dB  loudness dB")
    for name, signal in sounds.items():
        write(folder / f"{name}.wav", signal)
        peak = 20 * np.log10(np.abs(signal).max())
        print(f"{name:10} {len(signal) / RATE:7.2f} {peak:8.1f} {loudness(signal):12.1f}")


if __name__ == "__main__":
    main()
