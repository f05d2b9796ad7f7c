# Makes a library whose hitspark::cli::NAMESPACE::page_template() gives page/index.html, with these
# styles and scripts inside it.
function(hitspark_embed_page target namespace)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "STYLES;SCRIPTS")
  set(files index.html ${arg_STYLES} ${arg_SCRIPTS})
  list(TRANSFORM files PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/page/)
  list(JOIN arg_STYLES "," styles)
  list(JOIN arg_SCRIPTS "," scripts)
  set(embed ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed_page.cmake)
  add_custom_command(
    OUTPUT page_template.cpp
    COMMAND ${CMAKE_COMMAND} -DPAGE=${CMAKE_CURRENT_SOURCE_DIR}/page -DSTYLES=${styles}
            -DSCRIPTS=${scripts} -DNAMESPACE=${namespace}
            -DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/page_template.cpp -P ${embed}
    DEPENDS ${embed} ${files}
    COMMENT "Embedding the ${namespace}'s page"
    VERBATIM
  )
  add_library(${target} OBJECT page_template.cpp)
  hitspark_configure(${target})
endfunction()

# In the order that they run: a script comes after those that it imports.
hitspark_embed_page(hitspark_page viewer STYLES style.css SCRIPTS
  dom.js data.js shapes.js painter.js stamps.js stage.js list.js timeline.js player.js opponent.js
  model.js replay.js level.js scene.js main.js)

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
