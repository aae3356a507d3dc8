"""Targets for what programs write: packs, saved games, rules as data, art, and the kernels' arguments."""

import ast
import io
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache

from kidsudoku_plugins.play.saved_game import decode_game, encode_game
from PIL import Image

from kidsudoku import Campaign, Resource, Stage
from kidsudoku.engine.yaml.nodes import parse_yaml
from kidsudoku.formats import INFO_NAME, decode_pack, decode_rules, encode_dat, encode_pcd, encode_rules, project_files
from kidsudoku.formats.art import atlas, pictures, textures
from kidsudoku.formats.art.svg.rendering import draw_tree, read_svg
from kidsudoku.formats.pack import campaign_json
from kidsudoku.formats.pack.pcd import with_resource
from kidsudoku.sudoku import solve
from kidsudoku.sudoku.solving import conditions, kernel

from .checking import promised
from .seeds import FIXTURES


@cache
def campaign() -> Campaign:
    """It has every rule of ours, and every key."""
    return decode_pack((FIXTURES / "release-0.2/campaign.pcd").read_bytes())[0]


def small_packs() -> Iterator[bytes]:
    for stage in campaign().stages:
        yield _pack_of(stage)


def _pack_of(*stages: Stage) -> bytes:
    small = replace(campaign(), stages=stages, themes=())
    return encode_pcd(replace(small, resources=(campaign_json.encode(small), Resource("a.txt", b"a"))))


def pack(data: bytes) -> None:
    read = decode_pack(data, "a.pcd")[0]
    if read.stages and all(stage.solution and stage.id is not None for stage in read.stages):
        with promised():
            again = decode_pack(encode_pcd(read))[0]
            assert [(each.shape, each.givens) for each in again.stages] == [(e.shape, e.givens) for e in read.stages]
    _import(read)


def _import(read: Campaign) -> None:
    for file in project_files([read])[0]:
        if file.path.endswith(".yaml"):
            with promised():
                parse_yaml(file.content, file.path)


def game_file(data: bytes) -> None:
    stages = decode_pack(data, "a.dat")[0].stages
    if stages and not any(stage.shape.rules for stage in stages):
        with promised():
            assert [each.givens for each in decode_pack(encode_dat(stages))[0].stages] == [e.givens for e in stages]


@cache
def _two_stages() -> bytes:
    return _pack_of(*campaign().stages[:2])


def pack_infos() -> Iterator[bytes]:
    yield campaign_json.encode(replace(campaign(), stages=campaign().stages[:2])).content


def pack_info(data: bytes) -> None:
    """Damaged words never cost the puzzles."""
    with promised():
        read = decode_pack(with_resource(_two_stages(), INFO_NAME, data))[0]
        again = decode_pack(with_resource(_two_stages(), INFO_NAME, campaign_json.encode(read).content))[0]
    assert (again.title, again.stages) == (read.title, read.stages)
    _import(read)


def encoded_rules() -> Iterator[bytes]:
    return (encode_rules(stage.shape).encode() for stage in campaign().stages if stage.shape.size == (4, 4))


def rules_json(data: bytes) -> None:
    for box in [(2, 2), (1, 4)]:
        try:
            shape = decode_rules(data.decode(), box, (4, 4))
        except ValueError:
            continue
        assert decode_rules(encode_rules(shape), box, (4, 4)) == shape
        solve(shape, bytes(16))
        _import(Campaign("A", (Stage(shape, bytes(16)),)))


def saved_game(data: bytes) -> None:
    game = decode_game(data, "a.ssg")
    with promised():
        again = decode_game(encode_game(game), "a.ssg")
    assert encode_game(again) == encode_game(game)


def plist(data: bytes) -> None:
    sheet, texture = atlas.read_sheet(data), Image.new("RGBA", (16, 16))
    textures.check_frames(sheet, texture)
    for frame in sheet.frames.values():
        textures.cut_frame(frame, texture)


def drawing(data: bytes) -> None:
    draw_tree(read_svg(data)[0], 16)


def small_pictures() -> Iterator[bytes]:
    exif = Image.Exif()
    exif[0x112] = 6
    for kind, mode in [("PNG", "RGBA"), ("PNG", "I;16"), ("JPEG", "CMYK"), ("GIF", "P"), ("WEBP", "RGB")]:
        Image.new(mode, (3, 2)).save(buffer := io.BytesIO(), kind, exif=exif)
        yield buffer.getvalue()


def picture(data: bytes) -> None:
    pictures.decode_raster(data, cover=False, trim=True)


def kernel_calls() -> Iterator[bytes]:
    """Each is a Python literal: a kernel, the arguments of its geometry, a function, and that one's arguments."""
    for stage in campaign().stages[:-2]:
        shape, givens = stage.shape, stage.givens
        calls: list[tuple[object, ...]] = [("search", givens, 2), ("singles_suffice", givens, 2)]
        calls.append(("take_singles", givens, bytes([255]) * (2 * shape.cell_count), 2))
        board: tuple[object, ...]
        if shape.rules:
            stated = tuple(map(tuple, conditions.stated_conditions(shape)))
            board = ("_ruled", (shape.symbols, conditions.allowed_symbols(shape), stated))
            calls += [("try_search", givens, 2), ("try_first", givens), ("dig", stage.solution, b"\0\1\2\3", 1, 3)]
        else:
            clusters = tuple((bytes(cluster.cells), cluster.is_box) for cluster in shape.clusters)
            board = ("_kernel", (shape.symbols, shape.cell_count, clusters))
            calls += [("search_each", givens * 2, 2), ("fill", tuple(range(shape.cell_count)))]
        yield from (repr((*board, *call)).encode() for call in calls)


def kernel_call(data: bytes) -> None:
    """Only a crash is a finding here. C is not instrumented, so no coverage guides this one."""
    with suppress(SyntaxError, ValueError, TypeError, OverflowError, AttributeError, RecursionError, MemoryError):
        name, board, function, *arguments = ast.literal_eval(data.decode())
        if name in ("_kernel", "_ruled") and not function.startswith("_"):
            module = getattr(kernel, name)
            getattr(module, function)(module.geometry(*board), *arguments)
