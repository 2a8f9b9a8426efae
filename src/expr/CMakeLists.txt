ansatz_module(expr USES core)
# Lets the loops of operators.cpp vectorise. None of these changes a result.
target_compile_options(ansatz_expr PRIVATE -fopenmp-simd -fno-math-errno -fno-trapping-math)
