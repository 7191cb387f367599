include(FetchContent)

# Takes a package from the system, or else fetches the pinned release.
macro(lockstep_require package repository tag)
  find_package(${package} QUIET)
  if(NOT ${package}_FOUND)
    FetchContent_Declare(${package} GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag})
    FetchContent_MakeAvailable(${package})
  endif()
endmacro()
