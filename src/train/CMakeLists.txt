ansatz_module(train USES problem LINKS spdlog::spdlog)
