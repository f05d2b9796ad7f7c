# A game in C. The shared library needs no C++ compiler.
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES C)

find_package(hitspark 1.0 REQUIRED COMPONENTS c)

add_executable(game ../../docs/c_first.c)
target_link_libraries(game PRIVATE hitspark::c)

if(STATIC)
  # The static one is written in C++, so the C++ compiler links it.
  enable_language(CXX)
  add_executable(static_game ../../docs/c_first.c)
  target_link_libraries(static_game PRIVATE hitspark::c_static)
endif()
