import pytest

from deploy.rehearsal import rehearsal
from wherein.settings import Settings
from wherein.store.database import open_database
from wherein.store.matters import Matters
from wherein.store.tables import Base
from wherein.store.users import Users


@pytest.fixture(scope="session")
def postgresql():
    with rehearsal() as firm:
        yield firm


@pytest.fixture
def laptop(tmp_path):
    return Settings(home=tmp_path / "Ann's 100% ü?")


@pytest.fixture(params=["sqlite", "postgresql"])
def settings(request, laptop):
    return laptop if request.param == "sqlite" else request.getfixturevalue("postgresql").settings()


@pytest.fixture
def engine(settings):
    engine = open_database(settings)
    yield engine
    with engine.begin() as connection:
        for table in reversed(Base.metadata.sorted_tables):
            connection.execute(table.delete())
    engine.dispose()


@pytest.fixture
def ann(engine):
    return Users(engine).named("ann").id


@pytest.fixture
def matters(engine, ann):
    return Matters(engine, ann)
