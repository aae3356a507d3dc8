from .boards.checks import Breach, Clash, find_breaches, find_clashes, is_solution
from .boards.rules import Distinct, Mark, Only, Pairs, Regions, Rule, Sum
from .boards.shapes import Cluster, Shape, ShapeError, Size, size_text
from .grading.grader import Grade, grade, solving_steps
from .grading.steps import LEVELS, SENTENCES, STEP_SENTENCES, Step
from .making.dice import Dice
from .making.digging import SYMMETRIES
from .making.generator import Generator, Impossible
from .making.wishes import Wish
from .solving.slips import likely_slips
from .solving.solver import Verdict, count_solutions, solve, solve_many, with_symbol

__all__ = [
    "LEVELS",
    "SENTENCES",
    "STEP_SENTENCES",
    "SYMMETRIES",
    "Breach",
    "Clash",
    "Cluster",
    "Dice",
    "Distinct",
    "Generator",
    "Grade",
    "Impossible",
    "Mark",
    "Only",
    "Pairs",
    "Regions",
    "Rule",
    "Shape",
    "ShapeError",
    "Size",
    "Step",
    "Sum",
    "Verdict",
    "Wish",
    "count_solutions",
    "find_breaches",
    "find_clashes",
    "grade",
    "is_solution",
    "likely_slips",
    "size_text",
    "solve",
    "solve_many",
    "solving_steps",
    "with_symbol",
]
