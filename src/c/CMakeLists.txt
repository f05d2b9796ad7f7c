# hitspark::c: the C API, as a shared library that exports nothing else.
get_property(can_share GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(NOT can_share)
  return()
endif()

add_library(hitspark_c SHARED boundary.cpp detector.cpp entities.cpp formats.cpp level.cpp maths.cpp
            model.cpp query.cpp shapes.cpp step.cpp world.cpp)
add_library(hitspark::c ALIAS hitspark_c)
hitspark_configure(hitspark_c)
hitspark_use_internals(hitspark_c)
hitspark_compile_by_folder(hitspark_c)
target_compile_definitions(hitspark_c PRIVATE HITSPARK_BUILDING_C)
target_include_directories(hitspark_c PUBLIC $<BUILD_INTERFACE:${hitspark_SOURCE_DIR}/include>)
target_link_libraries(hitspark_c PRIVATE hitspark::hitspark)
set_target_properties(hitspark_c PROPERTIES
  EXPORT_NAME c
  OUTPUT_NAME hitspark
  VERSION ${hitspark_VERSION}
  SOVERSION ${hitspark_VERSION_MAJOR}
  LIBRARY_OUTPUT_DIRECTORY ${hitspark_BINARY_DIR}/lib
  CXX_VISIBILITY_PRESET hidden
  VISIBILITY_INLINES_HIDDEN ON
  # Its users need no C++ compiler.
  INTERFACE_COMPILE_FEATURES c_std_99
)

if(HITSPARK_BUILD_FORMATS)
  target_link_libraries(hitspark_c PRIVATE hitspark::formats)
  target_compile_definitions(hitspark_c PRIVATE HITSPARK_WITH_FORMATS)
endif()

# Hidden visibility alone would still export the standard library's templates.
if(APPLE)
  target_link_options(hitspark_c PRIVATE "LINKER:-exported_symbol,_hitspark_*")
elseif(UNIX)
  set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
  target_link_options(hitspark_c PRIVATE "LINKER:--version-script=${exports}")
  set_target_properties(hitspark_c PROPERTIES LINK_DEPENDS ${exports})
  # A scripting language may close it while its collector still has objects to destroy.
  target_link_options(hitspark_c PRIVATE "LINKER:-z,nodelete")
endif()
