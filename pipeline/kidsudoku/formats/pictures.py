"""Decoding, fitting and encoding single pictures."""

import io
import warnings

from PIL import Image

from ..model import Problem, error

MAX_PIXELS = 120_000_000


def check_area(width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise _too_large()


def decode_png(data: bytes) -> Image.Image:
    """Return a texture's pixels as RGBA. Raises Problem when it is damaged or too large."""
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=["PNG"])
            check_area(*image.size)
            return image.convert("RGBA")
    except Image.DecompressionBombError as cause:
        raise _too_large() from cause
    except (OSError, SyntaxError, ValueError) as cause:
        hint = "open it in a picture program, and save it again as PNG"
        raise Problem(error("bad-picture", "this picture is damaged, or is not a PNG", hint=hint)) from cause


def encode_png(image: Image.Image) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, "PNG")
    return buffer.getvalue()


def draw_svg(markup: str, side: int) -> Image.Image:
    import resvg_py

    png = resvg_py.svg_to_bytes(svg_string=markup, width=side, height=side, dpi=96, skip_system_fonts=True)
    return decode_png(bytes(png))


def fit_square(image: Image.Image, side: int) -> Image.Image:
    """Scale a picture to lie whole in the middle of a transparent square."""
    scale = side / max(image.size)
    width, height = (max(1, round(length * scale)) for length in image.size)
    square = Image.new("RGBA", (side, side))
    # Pillow premultiplies alpha when it resizes RGBA, which keeps edges from darkening.
    scaled = image.resize((width, height), Image.Resampling.LANCZOS)
    square.paste(scaled, ((side - width) // 2, (side - height) // 2))
    return square


def _too_large() -> Problem:
    message = f"this picture has more than {MAX_PIXELS // 10**6} megapixels, which is the limit"
    return Problem(error("too-large", message, hint="save a smaller copy; 1000 pixels across is plenty"))
