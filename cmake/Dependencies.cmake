# Each dependency is the installed one, or else a pinned release that is compiled into our own
# libraries. All but Highway are fetched only when a target that uses them is built, so a project
# that links the core alone never needs them.

option(HITSPARK_FETCH "Fetch a pinned release of a dependency that is not installed" ON)
set(HITSPARK_ARCHIVES "$ENV{HITSPARK_ARCHIVES}" CACHE PATH
    "A folder of the pinned archives, to use in place of the network")

# Makes the target hitspark_ID from a pinned archive, whose one folder is ROOT. With NOW it is
# fetched at once, and there is no target if that fails.
function(hitspark_fetch id)
  cmake_parse_arguments(PARSE_ARGV 1 arg "NOW" "NAME;URL;SHA256;ARCHIVE;ROOT;INCLUDE"
                        "SOURCES;DEFINITIONS")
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

  add_library(hitspark_${id} INTERFACE)
  add_dependencies(hitspark_${id} hitspark_${id}_fetch)
  target_include_directories(hitspark_${id} SYSTEM INTERFACE "${root}/${arg_INCLUDE}")
  target_compile_definitions(hitspark_${id} INTERFACE ${arg_DEFINITIONS})
  if(arg_SOURCES)
    set(objects hitspark_${id}_objects)
    add_library(${objects} OBJECT EXCLUDE_FROM_ALL ${arg_SOURCES})
    target_link_libraries(${objects} PRIVATE hitspark_${id})
    target_compile_features(${objects} PRIVATE cxx_std_20)
    target_compile_options(${objects} PRIVATE -w)
    set_target_properties(${objects} PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF
                          C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden)
  endif()
endfunction()

# Makes the target hitspark_ID from an installed dependency. Users of our static libraries must link
# it too, by one of the NAMES.
function(hitspark_adopt id)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "LINK;INCLUDE" "NAMES")
  add_library(hitspark_${id} INTERFACE)
  target_link_libraries(hitspark_${id} INTERFACE ${arg_LINK})
  target_include_directories(hitspark_${id} SYSTEM INTERFACE ${arg_INCLUDE})
  set(hitspark_${id}_names ${arg_NAMES} PARENT_SCOPE)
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

if(HITSPARK_SIMD)
  if(NOT TARGET hwy::hwy)
    find_package(hwy 1.0 CONFIG QUIET)
  endif()
  if(TARGET hwy::hwy)
    hitspark_adopt(hwy LINK hwy::hwy NAMES hwy)
  else()
    hitspark_fetch(hwy NOW NAME Highway ARCHIVE highway-1.2.0.tar.gz ROOT highway-1.2.0
      URL https://github.com/google/highway/archive/refs/tags/1.2.0.tar.gz
      SHA256 7e0be78b8318e8bdbf6fa545d2ecb4c90f947df03f7aadc42c1967f019e63343
      SOURCES hwy/abort.cc hwy/per_target.cc hwy/print.cc hwy/targets.cc
      DEFINITIONS HWY_STATIC_DEFINE)
  endif()
  if(NOT TARGET hitspark_hwy)
    message(NOTICE "hitspark: building the portable kernels, which give the same results more slowly.")
  endif()
endif()

if(HITSPARK_BUILD_FORMATS)
  find_path(HITSPARK_RAPIDJSON_INCLUDE_DIR rapidjson/reader.h)
  mark_as_advanced(HITSPARK_RAPIDJSON_INCLUDE_DIR)
  if(HITSPARK_RAPIDJSON_INCLUDE_DIR)
    hitspark_adopt(json INCLUDE "${HITSPARK_RAPIDJSON_INCLUDE_DIR}")
  else()
    hitspark_fetch(json NAME RapidJSON ARCHIVE rapidjson-1.1.0.tar.gz ROOT rapidjson-1.1.0
      URL https://github.com/Tencent/rapidjson/archive/v1.1.0.tar.gz
      SHA256 bf7ced29704a1e696fbccf2a2b4ea068e7774fa37f6d7dd4039d0787f8bed98e INCLUDE include)
  endif()

  find_path(HITSPARK_B64_INCLUDE_DIR b64/cencode.h)
  find_library(HITSPARK_B64_LIBRARY b64)
  mark_as_advanced(HITSPARK_B64_INCLUDE_DIR HITSPARK_B64_LIBRARY)
  if(HITSPARK_B64_INCLUDE_DIR AND HITSPARK_B64_LIBRARY)
    hitspark_adopt(b64 LINK "${HITSPARK_B64_LIBRARY}" INCLUDE "${HITSPARK_B64_INCLUDE_DIR}" NAMES b64)
  else()
    set(commit ce864b17ea0e24a91e77c7dd3eb2d1ac4175b3f0)
    hitspark_fetch(b64 NAME libb64 ARCHIVE libb64-ce864b1.tar.gz ROOT libb64-${commit}
      URL https://github.com/libb64/libb64/archive/${commit}.tar.gz
      SHA256 d07173e66f435e5c77dbf81bd9313f8d0e4a3b4edd4105a62f4f8132ba932811
      INCLUDE include SOURCES src/cdecode.c src/cencode.c)
  endif()

  find_package(pugixml 1.11 CONFIG QUIET)
  if(TARGET pugixml::pugixml)
    hitspark_adopt(xml LINK pugixml::pugixml NAMES pugixml)
  else()
    hitspark_fetch(xml NAME pugixml ARCHIVE pugixml-1.14.tar.gz ROOT pugixml-1.14
      URL https://github.com/zeux/pugixml/releases/download/v1.14/pugixml-1.14.tar.gz
      SHA256 2f10e276870c64b1db6809050a75e11a897a8d7456c4be5c6b2e35a11168a015
      INCLUDE src SOURCES src/pugixml.cpp)
  endif()

  find_path(HITSPARK_ZSTD_INCLUDE_DIR zstd.h)
  find_library(HITSPARK_ZSTD_LIBRARY NAMES zstd zstd_static)
  mark_as_advanced(HITSPARK_ZSTD_INCLUDE_DIR HITSPARK_ZSTD_LIBRARY)
  if(HITSPARK_ZSTD_INCLUDE_DIR AND HITSPARK_ZSTD_LIBRARY)
    hitspark_adopt(zstd LINK "${HITSPARK_ZSTD_LIBRARY}" INCLUDE "${HITSPARK_ZSTD_INCLUDE_DIR}"
                   NAMES zstd zstd_static)
  else()
    hitspark_fetch(zstd NAME Zstandard ARCHIVE zstd-1.5.6.tar.gz ROOT zstd-1.5.6 INCLUDE lib
      URL https://github.com/facebook/zstd/releases/download/v1.5.6/zstd-1.5.6.tar.gz
      SHA256 8c29e06cf42aacc1eafc4077ae2ec6c6fcb96a626157e0593d5e82a34fd403c1
      SOURCES lib/common/debug.c lib/common/entropy_common.c lib/common/error_private.c
              lib/common/fse_decompress.c lib/common/xxhash.c lib/common/zstd_common.c
              lib/decompress/huf_decompress.c lib/decompress/zstd_ddict.c
              lib/decompress/zstd_decompress.c lib/decompress/zstd_decompress_block.c
      DEFINITIONS ZSTD_DISABLE_ASM)
  endif()

  find_package(ZLIB QUIET)
  if(TARGET ZLIB::ZLIB)
    hitspark_adopt(zlib LINK ZLIB::ZLIB NAMES z zlib)
  else()
    hitspark_fetch(zlib NAME zlib ARCHIVE zlib-1.3.1.tar.gz ROOT zlib-1.3.1
      URL https://github.com/madler/zlib/releases/download/v1.3.1/zlib-1.3.1.tar.gz
      SHA256 9a93b2b7dfdac77ceba5a558a580e74667dd6fede4585b91eefb60f03b72df23
      SOURCES adler32.c compress.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c
              uncompr.c zutil.c)
  endif()

  find_path(HITSPARK_SPNG_INCLUDE_DIR spng.h)
  find_library(HITSPARK_SPNG_LIBRARY NAMES spng spng_static)
  mark_as_advanced(HITSPARK_SPNG_INCLUDE_DIR HITSPARK_SPNG_LIBRARY)
  if(HITSPARK_SPNG_INCLUDE_DIR AND HITSPARK_SPNG_LIBRARY)
    hitspark_adopt(spng LINK "${HITSPARK_SPNG_LIBRARY}" INCLUDE "${HITSPARK_SPNG_INCLUDE_DIR}"
                   NAMES spng spng_static)
  else()
    hitspark_fetch(spng NAME libspng ARCHIVE libspng-0.7.4.tar.gz ROOT libspng-0.7.4 INCLUDE spng
      URL https://github.com/randy408/libspng/archive/refs/tags/v0.7.4.tar.gz
      SHA256 47ec02be6c0a6323044600a9221b049f63e1953faf816903e7383d4dc4234487
      SOURCES spng/spng.c DEFINITIONS SPNG_STATIC)
    target_link_libraries(hitspark_spng_objects PRIVATE hitspark_zlib)
  endif()

  find_package(GIF 5.1.5 QUIET)
  if(TARGET GIF::GIF)
    hitspark_adopt(gif LINK GIF::GIF NAMES gif)
  else()
    hitspark_fetch(gif NAME giflib ARCHIVE giflib-5.2.2.tar.gz ROOT giflib-5.2.2
      URL https://downloads.sourceforge.net/project/giflib/giflib-5.x/giflib-5.2.2.tar.gz
      SHA256 be7ffbd057cadebe2aa144542fd90c6838c6a083b5e8a9048b8ee3b66b29d5fb
      SOURCES dgif_lib.c gif_err.c gifalloc.c openbsd-reallocarray.c)
  endif()
endif()

if(HITSPARK_BUILD_PROGRAM)
  find_package(CLI11 2.1 CONFIG QUIET)
  if(TARGET CLI11::CLI11)
    hitspark_adopt(cli11 LINK CLI11::CLI11)
  else()
    hitspark_fetch(cli11 NAME CLI11 ARCHIVE CLI11-2.4.2.tar.gz ROOT CLI11-2.4.2 INCLUDE include
      URL https://github.com/CLIUtils/CLI11/archive/refs/tags/v2.4.2.tar.gz
      SHA256 f2d893a65c3b1324c50d4e682c0cdc021dd0477ae2c048544f39eed6654b699a)
  endif()

  # The editor is built only where both of these are installed.
  find_package(PkgConfig QUIET)
  if(PKG_CONFIG_FOUND AND UNIX AND NOT CMAKE_CROSSCOMPILING)
    pkg_check_modules(HITSPARK_HTTPLIB QUIET IMPORTED_TARGET cpp-httplib)
  endif()
  find_path(HITSPARK_DTL_INCLUDE_DIR dtl/dtl.hpp)
  mark_as_advanced(HITSPARK_DTL_INCLUDE_DIR)
  if(TARGET PkgConfig::HITSPARK_HTTPLIB AND HITSPARK_DTL_INCLUDE_DIR)
    find_package(Threads REQUIRED)
    hitspark_adopt(httplib LINK PkgConfig::HITSPARK_HTTPLIB)
    target_link_libraries(hitspark_httplib INTERFACE Threads::Threads)
    hitspark_adopt(dtl INCLUDE "${HITSPARK_DTL_INCLUDE_DIR}")
  endif()
endif()
