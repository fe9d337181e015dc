import os
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from secrets import token_hex
from urllib.parse import urlsplit

import pytest
from engines.conformance.servers import address_of
from pyarrow import fs


@dataclass
class Place:
    """Tests write under `folder`. `url` publishes what is there, and gives the source that a user would name."""

    folder: Path
    store: fs.FileSystem | None = None
    bucket: str = ""

    def url(self, name):
        if self.store is None:
            return str(self.folder / name)
        files = {f"{self.bucket}/{one.relative_to(self.folder)}": one for one in self.folder.rglob("*")}
        listed = self.store.get_file_info(fs.FileSelector(self.bucket, recursive=True))
        stored = {one.path for one in listed if one.is_file}
        for path in stored - files.keys():
            self.store.delete_file(path)
        for path, file in files.items():
            if file.is_file() and path not in stored:
                with self.store.open_output_stream(path, compression=None) as stream:
                    stream.write(file.read_bytes())
        return f"s3://{self.bucket}/{name}"


@pytest.fixture
def s3(tmp_path, monkeypatch):
    server = urlsplit(address_of("ASKPROOF_TEST_S3", "MinIO"))
    for name in [one for one in os.environ if one.startswith("AWS_")]:
        monkeypatch.delenv(name)
    endpoint = f"http://{server.hostname}:{server.port}"
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    monkeypatch.setenv("AWS_ENDPOINT_URL", endpoint)
    monkeypatch.setenv("AWS_REGION", "us-east-1")
    monkeypatch.setenv("AWS_ACCESS_KEY_ID", server.username)
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", server.password)
    store = fs.S3FileSystem(
        access_key=server.username,
        secret_key=server.password,
        region="us-east-1",
        endpoint_override=endpoint,
        allow_bucket_creation=True,
        allow_bucket_deletion=True,
    )
    place = Place(tmp_path / "lake", store, f"t{token_hex(6)}")
    place.folder.mkdir()
    store.create_dir(place.bucket)
    yield place
    store.delete_dir(place.bucket)


@pytest.fixture
def local(tmp_path):
    (tmp_path / "lake").mkdir()
    return Place(tmp_path / "lake")


@pytest.fixture(params=["local", "s3"])
def place(request):
    return request.getfixturevalue(request.param)


def _extra(module):
    needed = os.environ.get("ASKPROOF_TEST_REQUIRE_SERVERS")
    return import_module(module) if needed else pytest.importorskip(module)


@pytest.fixture
def deltalake():
    return _extra("deltalake")


@pytest.fixture
def iceberg(tmp_path):
    """Makes an empty table in the folder `lake/sales`."""
    catalog = _extra("pyiceberg.catalog.sql").SqlCatalog("test", uri=f"sqlite:///{tmp_path}/catalog.db")
    catalog.create_namespace("shop")
    return lambda schema: catalog.create_table("shop.sales", schema, f"file://{tmp_path}/lake/sales")
