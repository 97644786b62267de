#include "password/paths.h"

void cpz_paths_init(cpz_paths *paths, const cpz_cased_order *order, cpz_vertex *root, int length)
{
    *paths = (cpz_paths){.order = order, .length = length, .layers = {root}};
    root->ways_in = 1;
}

static cpz_vertex *target_of(const cpz_vertex *vertex, int character)
{
    return vertex->targets[cpz_bit_count(vertex->characters & (cpz_bit(character) - 1))];
}

static uint64_t characters_at(const cpz_paths *paths, int place)
{
    uint64_t characters = 0;
    for (const cpz_vertex *vertex = paths->layers[place]; vertex; vertex = vertex->beside)
        characters |= vertex->characters;
    return characters;
}

/* Makes `symbol` the word's at `place`, and the next layer all that it leads to. */
static void put_symbol(cpz_paths *paths, int place, uint64_t symbol)
{
    cpz_vertex **next = &paths->layers[place + 1];
    for (; *next; *next = (*next)->beside)
        (*next)->ways_in = 0;
    paths->symbols[place] = symbol;
    for (const cpz_vertex *vertex = paths->layers[place]; vertex; vertex = vertex->beside) {
        for (uint64_t edges = vertex->characters & symbol; edges;) {
            cpz_vertex *target = target_of(vertex, cpz_take_lowest_bit(&edges));
            if (target->ways_in == 0) {
                target->beside = *next;
                *next = target;
            }
            target->ways_in += vertex->ways_in;
        }
    }
}

/* Puts the first symbol of `*untried` at `place`, and counts the strings that start so. */
static cpz_number try_symbol(cpz_paths *paths, int place, uint64_t *untried)
{
    put_symbol(paths, place, cpz_take_symbol(paths->order, untried));
    cpz_number total = {{0}};
    for (const cpz_vertex *vertex = paths->layers[place + 1]; vertex; vertex = vertex->beside)
        cpz_number_add_scaled(&total, &vertex->paths, vertex->ways_in);
    return total;
}

static void count_spellings(cpz_paths *paths)
{
    for (int place = paths->length; place >= 0; place--) {
        for (cpz_vertex *vertex = paths->layers[place]; vertex; vertex = vertex->beside) {
            vertex->ways_out = place == paths->length;
            for (uint64_t edges = vertex->characters ? vertex->characters & paths->symbols[place]
                                                     : 0;
                 edges;)
                vertex->ways_out += target_of(vertex, cpz_take_lowest_bit(&edges))->ways_out;
        }
    }
}

static void spell(cpz_paths *paths, uint64_t spelling)
{
    paths->spelling = spelling;
    const cpz_vertex *vertex = paths->layers[0];
    for (int place = 0; place < paths->length; place++) {
        int character = cpz_lowest_bit(vertex->characters & paths->symbols[place]);
        uint64_t with_first = target_of(vertex, character)->ways_out;
        if (spelling >= with_first) {
            spelling -= with_first;
            character++;
        }
        paths->text[place] = CPZ_ALPHABET[character];
        vertex = target_of(vertex, character);
    }
}

void cpz_paths_unrank(cpz_paths *paths, cpz_number place)
{
    for (int at = 0; at < paths->length; at++) {
        uint64_t untried = characters_at(paths, at);
        cpz_number under;
        do
            under = try_symbol(paths, at, &untried);
        while (cpz_number_deduct(&place, &under));
    }
    count_spellings(paths);
    spell(paths, place.words[0]);
}

bool cpz_paths_rank(cpz_paths *paths, cpz_number *place, const char *stand_ins)
{
    const cpz_vertex *way[CPZ_CHARACTERS + 1] = {paths->layers[0]};
    int characters[CPZ_CHARACTERS];
    int length = paths->length;
    for (int at = 0; at < length; at++) {
        characters[at] = cpz_character_index((unsigned char)stand_ins[at]);
        if (characters[at] < 0 || !(way[at]->characters & cpz_bit(characters[at])))
            return false;
        way[at + 1] = target_of(way[at], characters[at]);
    }
    if (stand_ins[length])
        return false;

    cpz_number passed = {{0}};
    for (int at = 0; at < length; at++) {
        uint64_t symbol = cpz_symbol_of(paths->order, characters[at]);
        uint64_t earlier = characters_at(paths, at) & (cpz_bit(cpz_lowest_bit(symbol)) - 1);
        while (earlier)
            passed = cpz_number_add(passed, try_symbol(paths, at, &earlier));
        put_symbol(paths, at, symbol);
    }
    count_spellings(paths);
    uint64_t spelling = 0;
    for (int at = 0; at < length; at++) {
        int first = cpz_lowest_bit(way[at]->characters & paths->symbols[at]);
        spelling += first == characters[at] ? 0 : target_of(way[at], first)->ways_out;
    }
    spell(paths, spelling);
    *place = cpz_number_add(passed, (cpz_number){{spelling}});
    return true;
}

bool cpz_paths_advance(cpz_paths *paths)
{
    if (paths->spelling + 1 < paths->layers[0]->ways_out) {
        spell(paths, paths->spelling + 1);
        return true;
    }
    int place = paths->length;
    uint64_t untried = 0;
    while (!untried) {
        if (place-- == 0)
            return false;
        uint64_t symbol = paths->symbols[place];
        untried = characters_at(paths, place) & ~(symbol | (symbol - 1));
    }
    for (; place < paths->length; untried = characters_at(paths, ++place))
        put_symbol(paths, place, cpz_take_symbol(paths->order, &untried));
    count_spellings(paths);
    spell(paths, 0);
    return true;
}
