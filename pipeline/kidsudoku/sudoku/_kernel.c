/* The search for solutions, in C. It answers exactly as search.py does, only sooner.
 *
 * A Board has one bit for each cell, and a Position has one Board for each symbol: the cells where
 * that symbol is, or may still go. The geometry comes from Python, so this file knows no shape.
 */
#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { MAX_SYMBOLS = 9, MAX_CELLS = 81, MAX_CLUSTERS = 27, CLUSTERS_PER_CELL = 3 };
enum { FIRST_PATIENCE = 128, NODES_BETWEEN_SIGNALS = 4096 };
enum { LAST_CELLS, BOX_SINGLES, ALL_SINGLES };

typedef unsigned __int128 Board;
typedef uint32_t ClusterSet; /* one bit for each full cluster */

typedef struct {
    int symbols, cells, full_count;
    Board everywhere;
    Board full[MAX_CLUSTERS]; /* the clusters in which every symbol must go somewhere */
    ClusterSet boxes;
    Board bit[MAX_CELLS];
    Board peers[MAX_CELLS];
    ClusterSet full_around[MAX_CELLS];
    Board around[MAX_CELLS][CLUSTERS_PER_CELL]; /* every cluster of a cell, full or not */
} Geometry;

typedef struct {
    Board places[MAX_SYMBOLS];
    Board examined[MAX_SYMBOLS]; /* each symbol's places when its clusters were last looked at */
    Board empty;
    ClusterSet lacking[MAX_SYMBOLS]; /* the full clusters that do not hold the symbol yet */
} Position;

/* The empty cells with at least one, two and three candidates. */
typedef struct {
    Board one, two, three;
} Tally;

typedef struct {
    int cell, symbol;
} Move;

typedef struct {
    const Geometry *geometry;
    long long limit, count, failures, patience;
    unsigned nodes;
    bool interrupted;
    uint32_t cell_failures[MAX_CELLS];
    uint32_t place_failures[MAX_SYMBOLS][MAX_CLUSTERS];
    Position solution;
} Search;

/* ---- Boards ---- */

static inline int first_cell(Board board)
{
    uint64_t low = (uint64_t)board;
    return low ? __builtin_ctzll(low) : 64 + __builtin_ctzll((uint64_t)(board >> 64));
}

static inline Board without_first(Board board)
{
    return board & (board - 1);
}

/* Counted by hand: without -march, the compiler's own popcount is a slow library call. */
static inline int count_cells(Board board)
{
    uint64_t low = (uint64_t)board, high = (uint64_t)(board >> 64);
    low -= (low >> 1) & 0x5555555555555555;
    high -= (high >> 1) & 0x5555555555555555;
    uint64_t nibbles = (low & 0x3333333333333333) + ((low >> 2) & 0x3333333333333333) +
                       (high & 0x3333333333333333) + ((high >> 2) & 0x3333333333333333);
    uint64_t bytes = (nibbles & 0x0f0f0f0f0f0f0f0f) + ((nibbles >> 4) & 0x0f0f0f0f0f0f0f0f);
    return (int)((bytes * 0x0101010101010101) >> 56);
}

/* ---- Positions ---- */

/* Put a symbol in a cell. The caller takes the cell from the other symbols, often many at once. */
static inline void mark(const Geometry *g, Position *p, int cell, int symbol)
{
    p->places[symbol] &= ~g->peers[cell];
    p->lacking[symbol] &= ~g->full_around[cell];
    p->empty &= ~g->bit[cell];
}

static inline void play(const Geometry *g, Position *p, int cell, int symbol)
{
    for (int other = 0; other < MAX_SYMBOLS; other++)
        p->places[other] &= ~g->bit[cell];
    p->places[symbol] |= g->bit[cell];
    mark(g, p, cell, symbol);
}

/* Returns false when two givens clash. */
static bool set_up(const Geometry *g, Position *p, const uint8_t *givens)
{
    Board given[MAX_SYMBOLS] = {0};
    memset(p, 0, sizeof *p);
    p->empty = g->everywhere;
    for (int symbol = 0; symbol < g->symbols; symbol++) {
        p->places[symbol] = g->everywhere;
        p->lacking[symbol] = ((ClusterSet)1 << g->full_count) - 1;
        p->examined[symbol] = ~(Board)0;
    }
    for (int cell = 0; cell < g->cells; cell++) {
        if (givens[cell]) {
            given[givens[cell] - 1] |= g->bit[cell];
            mark(g, p, cell, givens[cell] - 1);
        }
    }
    for (int symbol = 0; symbol < g->symbols; symbol++) {
        if (given[symbol] & ~p->places[symbol])
            return false;
        p->places[symbol] &= p->empty | given[symbol];
    }
    return true;
}

static inline Tally tally(const Position *p)
{
    Tally t = {0, 0, 0};
    for (int symbol = 0; symbol < MAX_SYMBOLS; symbol++) {
        t.three |= t.two & p->places[symbol];
        t.two |= t.one & p->places[symbol];
        t.one |= p->places[symbol];
    }
    return t;
}

/* Fill cells that have one candidate. One that loses it meanwhile stays empty, for tally() to find. */
static inline void fill_lone_cells(const Geometry *g, Position *p, Board cells)
{
    do {
        int cell = first_cell(cells);
        int found = 0;
        for (int symbol = 0; symbol < MAX_SYMBOLS; symbol++)
            found |= (p->places[symbol] & g->bit[cell]) ? symbol + 1 : 0;
        if (found)
            mark(g, p, cell, found - 1);
        cells = without_first(cells);
    } while (cells);
}

/* ---- Propagation ---- */

/* Look at each cluster in which a symbol has lost places. Returns false when it has none left in one. */
static inline bool examine_symbol(Search *s, Position *p, int symbol)
{
    const Geometry *g = s->geometry;
    Board places = p->places[symbol];
    Board lost = p->examined[symbol] & ~places;
    p->examined[symbol] = places;

    ClusterSet touched = 0;
    for (ClusterSet rest = p->lacking[symbol]; rest; rest &= rest - 1)
        touched |= (g->full[__builtin_ctz(rest)] & lost) ? rest & -rest : 0;

    for (; touched; touched &= touched - 1) {
        int cluster = __builtin_ctz(touched);
        Board here = p->places[symbol] & g->full[cluster];
        if (!here) {
            s->place_failures[symbol][cluster]++;
            return false;
        }
        int cell = first_cell(here);
        if (!without_first(here)) {
            play(g, p, cell, symbol);
            continue;
        }
        /* Places that all lie in a second cluster as well leave no room for the symbol in its rest. */
        for (int index = 0; index < CLUSTERS_PER_CELL; index++) {
            Board other = g->around[cell][index];
            p->places[symbol] &= ~((here & ~other) ? 0 : other & ~here);
        }
    }
    return true;
}

/* Draw every cheap conclusion. Returns false at a dead end. */
static bool propagate(Search *s, Position *p)
{
    const Geometry *g = s->geometry;
    for (bool changed = true; changed && p->empty;) {
        Tally t = tally(p);
        if (p->empty & ~t.one) {
            s->cell_failures[first_cell(p->empty & ~t.one)]++;
            return false;
        }
        if (p->empty & ~t.two) {
            fill_lone_cells(g, p, p->empty & ~t.two);
            continue;
        }
        changed = false;
        Board empty = p->empty;
        for (int symbol = 0; symbol < g->symbols && p->empty == empty; symbol++) {
            if (p->places[symbol] != p->examined[symbol]) {
                changed = true;
                if (!examine_symbol(s, p, symbol))
                    return false;
            }
        }
    }
    return true;
}

/* ---- Choosing a move ---- */

static Move first_candidate(const Geometry *g, const Position *p, int cell)
{
    int symbol = 0;
    while (!(p->places[symbol] & g->bit[cell]))
        symbol++;
    return (Move){cell, symbol};
}

/* Of the cells with two candidates, take the one with the most empty peers. */
static Move busiest_pair(const Geometry *g, const Position *p, Board pairs)
{
    int best = 0, most = -1;
    for (Board rest = pairs; rest; rest = without_first(rest)) {
        int cell = first_cell(rest);
        int reach = count_cells(g->peers[cell] & p->empty);
        if (reach > most) {
            most = reach;
            best = cell;
        }
    }
    return first_candidate(g, p, best);
}

/* Take the cell, or the symbol in a cluster, with the fewest choices for the failures it has caused. */
static Move most_troubled(const Search *s, const Position *p)
{
    const Geometry *g = s->geometry;
    Move best = {0, 0};
    double worst = 0;
    for (Board rest = p->empty; rest; rest = without_first(rest)) {
        int cell = first_cell(rest), choices = 0;
        for (int symbol = 0; symbol < g->symbols; symbol++)
            choices += (p->places[symbol] & g->bit[cell]) != 0;
        double trouble = (s->cell_failures[cell] + 1.0) / choices;
        if (trouble > worst) {
            worst = trouble;
            best = first_candidate(g, p, cell);
        }
    }
    for (int symbol = 0; symbol < g->symbols; symbol++) {
        for (ClusterSet rest = p->lacking[symbol]; rest; rest &= rest - 1) {
            int cluster = __builtin_ctz(rest);
            Board here = p->places[symbol] & g->full[cluster];
            double trouble = (s->place_failures[symbol][cluster] + 1.0) / count_cells(here);
            if (trouble > worst) {
                worst = trouble;
                best = (Move){first_cell(here), symbol};
            }
        }
    }
    return best;
}

/* The quick rule serves nearly every puzzle, and the careful one takes over when it has not. */
static Move choose(const Search *s, const Position *p)
{
    Board pairs = p->empty & ~tally(p).three;
    if (pairs && s->patience == FIRST_PATIENCE)
        return busiest_pair(s->geometry, p, pairs);
    return most_troubled(s, p);
}

/* ---- The search ---- */

static void descend(Search *s, Position *p)
{
    while (s->count < s->limit && s->failures <= s->patience && !s->interrupted) {
        if (++s->nodes % NODES_BETWEEN_SIGNALS == 0 && PyErr_CheckSignals() < 0)
            s->interrupted = true;
        if (!propagate(s, p)) {
            s->failures++;
            return;
        }
        if (!p->empty) {
            s->count++;
            s->failures = 0;
            s->solution = *p;
            return;
        }
        Move move = choose(s, p);
        Position tried = *p;
        play(s->geometry, &tried, move.cell, move.symbol);
        descend(s, &tried);
        p->places[move.symbol] &= ~s->geometry->bit[move.cell];
    }
}

/* A search that is stuck starts again with what it has learnt, so no early guess can trap it. */
static void run(Search *s, const Position *start)
{
    for (s->patience = FIRST_PATIENCE;; s->patience *= 2) {
        Position p = *start;
        s->count = s->failures = 0;
        descend(s, &p);
        if (s->failures <= s->patience)
            return;
    }
}

/* ---- Whether singles suffice ---- */

static void fill_last_cells(const Geometry *g, Position *p)
{
    for (int cluster = 0; cluster < g->full_count; cluster++) {
        Board open = p->empty & g->full[cluster];
        if (open && !without_first(open))
            fill_lone_cells(g, p, open);
    }
}

static void fill_only_places(const Geometry *g, Position *p, ClusterSet clusters)
{
    for (int symbol = 0; symbol < g->symbols; symbol++) {
        for (ClusterSet rest = p->lacking[symbol] & clusters; rest; rest &= rest - 1) {
            Board here = p->places[symbol] & g->full[__builtin_ctz(rest)];
            if (here && !without_first(here))
                play(g, p, first_cell(here), symbol);
        }
    }
}

static bool singles_suffice(const Geometry *g, Position *p, int singles)
{
    for (Board before = 0; p->empty && p->empty != before;) {
        before = p->empty;
        Board lone = singles == ALL_SINGLES ? p->empty & ~tally(p).two : 0;
        if (lone)
            fill_lone_cells(g, p, lone);
        else
            fill_last_cells(g, p);
        if (p->empty == before && singles != LAST_CELLS)
            fill_only_places(g, p, singles == ALL_SINGLES ? ~(ClusterSet)0 : g->boxes);
    }
    return !p->empty;
}

/* ---- Python ---- */

static const char CAPSULE[] = "kidsudoku.geometry";

static void free_geometry(PyObject *capsule)
{
    free(PyCapsule_GetPointer(capsule, CAPSULE));
}

static bool add_cluster(Geometry *g, PyObject *description, int *clusters_at)
{
    const char *cells;
    Py_ssize_t size;
    int is_box;
    if (!PyArg_Parse(description, "(y#p)", &cells, &size, &is_box))
        return false;
    Board cluster = 0;
    for (Py_ssize_t index = 0; index < size; index++) {
        uint8_t cell = (uint8_t)cells[index];
        if (cell >= g->cells || clusters_at[cell] == CLUSTERS_PER_CELL || g->full_count == MAX_CLUSTERS) {
            PyErr_SetString(PyExc_ValueError, "a cluster does not fit the board");
            return false;
        }
        cluster |= g->bit[cell];
    }
    ClusterSet as_full = size == g->symbols ? (ClusterSet)1 << g->full_count : 0;
    for (Board rest = cluster; rest; rest = without_first(rest)) {
        int cell = first_cell(rest);
        g->peers[cell] |= cluster & ~g->bit[cell];
        g->around[cell][clusters_at[cell]++] = cluster;
        g->full_around[cell] |= as_full;
    }
    if (as_full)
        g->full[g->full_count++] = cluster;
    if (is_box)
        g->boxes |= as_full;
    return true;
}

static PyObject *py_geometry(PyObject *Py_UNUSED(module), PyObject *args)
{
    int symbols, cells, clusters_at[MAX_CELLS] = {0};
    PyObject *clusters;
    if (!PyArg_ParseTuple(args, "iiO!", &symbols, &cells, &PyTuple_Type, &clusters))
        return NULL;
    if (symbols < 1 || symbols > MAX_SYMBOLS || cells < 1 || cells > MAX_CELLS)
        return PyErr_Format(PyExc_ValueError, "no board has %d symbols and %d cells", symbols, cells);
    Geometry *g = calloc(1, sizeof *g);
    if (!g)
        return PyErr_NoMemory();
    g->symbols = symbols;
    g->cells = cells;
    for (int cell = 0; cell < cells; cell++) {
        g->bit[cell] = (Board)1 << cell;
        g->everywhere |= g->bit[cell];
    }
    bool sound = true;
    for (Py_ssize_t index = 0; sound && index < PyTuple_Size(clusters); index++)
        sound = add_cluster(g, PyTuple_GetItem(clusters, index), clusters_at);
    PyObject *capsule = sound ? PyCapsule_New(g, CAPSULE, free_geometry) : NULL;
    if (!capsule)
        free(g);
    return capsule;
}

/* Read the arguments (geometry, givens, number). Returns NULL with an exception when they do not fit. */
static const Geometry *read_arguments(PyObject *args, const uint8_t **givens, long long *number)
{
    PyObject *capsule;
    Py_ssize_t size;
    if (!PyArg_ParseTuple(args, "Oy#L", &capsule, (const char **)givens, &size, number))
        return NULL;
    const Geometry *g = PyCapsule_GetPointer(capsule, CAPSULE);
    if (!g)
        return NULL;
    bool fits = size == g->cells;
    for (Py_ssize_t cell = 0; cell < size; cell++)
        fits &= (*givens)[cell] <= g->symbols;
    if (!fits)
        PyErr_SetString(PyExc_ValueError, "the givens do not fit the board");
    return fits ? g : NULL;
}

static PyObject *py_search(PyObject *Py_UNUSED(module), PyObject *args)
{
    const uint8_t *givens;
    Search s = {0};
    Position start;
    const Geometry *g = s.geometry = read_arguments(args, &givens, &s.limit);
    if (!g)
        return NULL;
    if (set_up(g, &start, givens))
        run(&s, &start);
    if (s.interrupted)
        return NULL;
    char solution[MAX_CELLS] = {0};
    for (int symbol = 0; symbol < g->symbols; symbol++)
        for (Board rest = s.solution.places[symbol]; rest; rest = without_first(rest))
            solution[first_cell(rest)] = (char)(symbol + 1);
    return Py_BuildValue("Ly#", s.count, s.count ? solution : NULL, (Py_ssize_t)g->cells);
}

static PyObject *py_singles_suffice(PyObject *Py_UNUSED(module), PyObject *args)
{
    const uint8_t *givens;
    long long singles;
    Position p;
    const Geometry *g = read_arguments(args, &givens, &singles);
    return g ? PyBool_FromLong(set_up(g, &p, givens) && singles_suffice(g, &p, (int)singles)) : NULL;
}

static PyMethodDef methods[] = {
    {"geometry", py_geometry, METH_VARARGS, "geometry(symbols, cells, ((cells, is_box), ...))"},
    {"search", py_search, METH_VARARGS, "search(geometry, givens, limit) -> (count, a solution)"},
    {"singles_suffice", py_singles_suffice, METH_VARARGS, "singles_suffice(geometry, givens, level) -> bool"},
    {NULL, NULL, 0, NULL},
};

static struct PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "_kernel", .m_methods = methods};

PyMODINIT_FUNC PyInit__kernel(void)
{
    return PyModuleDef_Init(&definition);
}
