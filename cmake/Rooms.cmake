# The language level and warnings that every target of ours shares.
function(lockstep_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_BINARY_DIR}/generated)
  add_dependencies(${target} lockstep_catalogue)
endfunction()

# Makes the library lockstep_<name> of every source under the current folder. It links only the rooms named.
function(lockstep_room name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(lockstep_${name} STATIC ${sources})
  lockstep_configure(lockstep_${name})
  target_link_libraries(lockstep_${name} PUBLIC ${ARGN})
endfunction()
