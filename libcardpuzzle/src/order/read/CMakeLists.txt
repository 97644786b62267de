target_sources(cardpuzzle_objects PRIVATE
    arrows.c choice.c headings.c kept_text.c matrix.c needs.c reading.c table.c text.c words.c)
