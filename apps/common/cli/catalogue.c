/* Compiled once for each program, with the rows made from that program's es.po files. */
#include "cli/language.h"

const cli_translation cli_catalogue[] = {
#include "catalogue.inc"
    {0}};
