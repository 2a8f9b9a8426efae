ansatz_module(platform)
