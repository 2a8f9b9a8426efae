target_link_libraries(${target} PRIVATE ansatz_io)
target_sources(${target} PRIVATE model/drafts.cpp)
