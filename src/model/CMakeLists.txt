target_sources(hitspark PRIVATE fingerprint.cpp model.cpp validate.cpp zone_table.cpp)
