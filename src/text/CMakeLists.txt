# Each NAME.json here becomes "text/NAME.hpp". The page's JavaScript imports the same files.
file(GLOB parts CONFIGURE_DEPENDS *.json)
foreach(part IN LISTS parts)
  get_filename_component(name ${part} NAME_WE)
  set(header ${PROJECT_BINARY_DIR}/generated/text/${name}.hpp)
  set(script ${PROJECT_SOURCE_DIR}/cmake/CatalogueHeader.cmake)
  add_custom_command(
    OUTPUT ${header}
    COMMAND ${CMAKE_COMMAND} -DINPUT=${part} -DOUTPUT=${header} -P ${script}
    DEPENDS ${part} ${script}
    VERBATIM)
  list(APPEND headers ${header})
endforeach()
add_custom_target(lockstep_catalogue DEPENDS ${headers})
