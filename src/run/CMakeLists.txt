ansatz_module(run USES project exchange LINKS spdlog::spdlog)
