# libFuzzer targets. The `fuzz` preset instruments the libraries that they link; fuzz/run runs them.
function(hitspark_add_fuzzer name source)
  add_executable(fuzz_${name} ${source})
  hitspark_configure(fuzz_${name})
  hitspark_use_internals(fuzz_${name})
  target_link_libraries(fuzz_${name} PRIVATE ${ARGN})
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endfunction()

foreach(format native openbor mugen aseprite aseprite_json image)
  hitspark_add_fuzzer(${format} model_fuzzer.cpp hitspark::formats)
  target_compile_definitions(fuzz_${format} PRIVATE FUZZED_FORMAT=${format})
  if(NOT format STREQUAL "native")
    # Or clang-tidy would read the one source six times.
    set_target_properties(fuzz_${format} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  endif()
endforeach()
hitspark_add_fuzzer(scene scene_fuzzer.cpp hitspark_scene)
hitspark_add_fuzzer(snapshot snapshot_fuzzer.cpp hitspark::hitspark)
