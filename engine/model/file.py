"""The model file: one msgpack map, whose last field holds the arrays and is memory-mapped.

docs/how-it-works.md describes the fields.
"""

import mmap
import zlib
from collections.abc import Mapping
from pathlib import Path
from stat import S_ISREG
from typing import Any

import msgpack
import numpy as np
from numpy.typing import NDArray

from ..errors import ForetypeError
from ..files import replacing

FORMAT, VERSION = "foretype-model", 1
type Arrays = Mapping[str, NDArray[Any]]

_MAGIC = msgpack.packb("format") + msgpack.packb(FORMAT)  # follows the map's first byte
_ALIGNMENT = 64  # NumPy is slow on arrays that are not aligned
_PIECE = 1 << 22  # bytes that count as this process's memory while the file is checked
_BIN_32 = b"\xc6"  # msgpack's mark for binary data, followed by four bytes of length


def write(path: Path, header: Mapping[str, Any], arrays: Arrays, private: bool = False) -> None:
    body, layout = bytearray(), {}
    for name, array in arrays.items():
        body += bytes(-len(body) % _ALIGNMENT)
        little = array.astype(array.dtype.newbyteorder("<"))
        layout[name] = [little.dtype.str, list(array.shape), len(body)]
        body += little.tobytes()
    fields = {"format": FORMAT, "version": VERSION, **header, "layout": layout}
    fields["checksum"] = _checksum(fields, body)
    # The map is packed with nil for the arrays, and that last byte gives way to them.
    head = msgpack.packb(fields | {"arrays": None})[:-1] + _BIN_32
    padding = bytes(-(len(head) + 4) % _ALIGNMENT)
    with replacing(path, 0o600 if private else 0o666) as file:
        file.writelines([head, (len(padding) + len(body)).to_bytes(4), padding, body])


def _checksum(fields: Mapping[str, Any], body: bytes | bytearray) -> int:
    described = {key: value for key, value in fields.items() if key != "checksum"}
    return zlib.crc32(body, zlib.crc32(msgpack.packb(described)))


class ModelFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            if not S_ISREG(path.stat().st_mode):  # opening a pipe would wait for ever
                raise ForetypeError(f"{path}: not a foretype model, which is a plain file")
            with path.open("rb") as file:
                start = file.read(3 + len(_MAGIC))
                if _MAGIC not in start:
                    cut_short = _MAGIC.startswith(start[1:])
                    raise self._error("truncated" if cut_short else "not a foretype model")
                self._map = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            self.header, self._body = self._split()
            self.arrays = {name: self._array(*at) for name, at in self.header["layout"].items()}
        except FileNotFoundError:
            raise ForetypeError(f"{path}: there is no such model file") from None
        except OSError as error:
            raise ForetypeError(f"{path}: {error.strerror}") from None
        except msgpack.OutOfData:
            raise self._error("truncated") from None
        except ValueError, TypeError, KeyError, AttributeError:
            raise self.damaged() from None

    def _split(self) -> tuple[dict[str, Any], memoryview]:
        unpacker = msgpack.Unpacker(self._map, read_size=16384)
        header: dict[str, Any] = {}
        for _ in range(unpacker.read_map_header()):
            if (key := unpacker.unpack()) == "arrays":
                break
            header[key] = unpacker.unpack()
            if key == "version" and header[key] > VERSION:
                raise self._error(
                    f"of format version {header[key]}, newer than the {VERSION} that this "
                    "foretype reads; upgrade foretype"
                )
        start = unpacker.tell() + len(_BIN_32) + 4
        end = start + int.from_bytes(self._map[start - 4 : start])
        if len(self._map) < end:
            raise self._error("truncated")
        return header, memoryview(self._map)[start + -start % _ALIGNMENT : end]

    def _array(self, dtype: str, shape: list[int], offset: int) -> NDArray[Any]:
        return np.ndarray(shape, dtype, self._body, offset)

    def release(self) -> None:
        """Stop counting the pages read so far as this process's memory. They stay cached."""
        if hasattr(mmap, "MADV_DONTNEED"):
            self._map.madvise(mmap.MADV_DONTNEED)

    def is_intact(self) -> bool:
        """Reads the whole file, which opening it does not."""
        checksum = _checksum(self.header, b"")
        for start in range(0, len(self._body), _PIECE):
            checksum = zlib.crc32(self._body[start : start + _PIECE], checksum)
            self.release()
        return bool(self.header.get("checksum") == checksum)

    def damaged(self) -> ForetypeError:
        return self._error("damaged; train or install it again")

    def _error(self, state: str) -> ForetypeError:
        return ForetypeError(f"{self.path}: the file is {state}")


def is_model(path: Path) -> bool:
    """Whether the file starts like a model of any version."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return _MAGIC in file.read(3 + len(_MAGIC))
