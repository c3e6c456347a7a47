import gc
import json
from typing import Any


def parsed(arrays: list[bytes]) -> list[Any]:
    """The items of some JSON arrays.

    They hold no cycles, and the collector would spend longer searching them than parsing takes.
    """
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        return [item for array in arrays for item in json.loads(array)]
    finally:
        if was_collecting:
            gc.enable()
