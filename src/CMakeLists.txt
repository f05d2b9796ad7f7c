# The core library. Each layer lists its own files, and includes only the layers before it.
add_library(hitspark STATIC)
add_library(hitspark::hitspark ALIAS hitspark)
hitspark_configure(hitspark)
hitspark_use_internals(hitspark)
hitspark_compile_by_folder(hitspark AT_ONCE 5)
target_include_directories(hitspark PUBLIC $<BUILD_INTERFACE:${hitspark_SOURCE_DIR}/include>)
# The plain name belongs to the shared library with the C API.
set_target_properties(hitspark PROPERTIES OUTPUT_NAME hitspark_core)
set_target_properties(hitspark PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden
                                          VISIBILITY_INLINES_HIDDEN ON)
if(NOT MSVC)
  target_compile_options(hitspark PRIVATE -fno-exceptions)
endif()

add_subdirectory(base)
add_subdirectory(geometry)
add_subdirectory(model)
add_subdirectory(level)
add_subdirectory(detect)
add_subdirectory(combat)
add_subdirectory(world)
add_subdirectory(openbor)

if(HITSPARK_BUILD_FORMATS)
  add_subdirectory(formats)
  add_subdirectory(analysis)
endif()

add_subdirectory(c)
