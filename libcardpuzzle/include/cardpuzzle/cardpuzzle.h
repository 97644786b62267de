/** @file
 * The whole library in one header.
 */
#ifndef CPZ_CARDPUZZLE_H
#define CPZ_CARDPUZZLE_H

#include <cardpuzzle/contest.h>
#include <cardpuzzle/order.h>
#include <cardpuzzle/order_estimate.h>
#include <cardpuzzle/order_text.h>
#include <cardpuzzle/password_count.h>
#include <cardpuzzle/profile.h>
#include <cardpuzzle/rating.h>
#include <cardpuzzle/session.h>
#include <cardpuzzle/session_words.h>
#include <cardpuzzle/tracker.h>
#include <cardpuzzle/version.h>

#endif
