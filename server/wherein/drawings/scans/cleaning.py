"""Make a scan into even, solid ink on white paper."""

import cv2
import numpy as np

from wherein.drawings.scans.ocr import Gray

_GRAIN = 12  # pixels in a dot or a pinhole of halftone
_GRAINY = 4  # dots and pinholes for each 1,000 pixels of edge


def cleaned(gray: Gray) -> Gray:
    gray = _evenly_lit(gray)
    return _solid(gray) if _grain(gray) > _GRAINY else gray


def _evenly_lit(gray: Gray) -> Gray:
    """A photograph's paper is gray and shaded, and a CAD screen's is black."""
    level = np.median(gray[::8, ::8])
    if level < 64:
        return _evenly_lit(255 - gray)
    if level > 250:
        return gray
    small = cv2.resize(gray, None, fx=1 / 8, fy=1 / 8, interpolation=cv2.INTER_AREA)
    paper = cv2.blur(cv2.dilate(small, np.ones((15, 15), np.uint8)), (15, 15))
    return np.asarray(cv2.divide(gray, cv2.resize(paper, gray.shape[::-1]), scale=270), np.uint8)


def _grain(gray: Gray) -> float:
    ink = (gray < 128).astype(np.uint8)
    edges = np.count_nonzero(ink[1:] != ink[:-1]) + np.count_nonzero(ink[:, 1:] != ink[:, :-1])
    grains = 0
    for side in (ink, 1 - ink):
        areas = cv2.connectedComponentsWithStats(side, connectivity=4)[2][:, cv2.CC_STAT_AREA]
        grains += int(np.count_nonzero(areas <= _GRAIN))
    return 1000 * grains / (int(edges) or 1)


def _solid(gray: Gray) -> Gray:
    """The Office halftones gray and thin lines, which breaks each letter into crumbs."""
    blurred = cv2.GaussianBlur(gray, (0, 0), 1.4)
    levels = np.interp(np.arange(256), (130, 235), (0, 255)).astype(np.uint8)
    return np.asarray(cv2.LUT(blurred, levels), np.uint8)
