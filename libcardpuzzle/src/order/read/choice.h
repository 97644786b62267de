/* Decides, once for a whole text, which reader is to read it. */
#ifndef CPZ_ORDER_READ_CHOICE_H
#define CPZ_ORDER_READ_CHOICE_H

#include "order/read/reading.h"

typedef cpz_status (*cpz_reader_fn)(cpz_reading *reading);

/* Gives the reader of `syntax`, and sets the separator and headings of `reading`, which has not
 * begun. A refusal is left in `reading->error`. */
CPZ_CHECKED cpz_status cpz_choose_reader(cpz_reader_fn *reader, cpz_reading *reading,
                                         cpz_order_syntax syntax);

#endif
