ansatz_module(run USES project supervised exchange LINKS spdlog::spdlog)
