# A project with no C++ compiler.
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES C)

find_package(hitspark 1.0 REQUIRED COMPONENTS c)

add_executable(game ../../docs/c_first.c)
target_link_libraries(game PRIVATE hitspark::c)
