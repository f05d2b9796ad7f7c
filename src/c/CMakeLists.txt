# The C API, as a static and a shared library.
set(wrapped hitspark::hitspark)
if(HITSPARK_BUILD_FORMATS)
  list(PREPEND wrapped hitspark::formats)
endif()

function(hitspark_add_c_objects target)
  add_library(${target} OBJECT EXCLUDE_FROM_ALL boundary.cpp detector.cpp entities.cpp formats.cpp
              level.cpp maths.cpp model.cpp query.cpp shapes.cpp step.cpp world.cpp)
  hitspark_configure(${target})
  hitspark_use_internals(${target})
  hitspark_compile_by_folder(${target})
  target_compile_definitions(${target} PRIVATE ${ARGN}
                             $<$<BOOL:${HITSPARK_BUILD_FORMATS}>:HITSPARK_WITH_FORMATS>)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON
                        CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  target_link_libraries(${target} PRIVATE ${wrapped})
endfunction()

hitspark_add_c_objects(hitspark_c_objects HITSPARK_BUILDING_C)
set(static_objects hitspark_c_objects)
if(WIN32)
  # Objects that were compiled for a DLL would make the game itself export the C API.
  set(static_objects hitspark_c_static_objects)
  hitspark_add_c_objects(${static_objects})
endif()

function(hitspark_add_c_library name type objects)
  set(target hitspark_${name})
  add_library(${target} ${type} $<TARGET_OBJECTS:${objects}>)
  add_library(hitspark::${name} ALIAS ${target})
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${hitspark_SOURCE_DIR}/include>)
  target_compile_features(${target} INTERFACE c_std_99)
  target_link_libraries(${target} PRIVATE ${wrapped})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
endfunction()

hitspark_add_c_library(c_static STATIC ${static_objects})

get_property(can_share GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(NOT can_share)
  return()
endif()

# hitspark::c exports nothing but the C API, and its users need no C++ compiler.
hitspark_add_c_library(c SHARED hitspark_c_objects)
set_target_properties(hitspark_c PROPERTIES
  OUTPUT_NAME hitspark
  VERSION ${hitspark_VERSION}
  SOVERSION ${hitspark_VERSION_MAJOR}
  LIBRARY_OUTPUT_DIRECTORY ${hitspark_BINARY_DIR}/lib
)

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
