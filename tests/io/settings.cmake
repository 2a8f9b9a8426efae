find_package(libzip REQUIRED)
find_package(ZLIB REQUIRED)
target_link_libraries(${target} PRIVATE libzip::zip ZLIB::ZLIB ${STB_LIBRARY})
