find_package(CLI11 REQUIRED)
ansatz_module(cli USES mpi run LINKS spdlog::spdlog)

add_executable(ansatz-cli main.cpp)
target_link_libraries(ansatz-cli PRIVATE ansatz_cli CLI11::CLI11)
# It only parses arguments, and optimising CLI11 takes longer than building the rest of the module.
target_compile_options(ansatz-cli PRIVATE -O0)
ansatz_warnings(ansatz-cli)
