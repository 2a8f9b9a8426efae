add_dependencies(${target} ansatz-cli)
target_compile_definitions(${target} PRIVATE ANSATZ_CLI="$<TARGET_FILE:ansatz-cli>")
