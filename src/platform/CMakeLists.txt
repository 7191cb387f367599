file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(lockstep_page ${sources})
lockstep_configure(lockstep_page)
target_link_libraries(lockstep_page PRIVATE lockstep_ui lockstep_render imgui_opengl sdl)
set_target_properties(lockstep_page PROPERTIES OUTPUT_NAME lockstep RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_options(
  lockstep_page PRIVATE
  -fno-exceptions -Wno-version-check
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH -sABORTING_MALLOC=0 -sSTACK_SIZE=1MB
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS=0
  -sEXPORTED_FUNCTIONS=_main,_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString,stringToNewUTF8)
