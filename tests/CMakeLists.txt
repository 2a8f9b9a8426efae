# One program per module, ansatz-test-MODULE, holds the suites of tests/MODULE/**/NAME_test.cpp.
# CTest runs each suite alone, as MODULE/NAME.
find_package(Qt6 REQUIRED COMPONENTS Test)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(ansatz_test_support STATIC ${support_sources})
target_include_directories(ansatz_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(ansatz_test_support PUBLIC ansatz_core Qt6::Test fmt::fmt)
target_compile_definitions(ansatz_test_support PUBLIC ANSATZ_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
ansatz_warnings(ansatz_test_support)

foreach(module IN LISTS modules)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${module}/*.cpp ${module}/*.h)
  if(NOT sources)
    continue()
  endif()
  set(target ansatz-test-${module})
  add_executable(${target} ${sources})
  set_target_properties(${target} PROPERTIES
    AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(${target} PRIVATE ansatz_${module} ansatz_test_support)
  # Tests spend their time in the product, so optimising them only slows the build.
  target_compile_options(${target} PRIVATE -O0)
  ansatz_warnings(${target})
  if(ANSATZ_PCH)
    target_precompile_headers(${target} PRIVATE <QTest>)
  endif()
  include(${module}/settings.cmake OPTIONAL)
  list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
  foreach(source IN LISTS sources)
    get_filename_component(suite ${source} NAME_WE)
    string(REGEX REPLACE "_test$" "" suite ${suite})
    add_test(NAME ${module}/${suite} COMMAND ${target} ${suite})
    set_tests_properties(${module}/${suite} PROPERTIES TIMEOUT 600)
  endforeach()
endforeach()

add_subdirectory(threads)
add_subdirectory(benchmarks)
