target_sources(hitspark PRIVATE collider.cpp convex.cpp direction.cpp entry.cpp fixed.cpp hull.cpp
               mask_normal.cpp mask_separation.cpp normal.cpp outline.cpp penetration.cpp
               mask.cpp mask_convex.cpp
               mask_pair.cpp meeting.cpp placement.cpp polygon.cpp turn.cpp wide.cpp)
