# In the order that they run: a script comes after those that it imports.
set(page_scripts dom.js data.js shapes.js painter.js stamps.js stage.js list.js timeline.js
                 player.js opponent.js model.js replay.js level.js scene.js main.js)
set(page_files index.html style.css ${page_scripts})
list(TRANSFORM page_files PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/page/)
list(JOIN page_scripts "," page_scripts)

add_custom_command(
  OUTPUT page_template.cpp
  COMMAND ${CMAKE_COMMAND} -DPAGE=${CMAKE_CURRENT_SOURCE_DIR}/page -DSCRIPTS=${page_scripts}
          -DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/page_template.cpp
          -P ${CMAKE_CURRENT_SOURCE_DIR}/embed_page.cmake
  DEPENDS embed_page.cmake ${page_files}
  COMMENT "Embedding the viewer's page"
  VERBATIM
)
add_library(hitspark_page OBJECT page_template.cpp)
hitspark_configure(hitspark_page)

target_sources(hitspark_program PRIVATE
  drawings.cpp
  gallery.cpp
  level_drawing.cpp
  model_page.cpp
  recording.cpp
  scene_page.cpp
  view.cpp
)
target_include_directories(hitspark_program PRIVATE ..)
target_link_libraries(hitspark_program PRIVATE hitspark_page)
