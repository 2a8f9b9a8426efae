ansatz_module(problem USES io expr geometry data engine optim)
