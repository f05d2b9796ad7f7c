add_library(hitspark_edit_launcher OBJECT launcher/launcher.cpp)
hitspark_configure(hitspark_edit_launcher)
target_include_directories(hitspark_edit_launcher PRIVATE ..)
target_link_libraries(hitspark_edit_launcher PRIVATE hitspark::formats)
target_link_libraries(hitspark_program PRIVATE hitspark_edit_launcher)

if(NOT TARGET hitspark_httplib)
  message(STATUS "hitspark: leaving out the editor, which needs cpp-httplib and dtl, and not Windows")
  return()
endif()

# In the order that they run: a script comes after those that it imports.
set(view ../../view/page)
hitspark_embed_page(hitspark_editor_page editor STYLES ${view}/style.css style.css SCRIPTS
  ${view}/dom.js ${view}/data.js ${view}/shapes.js ${view}/painter.js api.js zones.js pixels.js
  editor.js commands.js board.js gestures.js strip.js fields.js panels.js saving.js roster.js
  cutter.js main.js)

# All of the hitspark program, with the editor in place of the launcher.
add_executable(hitspark-edit difference.cpp edit.cpp open_model.cpp replies.cpp request.cpp server.cpp
               unsaved.cpp workspace.cpp)
hitspark_configure(hitspark-edit)
hitspark_use_internals(hitspark-edit)
hitspark_compile_by_folder(hitspark-edit)
hitspark_optimise_lightly(hitspark-edit)
target_include_directories(hitspark-edit PRIVATE ..)
target_link_libraries(hitspark-edit PRIVATE $<TARGET_OBJECTS:hitspark_program> hitspark_page
                      hitspark_editor_page hitspark_edits hitspark::analysis)
add_dependencies(hitspark-edit hitspark_program)
hitspark_depend(hitspark-edit httplib dtl)
# The server's header is slow to compile, so a change to another file should not compile it again.
set_source_files_properties(server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
