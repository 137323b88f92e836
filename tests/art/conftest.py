import pytest

from tests.art.reading import records


@pytest.fixture
def read(tmp_path):
    """Save an image and give its one record."""

    def save_and_read(image, name="art.png", save=None, **keys):
        image.save(tmp_path / name, **save or {})
        [record] = records(tmp_path / name, **keys)
        return record

    return save_and_read
