# The script leaves unchanged files alone, so that a new phrase or icon rebuilds only what it must.
set(generated ${PROJECT_BINARY_DIR}/generated)
set(script ${PROJECT_SOURCE_DIR}/scripts/page/fonts.mjs)
file(GLOB catalogue CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/text/*.json)
add_custom_command(
  OUTPUT ${generated}/fonts.stamp
  BYPRODUCTS ${generated}/fonts.hpp ${generated}/fonts.cpp ${generated}/icons.hpp
  COMMAND ${LOCKSTEP_NODE} ${script} ${generated}
  COMMAND ${CMAKE_COMMAND} -E touch ${generated}/fonts.stamp
  DEPENDS ${script} ${catalogue} icons.json ${PROJECT_SOURCE_DIR}/package-lock.json
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  VERBATIM)
add_custom_target(lockstep_fonts DEPENDS ${generated}/fonts.stamp)

lockstep_room(ui lockstep_app imgui)
target_sources(lockstep_ui PRIVATE ${generated}/fonts.cpp)
add_dependencies(lockstep_ui lockstep_fonts)
add_dependencies(lockstep_generated lockstep_fonts)
