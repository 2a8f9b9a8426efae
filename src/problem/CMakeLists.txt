ansatz_module(problem USES io expr geometry data engine optim)
target_compile_options(ansatz_problem PRIVATE -fopenmp-simd)
