# A project that uses lockstep::core. The install tests copy it out of the checkout.
cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)

if(LOCKSTEP_REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(lockstep GIT_REPOSITORY ${LOCKSTEP_REPOSITORY} GIT_TAG main)
  FetchContent_MakeAvailable(lockstep)
else()
  find_package(lockstep 1.0 REQUIRED)
endif()

file(GLOB sources *.cpp)
add_executable(consumer ${sources})
target_link_libraries(consumer PRIVATE lockstep::core)
