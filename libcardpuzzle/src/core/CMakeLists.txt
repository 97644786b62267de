target_sources(cardpuzzle_objects PRIVATE
    budget.c card.c random.c scanner.c sentence.c span.c status.c translate.c
    unicode.c version.c writer.c)
