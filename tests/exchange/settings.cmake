find_package(Protobuf REQUIRED)
find_package(ONNX REQUIRED)
find_package(libzip REQUIRED)
target_link_libraries(${target} PRIVATE ansatz_engine onnx libzip::zip)
target_compile_definitions(${target} PRIVATE ANSATZ_COMPILER="${CMAKE_CXX_COMPILER}")

# For scripts/checks/exports.py. Built only when asked for by name.
add_executable(ansatz-import-onnx EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/scripts/checks/import_onnx.cpp)
set_target_properties(ansatz-import-onnx PROPERTIES
  UNITY_BUILD OFF RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(ansatz-import-onnx PRIVATE ansatz_exchange)
ansatz_warnings(ansatz-import-onnx)
