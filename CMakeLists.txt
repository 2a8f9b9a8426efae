cmake_minimum_required(VERSION 3.25)
project(Ansatz VERSION 0.1.0 LANGUAGES CXX)

option(ANSATZ_GUI "Build the window" ON)
option(ANSATZ_MPI "Train across machines, if MPI is installed" ON)
option(ANSATZ_TESTS "Build the tests" ON)
option(ANSATZ_FUZZ "Link the readers with libFuzzer" OFF)
option(ANSATZ_WERROR "Treat the compiler's warnings as errors" OFF)
option(ANSATZ_PCH "Precompile Qt's headers, for quick rebuilds" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Headers take most of the time of the compiler and of clang-tidy, so batches are large.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 64)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(cmake/module.cmake)

find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_package(OpenMP REQUIRED)
if(ANSATZ_GUI OR ANSATZ_TESTS)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
endif()

# In the order of cmake/modules.txt: a module uses only those before it.
file(STRINGS cmake/modules.txt modules)
if(NOT ANSATZ_GUI)
  list(REMOVE_ITEM modules gui)
endif()
foreach(module IN LISTS modules)
  add_subdirectory(src/${module})
endforeach()

include(cmake/packaging.cmake)

if(ANSATZ_TESTS OR ANSATZ_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
if(ANSATZ_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
