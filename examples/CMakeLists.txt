# The games. examples/minimal is a project of its own.
find_package(SDL2 2.0.18 CONFIG REQUIRED)
find_path(SPNG_INCLUDE_DIR spng.h REQUIRED)
find_library(SPNG_LIBRARY NAMES spng spng_static REQUIRED)

# The games read their assets from the source tree, so an edit shows at the next start.
add_library(game_common INTERFACE)
target_include_directories(game_common INTERFACE ${hitspark_SOURCE_DIR}/examples)
target_compile_definitions(game_common INTERFACE EXAMPLES_DIR="${hitspark_SOURCE_DIR}/examples/")
target_link_libraries(game_common INTERFACE hitspark::formats)

add_library(game_window STATIC common/window.cpp)
hitspark_configure(game_window)
target_include_directories(game_window SYSTEM PRIVATE ${SPNG_INCLUDE_DIR})
target_link_libraries(game_window PUBLIC game_common $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> SDL2::SDL2
                                  PRIVATE ${SPNG_LIBRARY})

# NAME_rules plays with no SDL, and NAME puts a window around it.
set(fighter_sources fighter/computer.cpp fighter/hits.cpp fighter/match.cpp fighter/moves.cpp)
set(survivors_sources survivors/weapons.cpp)
foreach(game shooter brawler fighter survivors)
  add_library(${game}_rules STATIC ${game}/game.cpp ${${game}_sources})
  hitspark_configure(${game}_rules)
  hitspark_compile_by_folder(${game}_rules)
  target_link_libraries(${game}_rules PUBLIC game_common)

  add_executable(${game} ${game}/main.cpp)
  hitspark_configure(${game})
  target_link_libraries(${game} PRIVATE ${game}_rules game_window)
endforeach()
