#include "remote/fault.h"

#include "cli/language.h"

static const char *plain_words(flip_fault_kind kind)
{
    switch (kind) {
    case FLIP_FAULT_UNTIMELY:
        return tr("the match is void: the other side sent a message out of order");
    case FLIP_FAULT_FALSE_REVEAL:
        return tr(
            "the match is void: the other side sent a false reveal, which would rig the dice");
    case FLIP_FAULT_ALLEGED:
        return tr("the match is void: the other side says that this one broke the rules");
    default:
        return tr("the match is void: the other side sent a malformed message");
    }
}

cli_exit flip_report_fault(const flip_fault *fault)
{
    char cause[CLI_CAUSE_SIZE];
    if (fault->kind != FLIP_FAULT_ILLEGAL_MOVE && fault->kind != FLIP_FAULT_OUT_OF_TURN)
        return cli_fail(NULL, "%s", plain_words(fault->kind));
    return cli_fail(NULL, tr("the match is void: the other side sent an illegal move, %s: %.300s"),
                    fault->move,
                    fault->kind == FLIP_FAULT_OUT_OF_TURN ? tr("it is not their turn")
                                                          : cli_word_error(cause, &fault->error));
}
