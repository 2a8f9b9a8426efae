find_package(nlohmann_json REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(libzip REQUIRED)
find_package(ZLIB REQUIRED)
find_library(STB_LIBRARY stb REQUIRED)
ansatz_module(io USES core
  LINKS nlohmann_json::nlohmann_json ICU::uc libzip::zip ZLIB::ZLIB ${STB_LIBRARY})
target_compile_options(ansatz_io PRIVATE -fopenmp-simd)
