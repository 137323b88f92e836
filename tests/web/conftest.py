import pytest

from tests.web.pages import fresh_page


@pytest.fixture
def page(browser):
    with fresh_page(browser) as page:
        yield page
