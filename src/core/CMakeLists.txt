lockstep_room(core)
add_library(lockstep::core ALIAS lockstep_core)

# A project that builds Lockstep as a part of itself writes <lockstep/NAME.hpp>, as it would after an install.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/include/lockstep SYMBOLIC)
if(NOT PROJECT_IS_TOP_LEVEL)
  target_include_directories(lockstep_core INTERFACE $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>)
endif()
