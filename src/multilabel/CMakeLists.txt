find_package(ZLIB REQUIRED)
ansatz_module(multilabel USES kernels data LINKS ZLIB::ZLIB)
