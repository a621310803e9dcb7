"""A box's lettering as it would be written in a sentence."""

import re

from wherein.draft.lexicon import is_known, word_set

_ACRONYMS = word_set("LED RAM ROM CAN SIM AP PC TV ID GUI EEPROM MOSFET SDRAM RADAR LIDAR")
_PROPER_NAMES = word_set(
    """Android Bayesian Bluetooth Boolean Bragg Cartesian Coriolis Doppler Ethernet Faraday Fourier
    Fresnel Gaussian Hall Internet Java Kalman Linux Luer Markov Peltier Raman Schmitt Schottky
    Venturi Viterbi Wheatstone Wi-Fi Zener Zigbee"""
)
_SMALL_WORDS = word_set("a an the is are of to in on for from with and or by at if than whether")


def as_in_prose(lettering: str) -> str:
    """ "Moisture Sensor" and "MOISTURE SENSOR" are lowered; "USB" and "sensor A" stay."""
    words = lettering.split()
    return " ".join(
        word.lower()
        if word.lower() in _SMALL_WORDS and index + 1 < len(words)
        else _lowered(word, lettering.isupper())
        for index, word in enumerate(words)
    )


def _lowered(word: str, among_capitals: bool) -> str:
    letters = word.strip("(),.:;")
    if letters in _ACRONYMS or not re.fullmatch(r"[^\W\d_]{2,}(?:[-/'’][^\W\d_]+)*", letters):
        return word
    if letters.title() in _PROPER_NAMES:
        return word.title()
    pieces = re.split("[-/]", letters)
    if letters.isupper():
        is_word = all(is_known(p.lower()) or len(p) > 5 for p in pieces)
        return word.lower() if is_word and (among_capitals or len(letters) > 3) else word
    is_symbol = len(letters) == 2 and not is_known(letters.lower())  # "Si substrate"
    return word.lower() if all(p[1:].islower() for p in pieces) and not is_symbol else word
