ansatz_module(train USES problem)
