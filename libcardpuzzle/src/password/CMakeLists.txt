target_sources(cardpuzzle_objects PRIVATE
    approximate.c arena.c block_lister.c chances.c check.c counter.c cycle.c draw.c estimate.c frontier.c lister.c
    named_line.c names.c number.c order.c outline.c prefix.c rank.c sample_line.c samples.c set_table.c spelling.c
    suffix_graph.c tally.c word_lister.c)
