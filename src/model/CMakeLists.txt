target_sources(hitspark PRIVATE fingerprint.cpp model.cpp posed_zone.cpp validate.cpp validate_motion.cpp zone_table.cpp)
