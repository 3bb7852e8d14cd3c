"""A picture with its size on paper, in mm. It is the one node of `Document` that adapting places too."""

from dataclasses import dataclass


@dataclass(frozen=True)
class SetPicture:
    data: bytes
    width: float
    height: float
    alt: str
    is_shapes: bool = False  # in one ink on a clear ground
    lags: bool = False  # it has grown much less than the text

    @property
    def kind(self) -> str:
        return "png" if self.data.startswith(b"\x89PNG") else "jpeg"
