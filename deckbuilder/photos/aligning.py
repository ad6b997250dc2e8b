"""Lines a face up with the faces before it, though one was cut at its sleeve and one inside."""

from contextlib import suppress
from itertools import product

import cv2
import numpy as np

from deckbuilder.photos.geometry import Array, moved, rectangle
from deckbuilder.photos.likeness import contours
from deckbuilder.photos.looking import SIDE

SIZE = 160  # both sides of the copies that are compared
MARGIN = 12  # of those, which is how far a face may move


class Frame:
    """The places on a card that lessons share: those of the first face that was added."""

    def __init__(self) -> None:
        self.size = 0, 0
        self._edges = np.zeros((SIZE, SIZE, 2), np.float32)  # summed, so that art fades

    def add(self, pixels: Array, perspective: Array) -> None:
        self.size = self.size if all(self.size) else (pixels.shape[1], pixels.shape[0])
        self._edges += _edges(self.warped(pixels, perspective))

    def warped(self, pixels: Array, perspective: Array) -> Array:
        return cv2.warpPerspective(pixels, perspective, self.size, borderMode=cv2.BORDER_REPLICATE)

    def fit(self, pixels: Array) -> Array:
        """The perspective that takes a face's places to the frame's."""
        if not all(self.size):
            return np.eye(3)
        edges = _edges(pixels)
        back = self._refined(edges, self._rough(edges))
        to_small = np.diag([SIZE / pixels.shape[1], SIZE / pixels.shape[0], 1])
        from_small = np.diag([self.size[0] / SIZE, self.size[1] / SIZE, 1])
        return np.asarray(from_small @ np.linalg.inv(back) @ to_small)

    def _rough(self, edges: Array) -> Array:
        """The stretch and shift from the frame to the face at which their edges agree best."""
        inner = self._edges[MARGIN:-MARGIN, MARGIN:-MARGIN]
        tries = []
        for border, uneven in product(np.arange(-4, 5) * 0.022 * SIDE, (-0.025, 0, 0.025)):
            x, y = 1 + border / self.size[0], 1 + border / self.size[1] + uneven
            back = np.array([[x, 0, SIZE * (1 - x) / 2], [0, y, SIZE * (1 - y) / 2], [0, 0, 1]])
            tried = cv2.warpAffine(edges, back[:2], (SIZE, SIZE), flags=cv2.WARP_INVERSE_MAP | 1)
            fits = cv2.matchTemplate(tried[5:-5, 5:-5], inner, cv2.TM_CCORR_NORMED)
            _, fit, _, place = cv2.minMaxLoc(fits)
            shift = np.subtract(place, MARGIN - 5)
            back[:2, 2] += shift * (x, y)
            tries.append((fit * (1 - abs(x - 1) / 2 - np.abs(shift).sum() / SIZE), back))
        return max(tries, key=lambda each: each[0])[1]

    def _refined(self, edges: Array, back: Array) -> Array:
        corners = rectangle(0, 0, SIZE, SIZE)
        wanted, given = (np.linalg.norm(each, axis=2) for each in (self._edges, edges))
        stop = cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 15, 1e-3
        mask = np.pad(np.ones((SIZE - 8, SIZE - 8), np.uint8), 4)
        with suppress(cv2.error):  # which is how it says that they have too little in common
            _, better = cv2.findTransformECC(
                wanted, given, back.astype(np.float32), cv2.MOTION_HOMOGRAPHY, stop, mask, 3
            )
            if np.abs(moved(corners, better) - moved(corners, back)).max() < MARGIN / 2:
                return better
        return back


def _edges(pixels: Array) -> Array:
    return contours(cv2.resize(pixels, (SIZE, SIZE), interpolation=cv2.INTER_AREA), 1)
