find_package(libzip REQUIRED)
target_link_libraries(${target} PRIVATE libzip::zip)
