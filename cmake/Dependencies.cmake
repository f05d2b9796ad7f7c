# What hitspark depends on. A project that links the core alone needs only Highway.
include(${CMAKE_CURRENT_LIST_DIR}/Provide.cmake)

if(HITSPARK_SIMD)
  if(NOT TARGET hwy::hwy)
    find_package(hwy 1.0 CONFIG QUIET)
  endif()
  hitspark_provide(hwy LINK hwy::hwy NAMES hwy
    NOW NAME Highway ARCHIVE highway-1.2.0.tar.gz ROOT highway-1.2.0
    URL https://github.com/google/highway/archive/refs/tags/1.2.0.tar.gz
    SHA256 7e0be78b8318e8bdbf6fa545d2ecb4c90f947df03f7aadc42c1967f019e63343
    SOURCES hwy/abort.cc hwy/per_target.cc hwy/print.cc hwy/targets.cc
    DEFINITIONS HWY_STATIC_DEFINE)
  if(NOT TARGET hitspark_hwy)
    message(NOTICE "hitspark: building the portable kernels, which give the same results more slowly.")
  endif()
endif()

if(HITSPARK_BUILD_FORMATS)
  find_path(HITSPARK_RAPIDJSON_INCLUDE_DIR rapidjson/reader.h)
  mark_as_advanced(HITSPARK_RAPIDJSON_INCLUDE_DIR)
  hitspark_provide(json HEADERS "${HITSPARK_RAPIDJSON_INCLUDE_DIR}"
    NAME RapidJSON ARCHIVE rapidjson-1.1.0.tar.gz ROOT rapidjson-1.1.0
    URL https://github.com/Tencent/rapidjson/archive/v1.1.0.tar.gz
    SHA256 bf7ced29704a1e696fbccf2a2b4ea068e7774fa37f6d7dd4039d0787f8bed98e INCLUDE include)

  find_path(HITSPARK_B64_INCLUDE_DIR b64/cencode.h)
  find_library(HITSPARK_B64_LIBRARY b64)
  mark_as_advanced(HITSPARK_B64_INCLUDE_DIR HITSPARK_B64_LIBRARY)
  set(commit ce864b17ea0e24a91e77c7dd3eb2d1ac4175b3f0)
  hitspark_provide(b64 LINK "${HITSPARK_B64_LIBRARY}" HEADERS "${HITSPARK_B64_INCLUDE_DIR}" NAMES b64
    NAME libb64 ARCHIVE libb64-ce864b1.tar.gz ROOT libb64-${commit}
    URL https://github.com/libb64/libb64/archive/${commit}.tar.gz
    SHA256 d07173e66f435e5c77dbf81bd9313f8d0e4a3b4edd4105a62f4f8132ba932811
    INCLUDE include SOURCES src/cdecode.c src/cencode.c)

  find_package(pugixml 1.11 CONFIG QUIET)
  hitspark_provide(xml LINK pugixml::pugixml NAMES pugixml
    NAME pugixml ARCHIVE pugixml-1.14.tar.gz ROOT pugixml-1.14
    URL https://github.com/zeux/pugixml/releases/download/v1.14/pugixml-1.14.tar.gz
    SHA256 2f10e276870c64b1db6809050a75e11a897a8d7456c4be5c6b2e35a11168a015
    INCLUDE src SOURCES src/pugixml.cpp)

  find_path(HITSPARK_ZSTD_INCLUDE_DIR zstd.h)
  find_library(HITSPARK_ZSTD_LIBRARY NAMES zstd zstd_static)
  mark_as_advanced(HITSPARK_ZSTD_INCLUDE_DIR HITSPARK_ZSTD_LIBRARY)
  hitspark_provide(zstd LINK "${HITSPARK_ZSTD_LIBRARY}" HEADERS "${HITSPARK_ZSTD_INCLUDE_DIR}" NAMES zstd zstd_static
    NAME Zstandard ARCHIVE zstd-1.5.6.tar.gz ROOT zstd-1.5.6 INCLUDE lib
    URL https://github.com/facebook/zstd/releases/download/v1.5.6/zstd-1.5.6.tar.gz
    SHA256 8c29e06cf42aacc1eafc4077ae2ec6c6fcb96a626157e0593d5e82a34fd403c1
    SOURCES lib/common/debug.c lib/common/entropy_common.c lib/common/error_private.c
            lib/common/fse_decompress.c lib/common/xxhash.c lib/common/zstd_common.c
            lib/decompress/huf_decompress.c lib/decompress/zstd_ddict.c
            lib/decompress/zstd_decompress.c lib/decompress/zstd_decompress_block.c
    DEFINITIONS ZSTD_DISABLE_ASM)

  find_package(ZLIB QUIET)
  hitspark_provide(zlib LINK ZLIB::ZLIB NAMES z zlib
    NAME zlib ARCHIVE zlib-1.3.1.tar.gz ROOT zlib-1.3.1
    URL https://github.com/madler/zlib/releases/download/v1.3.1/zlib-1.3.1.tar.gz
    SHA256 9a93b2b7dfdac77ceba5a558a580e74667dd6fede4585b91eefb60f03b72df23
    SOURCES adler32.c compress.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c
            uncompr.c zutil.c)

  find_path(HITSPARK_SPNG_INCLUDE_DIR spng.h)
  find_library(HITSPARK_SPNG_LIBRARY NAMES spng spng_static)
  mark_as_advanced(HITSPARK_SPNG_INCLUDE_DIR HITSPARK_SPNG_LIBRARY)
  hitspark_provide(spng LINK "${HITSPARK_SPNG_LIBRARY}" HEADERS "${HITSPARK_SPNG_INCLUDE_DIR}" NAMES spng spng_static
    NAME libspng ARCHIVE libspng-0.7.4.tar.gz ROOT libspng-0.7.4 INCLUDE spng
    URL https://github.com/randy408/libspng/archive/refs/tags/v0.7.4.tar.gz
    SHA256 47ec02be6c0a6323044600a9221b049f63e1953faf816903e7383d4dc4234487
    SOURCES spng/spng.c DEFINITIONS SPNG_STATIC)
  if(TARGET hitspark_spng_objects)
    target_link_libraries(hitspark_spng_objects PRIVATE hitspark_zlib)
  endif()

  find_package(GIF 5.1.5 QUIET)
  hitspark_provide(gif LINK GIF::GIF NAMES gif
    NAME giflib ARCHIVE giflib-5.2.2.tar.gz ROOT giflib-5.2.2
    URL https://downloads.sourceforge.net/project/giflib/giflib-5.x/giflib-5.2.2.tar.gz
    SHA256 be7ffbd057cadebe2aa144542fd90c6838c6a083b5e8a9048b8ee3b66b29d5fb
    SOURCES dgif_lib.c gif_err.c gifalloc.c openbsd-reallocarray.c)
endif()

if(HITSPARK_BUILD_PROGRAM)
  find_package(CLI11 2.1 CONFIG QUIET)
  hitspark_provide(cli11 LINK CLI11::CLI11
    NAME CLI11 ARCHIVE CLI11-2.4.2.tar.gz ROOT CLI11-2.4.2 INCLUDE include
    URL https://github.com/CLIUtils/CLI11/archive/refs/tags/v2.4.2.tar.gz
    SHA256 f2d893a65c3b1324c50d4e682c0cdc021dd0477ae2c048544f39eed6654b699a)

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
    hitspark_adopt(dtl HEADERS "${HITSPARK_DTL_INCLUDE_DIR}")
  endif()
endif()
