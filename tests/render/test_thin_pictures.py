import pytest
from PIL import Image

from deckbuilder.library import pictures
from deckbuilder.render.pictures import decode


@pytest.mark.parametrize("suffix", [".png", ".jpg"])
@pytest.mark.parametrize("size", [(60_000, 1), (1, 60_000), (1, 1)])
def test_a_picture_of_any_shape_is_stored_and_shown(qapp, tmp_path, size, suffix):
    Image.new("L", size).save(path := tmp_path / f"thin{suffix}")
    kept = pictures.Pictures(tmp_path / "pictures")
    stored = kept.add(path)
    assert min(pictures.load(kept.turned(stored)).size) == 1
    assert not decode(str(stored), 256).isNull()
