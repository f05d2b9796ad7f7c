add_executable(hitspark_program
  arguments.cpp
  check.cpp
  check_report.cpp
  console.cpp
  convert.cpp
  duel.cpp
  event_log.cpp
  frame_data.cpp
  info.cpp
  layout.cpp
  loading.cpp
  main.cpp
  near_miss.cpp
  output_file.cpp
  run.cpp
)
hitspark_configure(hitspark_program)
hitspark_use_internals(hitspark_program)
set_target_properties(hitspark_program PROPERTIES OUTPUT_NAME hitspark)
target_link_libraries(hitspark_program PRIVATE hitspark_scene)
hitspark_depend(hitspark_program cli11)
target_compile_definitions(hitspark_program PRIVATE $<$<PLATFORM_ID:Windows>:NOMINMAX>)
if(MINGW)
  target_link_options(hitspark_program PRIVATE -municode)
endif()
# Optimising CLI11 fully would take most of the program's build time, and save microseconds. With
# -O0, the linker would give the readers this file's slow copies of std::string's functions.
set_source_files_properties(arguments.cpp PROPERTIES
                            COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:$<$<CONFIG:Release>:-O1>>)

add_subdirectory(view)
