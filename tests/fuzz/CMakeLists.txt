# One program holds every reader; scripts/fuzz builds and runs it. Other builds list it for the lint.
add_executable(ansatz-fuzz EXCLUDE_FROM_ALL readers.cpp)
target_link_libraries(ansatz-fuzz PRIVATE ansatz_run)
target_link_options(ansatz-fuzz PRIVATE -fsanitize=fuzzer)
