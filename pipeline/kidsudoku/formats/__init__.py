"""Bytes and text to the model, and back."""

from .atlas import EXTRA_FRAMES, SYMBOL_FRAMES, atlas_contents
from .board_text import board_line, draw_board
from .dat import encode_dat
from .names import is_safe_name, natural_key
from .pack_info import INFO_NAME
from .packs import decode_pack, is_pack
from .pcd import encode_pcd, with_uuid
from .puzzle_lines import is_remark, is_whole_puzzle, line_board, read_grid, shape_tag
from .puzzle_text import cell_place, read_board, read_shape, read_sizes
from .source_tree import project_files, theme_files
from .text import decode_text
from .themes import game_atlas, lookalikes, symbol_png, theme_from_atlas, theme_from_pictures
from .yaml_text import stage_yaml

__all__ = [
    "EXTRA_FRAMES",
    "INFO_NAME",
    "SYMBOL_FRAMES",
    "atlas_contents",
    "board_line",
    "cell_place",
    "decode_pack",
    "decode_text",
    "draw_board",
    "encode_dat",
    "encode_pcd",
    "game_atlas",
    "is_pack",
    "is_remark",
    "is_safe_name",
    "is_whole_puzzle",
    "line_board",
    "lookalikes",
    "natural_key",
    "project_files",
    "read_board",
    "read_grid",
    "read_shape",
    "read_sizes",
    "shape_tag",
    "stage_yaml",
    "symbol_png",
    "theme_files",
    "theme_from_atlas",
    "theme_from_pictures",
    "with_uuid",
]
