ansatz_module(expr USES core)
