ansatz_module(model USES core kernels io expr)
