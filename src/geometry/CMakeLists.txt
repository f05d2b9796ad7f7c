target_sources(hitspark PRIVATE collider.cpp convex.cpp fixed.cpp hull.cpp mask.cpp mask_convex.cpp
               mask_pair.cpp meeting.cpp placement.cpp polygon.cpp turn.cpp wide.cpp)
