ansatz_module(core USES platform LINKS OpenMP::OpenMP_CXX)
target_compile_definitions(ansatz_core PUBLIC ANSATZ_VERSION="${PROJECT_VERSION}")
