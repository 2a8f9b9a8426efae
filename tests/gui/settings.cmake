if(ANSATZ_PCH)
  target_precompile_headers(${target} PRIVATE <QtWidgets>)
endif()
# One suite follows a run of the command line.
add_dependencies(${target} ansatz-cli)
target_compile_definitions(${target} PRIVATE ANSATZ_CLI="$<TARGET_FILE:ansatz-cli>")
