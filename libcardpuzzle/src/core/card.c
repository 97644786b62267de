#include <cardpuzzle/card.h>

cpz_card cpz_card_of(int rank, cpz_suit suit)
{
    if (rank < 1 || rank > CPZ_RANKS || (unsigned)suit >= CPZ_SUITS)
        return CPZ_NO_CARD;
    return (cpz_card)((int)suit * CPZ_RANKS + rank - 1);
}

int cpz_card_rank(cpz_card card)
{
    return card % CPZ_RANKS + 1;
}

cpz_suit cpz_card_suit(cpz_card card)
{
    return (cpz_suit)(card / CPZ_RANKS);
}
