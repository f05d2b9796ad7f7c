cmake_minimum_required(VERSION 3.21)
project(minimal LANGUAGES CXX)

if(NOT TARGET hitspark::hitspark)
  find_package(hitspark 1.0 REQUIRED)
endif()

add_executable(minimal main.cpp)
target_link_libraries(minimal PRIVATE hitspark::hitspark)
