find_package(hwy REQUIRED)
ansatz_module(kernels USES core LINKS hwy::hwy)
# Highway includes each source once per instruction set, so sources cannot share a batch. Kernels
# are optimised in every build type: unoptimised vector code is a hundred times slower.
set_target_properties(ansatz_kernels PROPERTIES UNITY_BUILD OFF)
target_compile_options(ansatz_kernels PRIVATE -O2)
