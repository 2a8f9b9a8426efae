ansatz_module(optim USES core kernels)
