ansatz_module(model USES core kernels expr)
