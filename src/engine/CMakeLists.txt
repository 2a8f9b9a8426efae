ansatz_module(engine USES model expr)
target_compile_options(ansatz_engine PRIVATE -O2 -fopenmp-simd)
