# What the window's two threads share, without the window: the thread sanitiser cannot follow the
# locks inside Qt's libraries. The preset `threads` builds it for that sanitiser.
add_executable(ansatz-test-threads
  mailbox_test.cpp ../run/trial.cpp ${PROJECT_SOURCE_DIR}/src/gui/training/mailbox.cpp)
set_target_properties(ansatz-test-threads PROPERTIES
  AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(ansatz-test-threads PRIVATE ansatz_run ansatz_test_support)
target_compile_options(ansatz-test-threads PRIVATE -O0)
ansatz_warnings(ansatz-test-threads)
add_test(NAME threads/mailbox COMMAND ansatz-test-threads mailbox)
