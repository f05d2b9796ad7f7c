# hitspark::formats: files in, models out.
add_library(hitspark_formats STATIC
  common/base64.cpp
  common/context.cpp
  common/encoding.cpp
  common/files.cpp
  common/json.cpp
  common/json_writer.cpp
  common/numbers.cpp
  common/strict_json.cpp
  common/text.cpp
  common/wording.cpp
  document.cpp
  level_file.cpp
  lint.cpp
  load.cpp
  native/attack_keys.cpp
  native/level_form.cpp
  native/motion_keys.cpp
  native/reader.cpp
  native/shape_reader.cpp
  native/shape_writer.cpp
  native/writer.cpp
  native/zone_keys.cpp
  roster.cpp
)
add_library(hitspark::formats ALIAS hitspark_formats)
hitspark_configure(hitspark_formats)
hitspark_use_internals(hitspark_formats)
# One file is less work in all, but two finish sooner where there are cores to spare.
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
if(cores GREATER 2)
  hitspark_compile_by_folder(hitspark_formats AT_ONCE 4)
else()
  hitspark_compile_by_folder(hitspark_formats AT_ONCE 8)
endif()
hitspark_optimise_lightly(hitspark_formats)
target_link_libraries(hitspark_formats PUBLIC hitspark::hitspark)
hitspark_depend(hitspark_formats json b64 spng gif zlib xml zstd)
set_target_properties(hitspark_formats PROPERTIES EXPORT_NAME formats POSITION_INDEPENDENT_CODE ON
                      CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)

add_subdirectory(aseprite)
add_subdirectory(edit)
add_subdirectory(image)
add_subdirectory(mugen)
add_subdirectory(openbor)
add_subdirectory(tiled)
