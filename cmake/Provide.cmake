# The three ways to get a dependency. The first that applies is taken:
#   1. Its sources are in HITSPARK_SOURCES. They are compiled into our own libraries.
#   2. It is installed, and is linked.
#   3. A pinned release is fetched, and compiled in.

set(HITSPARK_SOURCES "$ENV{HITSPARK_SOURCES}" CACHE PATH
    "A folder of dependencies' sources, to compile in even if they are installed")
option(HITSPARK_FETCH "Fetch a pinned release of a dependency that is not installed" ON)
set(HITSPARK_ARCHIVES "$ENV{HITSPARK_ARCHIVES}" CACHE PATH
    "A folder of the pinned archives, to use in place of the network")

# Makes the target hitspark_ID.
#   LINK, HEADERS   What a search for the installed one gave: targets or libraries, and folders.
#   NAMES           Users of our static libraries must then link it too, by one of these names.
#   NAME, URL, SHA256, ARCHIVE, ROOT   The pinned archive, whose one folder is ROOT.
#   NOW             Fetches it at once, and makes no target if that fails. Otherwise it is fetched
#                   only when a target that uses it is built.
#   INCLUDE, SOURCES, DEFINITIONS      How its sources are compiled.
function(hitspark_provide id)
  cmake_parse_arguments(PARSE_ARGV 1 arg "NOW" "LINK;HEADERS;NAME;URL;SHA256;ARCHIVE;ROOT;INCLUDE"
                        "NAMES;SOURCES;DEFINITIONS")
  set(given "${HITSPARK_SOURCES}/${id}")
  if(HITSPARK_SOURCES AND IS_DIRECTORY "${given}")
    # Another release than the pinned one may lack some of the files.
    list(TRANSFORM arg_SOURCES PREPEND "${given}/")
    file(GLOB sources ${arg_SOURCES})
    _hitspark_compile(${id} "${given}" "${sources}")
  elseif((arg_LINK OR arg_HEADERS) AND NOT "${arg_LINK};${arg_HEADERS}" MATCHES "NOTFOUND"
         AND (TARGET "${arg_LINK}" OR NOT arg_LINK MATCHES "::"))
    hitspark_adopt(${id} LINK ${arg_LINK} HEADERS ${arg_HEADERS})
    set(hitspark_${id}_names ${arg_NAMES} PARENT_SCOPE)
  else()
    _hitspark_fetch(${id})
  endif()
endfunction()

# Makes the target hitspark_ID from an installed dependency.
function(hitspark_adopt id)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINK;HEADERS")
  add_library(hitspark_${id} INTERFACE)
  target_link_libraries(hitspark_${id} INTERFACE ${arg_LINK})
  target_include_directories(hitspark_${id} SYSTEM INTERFACE ${arg_HEADERS})
endfunction()

# This and the next read the arguments of hitspark_provide.
function(_hitspark_compile id root sources)
  add_library(hitspark_${id} INTERFACE)
  target_include_directories(hitspark_${id} SYSTEM INTERFACE "${root}/${arg_INCLUDE}")
  target_compile_definitions(hitspark_${id} INTERFACE ${arg_DEFINITIONS})
  if(sources)
    set(objects hitspark_${id}_objects)
    add_library(${objects} OBJECT EXCLUDE_FROM_ALL ${sources})
    target_link_libraries(${objects} PRIVATE hitspark_${id})
    target_compile_features(${objects} PRIVATE cxx_std_20)
    target_compile_options(${objects} PRIVATE -w)
    set_target_properties(${objects} PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF
                          C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden)
  endif()
endfunction()

function(_hitspark_fetch id)
  set(folder "${hitspark_BINARY_DIR}/fetched")
  set(root "${folder}/${arg_ROOT}")
  set(unpacked "${root}/hitspark-unpacked")
  if(HITSPARK_ARCHIVES)
    set(arg_URL "${HITSPARK_ARCHIVES}/${arg_ARCHIVE}")
  endif()
  set(fetch "${CMAKE_COMMAND}" "-DNAME=${arg_NAME}" "-DARCHIVE=${arg_ARCHIVE}" "-DURL=${arg_URL}"
            "-DSHA256=${arg_SHA256}" "-DFOLDER=${folder}" "-DALLOWED=${HITSPARK_FETCH}"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Fetch.cmake")
  list(TRANSFORM arg_SOURCES PREPEND "${root}/")

  if(arg_NOW)
    if(NOT EXISTS "${unpacked}")
      execute_process(COMMAND ${fetch} RESULT_VARIABLE failed ERROR_VARIABLE cause)
      if(failed)
        string(REGEX REPLACE "CMake Error at [^\n]*\n" "" cause "${cause}")
        string(REGEX REPLACE "[ \n]+" " " cause "${cause}")
        message(NOTICE "hitspark:${cause}")
        return()
      endif()
      file(TOUCH "${unpacked}")
    endif()
    add_custom_target(hitspark_${id}_fetch)
  else()
    add_custom_command(OUTPUT "${unpacked}" ${arg_SOURCES} COMMAND ${fetch}
                       COMMAND "${CMAKE_COMMAND}" -E touch "${unpacked}"
                       COMMENT "Fetching ${arg_ARCHIVE}, as ${arg_NAME} is not installed" VERBATIM)
    add_custom_target(hitspark_${id}_fetch DEPENDS "${unpacked}")
  endif()

  _hitspark_compile(${id} "${root}" "${arg_SOURCES}")
  add_dependencies(hitspark_${id} hitspark_${id}_fetch)
endfunction()

# hitspark_depend(TARGET ID...): the target uses these dependencies, privately.
function(hitspark_depend target)
  foreach(id IN LISTS ARGN)
    target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:hitspark_${id}>)
    if(TARGET hitspark_${id}_objects)
      target_sources(${target} PRIVATE $<TARGET_OBJECTS:hitspark_${id}_objects>)
    elseif(hitspark_${id}_names)
      target_link_libraries(${target} PRIVATE $<INSTALL_INTERFACE:hitspark::needs_${id}>)
    endif()
  endforeach()
endfunction()
