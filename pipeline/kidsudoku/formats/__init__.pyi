from .art.atlas import EXTRA_FRAMES, SYMBOL_FRAMES, atlas_contents
from .art.board_svg import board_svg
from .art.themes import game_atlas, lookalikes, symbol_png, theme_from_atlas, theme_from_pictures
from .names import is_safe_name, natural_key, slug
from .pack.campaign_json import INFO_NAME
from .pack.dat import encode_dat
from .pack.detection import decode_pack, is_pack
from .pack.ids import puzzle_id
from .pack.pcd import encode_pcd, with_resource, with_uuid
from .pack.unpacked import game_files
from .project.source_tree import project_files, theme_files
from .project.yaml_text import stage_yaml
from .puzzle.fitting import cell_place, read_board, read_shape, read_sizes
from .puzzle.labels import cell_text, labels_text, neighbours, read_cell, read_labels
from .puzzle.lines import is_remark, is_whole_puzzle, line_board, read_grid, shape_tag
from .puzzle.writing import board_line, draw_board
from .rules_json import decode_rules, encode_rules
from .stages_json import encode_json, stage_from_json, stage_to_json
from .text import decode_text
from .workbooks import read_sheets

__all__ = [
    "EXTRA_FRAMES",
    "INFO_NAME",
    "SYMBOL_FRAMES",
    "atlas_contents",
    "board_line",
    "board_svg",
    "cell_place",
    "cell_text",
    "decode_pack",
    "decode_rules",
    "decode_text",
    "draw_board",
    "encode_dat",
    "encode_json",
    "encode_pcd",
    "encode_rules",
    "game_atlas",
    "game_files",
    "is_pack",
    "is_remark",
    "is_safe_name",
    "is_whole_puzzle",
    "labels_text",
    "line_board",
    "lookalikes",
    "natural_key",
    "neighbours",
    "project_files",
    "puzzle_id",
    "read_board",
    "read_cell",
    "read_grid",
    "read_labels",
    "read_shape",
    "read_sheets",
    "read_sizes",
    "shape_tag",
    "slug",
    "stage_from_json",
    "stage_to_json",
    "stage_yaml",
    "symbol_png",
    "theme_files",
    "theme_from_atlas",
    "theme_from_pictures",
    "with_resource",
    "with_uuid",
]
