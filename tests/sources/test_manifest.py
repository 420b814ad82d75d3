import tomllib

from tests.conftest import ROOT


def test_every_package_pinned_for_its_data_is_in_the_manifest():
    project, manifest = (
        tomllib.loads((ROOT / name).read_text("utf-8")) for name in ("pyproject.toml", "raw/sources.toml")
    )
    pinned = {need.partition("==")[0] for need in project["project"]["dependencies"] if "==" in need}
    assert pinned <= {source["package"] for source in manifest.values() if isinstance(source, dict)}
