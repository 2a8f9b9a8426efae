target_link_libraries(${target} PRIVATE ansatz_io)
