add_executable(hitspark_program
  arguments.cpp
  check.cpp
  console.cpp
  convert.cpp
  diff.cpp
  duel.cpp
  event_log.cpp
  info.cpp
  layout.cpp
  level_commands.cpp
  loading.cpp
  main.cpp
  move_table.cpp
  move_text.cpp
  output_file.cpp
  run.cpp
)
hitspark_configure(hitspark_program)
hitspark_use_internals(hitspark_program)
hitspark_compile_by_folder(hitspark_program AT_ONCE 2)
hitspark_optimise_lightly(hitspark_program)
set_target_properties(hitspark_program PROPERTIES OUTPUT_NAME hitspark)
target_link_libraries(hitspark_program PRIVATE hitspark::analysis)
hitspark_depend(hitspark_program cli11)
target_compile_definitions(hitspark_program PRIVATE $<$<PLATFORM_ID:Windows>:NOMINMAX>)
if(MINGW)
  target_link_options(hitspark_program PRIVATE -municode)
endif()
# CLI11 is slow to compile, so a change to another file should not compile it again.
set_source_files_properties(arguments.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_subdirectory(view)
add_subdirectory(edit)
