"""Trained objects as a NumPy archive: their arrays, and JSON that says where each belongs. No pickle."""

import json
from collections.abc import Collection
from io import BytesIO
from typing import Any
from zipfile import ZipFile

import numpy as np
from scipy import sparse

LAYOUT = "layout.json"


def pack(value: object) -> bytes:
    """Takes what JSON does, NumPy's and SciPy's arrays, and objects whose attributes are such values."""
    file = BytesIO()
    with ZipFile(file, "w") as archive:

        def describe(part: Any) -> dict[str, Any]:
            if isinstance(part, np.ndarray | np.generic):
                name = f"{len(archive.filelist)}.npy"
                with archive.open(name, "w") as member:
                    np.save(member, part, allow_pickle=False)
                return {"$array": name}
            if isinstance(part, sparse.csr_array):
                return {"$sparse": (part.data, part.indices, part.indptr), "shape": part.shape}
            return {"$object": type(part).__name__, "attributes": vars(part)}

        archive.writestr(LAYOUT, json.dumps(value, default=describe))
    return file.getvalue()


def unpack(data: bytes, classes: Collection[type] = ()) -> Any:
    """Makes objects of these classes only, and runs none of their code. Tuples come back as lists."""
    by_name = {each.__name__: each for each in classes}
    with ZipFile(BytesIO(data)) as archive:

        def restore(part: dict[str, Any]) -> Any:
            if "$array" in part:
                return np.load(BytesIO(archive.read(part["$array"])), allow_pickle=False)[()]
            if "$sparse" in part:
                return sparse.csr_array(tuple(part["$sparse"]), shape=part["shape"])
            if "$object" in part:
                restored: object = object.__new__(by_name[part["$object"]])
                vars(restored).update(part["attributes"])
                return restored
            return part

        return json.loads(archive.read(LAYOUT), object_hook=restore)
