target_sources(cardpuzzle_objects PRIVATE
    approximate.c arena.c block_lister.c chances.c check.c counter.c cycle.c draw.c effort.c endings.c estimate.c frontier.c lister.c
    doubts.c named_line.c names.c number.c order.c outline.c paths.c prefix.c rank.c repeats.c read_any_length.c read_triples.c reading.c sample_words.c samples.c set_map.c spelling.c
    suffix_graph.c tally.c word_lister.c)
