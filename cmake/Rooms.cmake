# Every generated header, without compiling anything: what a linter needs.
add_custom_target(lockstep_generated)
add_dependencies(lockstep_generated lockstep_catalogue)

# The language level and warnings that every target of ours shares.
function(lockstep_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers)
  # GCC 12 reports an impossible overlap inside std::string (its bug 105329).
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_BINARY_DIR}/generated)
  add_dependencies(${target} lockstep_catalogue)
endfunction()

# Makes the library lockstep_<name> of every source under the current folder. It links only the rooms named.
function(lockstep_room name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/listings/[^/]+$")
  add_library(lockstep_${name} STATIC ${sources})
  lockstep_configure(lockstep_${name})
  target_link_libraries(lockstep_${name} PUBLIC ${ARGN})
endfunction()

# Each FOLDER/NAME.EXT becomes "FOLDER/NAME_EXT.hpp", with its text as lockstep::FOLDER::NAME_EXT.
function(lockstep_embed target)
  set(script ${PROJECT_SOURCE_DIR}/cmake/EmbeddedHeader.cmake)
  foreach(folder IN LISTS ARGN)
    get_filename_component(space ${folder} NAME)
    file(GLOB files CONFIGURE_DEPENDS LIST_DIRECTORIES false ${folder}/[A-Za-z]*)
    foreach(file IN LISTS files)
      get_filename_component(name ${file} NAME)
      string(MAKE_C_IDENTIFIER ${name} name)
      set(header ${PROJECT_BINARY_DIR}/generated/${space}/${name}.hpp)
      add_custom_command(
        OUTPUT ${header}
        COMMAND ${CMAKE_COMMAND} -DINPUT=${file} -DOUTPUT=${header} -DSPACE=${space} -DNAME=${name} -P ${script}
        DEPENDS ${file} ${script}
        VERBATIM)
      list(APPEND embedded ${header})
    endforeach()
  endforeach()
  add_custom_target(${target}_embedded DEPENDS ${embedded})
  add_dependencies(${target} ${target}_embedded)
  add_dependencies(lockstep_generated ${target}_embedded)
endfunction()
