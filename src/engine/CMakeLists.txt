ansatz_module(engine USES model expr)
