/** @file
 * The whole library in one header.
 */
#ifndef CPZ_CARDPUZZLE_H
#define CPZ_CARDPUZZLE_H

#include <cardpuzzle/card.h>
#include <cardpuzzle/options.h>
#include <cardpuzzle/random.h>
#include <cardpuzzle/status.h>
#include <cardpuzzle/text.h>
#include <cardpuzzle/version.h>

#endif
