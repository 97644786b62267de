target_sources(cardpuzzle_objects PRIVATE
    anneal.c
    bounds.c
    builder.c
    coupling.c
    graph.c
    name_table.c
    order.c
    poset.c
    scale.c
    split.c
    tangles.c
    walk.c
)
