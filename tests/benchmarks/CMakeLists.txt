# Built only when asked for by name, and never run by CTest.
find_package(hwy REQUIRED)
add_executable(ansatz-benchmark-algebra EXCLUDE_FROM_ALL algebra.cpp)
set_target_properties(ansatz-benchmark-algebra PROPERTIES
  UNITY_BUILD OFF RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_include_directories(ansatz-benchmark-algebra PRIVATE ..)
target_link_libraries(ansatz-benchmark-algebra PRIVATE ansatz_kernels hwy::hwy fmt::fmt)
target_compile_options(ansatz-benchmark-algebra PRIVATE -O2)
# The same instruction sets as the kernels.
target_compile_definitions(ansatz-benchmark-algebra PRIVATE
  $<TARGET_PROPERTY:ansatz_kernels,COMPILE_DEFINITIONS>)
ansatz_warnings(ansatz-benchmark-algebra)

add_executable(ansatz-benchmark-batch EXCLUDE_FROM_ALL batch.cpp)
set_target_properties(ansatz-benchmark-batch PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(ansatz-benchmark-batch PRIVATE ansatz_engine ansatz_optim fmt::fmt)
target_compile_options(ansatz-benchmark-batch PRIVATE -O2)
ansatz_warnings(ansatz-benchmark-batch)

# The peer comes from Debian's liblinear-dev.
add_executable(ansatz-benchmark-labels EXCLUDE_FROM_ALL labels.cpp)
set_target_properties(ansatz-benchmark-labels PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(ansatz-benchmark-labels PRIVATE ansatz_multilabel linear fmt::fmt)
ansatz_warnings(ansatz-benchmark-labels)

if(ANSATZ_GUI)
  add_executable(ansatz-benchmark-window EXCLUDE_FROM_ALL window.cpp)
  set_target_properties(ansatz-benchmark-window PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  target_link_libraries(ansatz-benchmark-window PRIVATE ansatz_gui fmt::fmt)
  add_dependencies(ansatz-benchmark-window ansatz-cli)
  target_compile_definitions(ansatz-benchmark-window PRIVATE
    ANSATZ_CLI="$<TARGET_FILE:ansatz-cli>")
  ansatz_warnings(ansatz-benchmark-window)
endif()
