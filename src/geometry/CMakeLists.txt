ansatz_module(geometry USES core)
