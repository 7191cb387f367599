set(BENCHMARK_ENABLE_TESTING OFF)
lockstep_require(benchmark google/benchmark v1.8.5)

add_library(bench_workloads STATIC ../support/random_puzzles.cpp)
lockstep_configure(bench_workloads)
target_include_directories(bench_workloads PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(bench_workloads PUBLIC lockstep_core)

foreach(program kernels make_boards measure timed_search)
  add_executable(${program} ${program}.cpp)
  lockstep_configure(${program})
  target_link_libraries(${program} PRIVATE bench_workloads)
endforeach()
target_link_libraries(kernels PRIVATE benchmark::benchmark)
