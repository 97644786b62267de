target_sources(cardpuzzle_objects PRIVATE
    builder.c
    graph.c
    name_table.c
    order.c
    poset.c
    split.c
    tangles.c
)
