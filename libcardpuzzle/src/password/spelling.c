/* Once all that a choice implies is chosen with it, any letter left can still go either way, so
 * nothing here meets a dead end. */
#include "password/spelling.h"

static uint64_t forced_literals(const cpz_cased_order *order, const cpz_prefix *whole)
{
    uint64_t forced = whole->implies[CPZ_LITERAL_TRUE];
    for (uint64_t literals = order->loose; literals;) {
        int literal = cpz_take_lowest_bit(&literals);
        int opposite = cpz_lowest_bit(cpz_twins_of(order->uppers, cpz_bit(literal)));
        if (whole->implies[opposite] & cpz_bit(literal))
            forced |= whole->implies[literal];
    }
    return forced;
}

static bool is_undecided(const cpz_spelling *spelling, int letter)
{
    return !(spelling->chosen[letter] >> spelling->letters[letter].upper & 3);
}

static bool is_lower_first(const cpz_spelling *spelling, int letter)
{
    return spelling->chosen[letter + 1] >> spelling->letters[letter].upper & 2;
}

/* The wish counts only if earlier choices have left the letter undecided. */
static void choose(cpz_spelling *spelling, int letter, bool wish_lower_first)
{
    int upper = spelling->letters[letter].upper;
    uint64_t chosen = spelling->chosen[letter];
    int first =
        upper + (is_undecided(spelling, letter) ? wish_lower_first : (chosen >> upper & 2) != 0);
    spelling->chosen[letter + 1] = chosen | spelling->implies[first];
    spelling->line[spelling->letters[letter].first_place] = CPZ_ALPHABET[first];
    spelling->line[spelling->letters[letter].second_place] = CPZ_ALPHABET[2 * upper + 1 - first];
}

static void choose_least_from(cpz_spelling *spelling, int letter)
{
    for (; letter < spelling->letter_count; letter++)
        choose(spelling, letter, false);
}

void cpz_spelling_start(cpz_spelling *spelling, const cpz_cased_order *order,
                        const cpz_prefix *whole, const uint64_t *symbols)
{
    uint64_t forced = forced_literals(order, whole);
    uint64_t unplaced = order->plain.present;
    uint8_t letter_of[CPZ_CHARACTERS] = {0};
    *spelling = (cpz_spelling){.implies = whole->implies, .chosen = {forced}};
    for (int place = 0; place < order->plain.length; place++) {
        uint64_t symbol = symbols[place];
        uint64_t options = symbol & unplaced;
        if (options & (options - 1))
            options = symbol & forced ? symbol & forced
                                      : cpz_small_order_ready(&order->plain, options, options);
        int character = cpz_lowest_bit(options);
        spelling->line[place] = CPZ_ALPHABET[character];
        unplaced ^= cpz_bit(character);
        if (!(symbol & order->loose) || symbol & forced)
            continue;
        if (symbol & unplaced) {
            letter_of[character + 1] = (uint8_t)spelling->letter_count;
            spelling->letters[spelling->letter_count].upper = (uint8_t)character;
            spelling->letters[spelling->letter_count++].first_place = (uint8_t)place;
        } else {
            spelling->letters[letter_of[character]].second_place = (uint8_t)place;
        }
    }
    spelling->line[order->plain.length] = '\n';
    choose_least_from(spelling, 0);
}

bool cpz_spelling_advance(cpz_spelling *spelling)
{
    for (int letter = spelling->letter_count; letter-- > 0;) {
        if (is_undecided(spelling, letter) && !is_lower_first(spelling, letter)) {
            choose(spelling, letter, true);
            choose_least_from(spelling, letter + 1);
            return true;
        }
    }
    return false;
}

void cpz_spelling_seek(cpz_spelling *spelling, const char *password)
{
    for (int letter = 0; letter < spelling->letter_count; letter++)
        choose(spelling, letter,
               password[spelling->letters[letter].first_place] !=
                   CPZ_ALPHABET[spelling->letters[letter].upper]);
}

/* A letter either doubles the count or settles another, so 26 take at most Fibonacci(28) calls. */
static uint64_t count_from(const cpz_spelling *spelling, int letter, uint64_t chosen)
{
    if (letter == spelling->letter_count)
        return 1;
    int upper = spelling->letters[letter].upper;
    uint64_t twins = cpz_bit(upper) | cpz_bit(upper + 1);
    if (chosen & twins)
        return count_from(spelling, letter + 1, chosen);
    uint64_t with_upper = chosen | spelling->implies[upper];
    uint64_t with_lower = chosen | spelling->implies[upper + 1];
    uint64_t count = count_from(spelling, letter + 1, with_upper);
    bool is_independent = (with_upper ^ with_lower) == twins;
    return count + (is_independent ? count : count_from(spelling, letter + 1, with_lower));
}

/* The spellings that are passed over by putting this letter's lower case first. */
static uint64_t count_upper_first(const cpz_spelling *spelling, int letter)
{
    if (!is_undecided(spelling, letter))
        return 0;
    uint64_t implied = spelling->implies[spelling->letters[letter].upper];
    return count_from(spelling, letter + 1, spelling->chosen[letter] | implied);
}

uint64_t cpz_spelling_rank(const cpz_spelling *spelling)
{
    uint64_t rank = 0;
    for (int letter = 0; letter < spelling->letter_count; letter++)
        if (is_lower_first(spelling, letter))
            rank += count_upper_first(spelling, letter);
    return rank;
}

void cpz_spelling_unrank(cpz_spelling *spelling, uint64_t rank)
{
    for (int letter = 0; letter < spelling->letter_count; letter++) {
        uint64_t passed = count_upper_first(spelling, letter);
        choose(spelling, letter, rank >= passed);
        rank -= rank >= passed ? passed : 0;
    }
}
