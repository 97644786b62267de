target_sources(cardpuzzle_objects PRIVATE flip.c guerra.c session.c text.c)
