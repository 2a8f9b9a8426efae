find_package(hwy REQUIRED)
ansatz_module(kernels USES core LINKS hwy::hwy)
# Highway includes each source once per instruction set, so sources cannot share a batch. Kernels
# are optimised in every build type: unoptimised vector code is a hundred times slower.
set_target_properties(ansatz_kernels PROPERTIES UNITY_BUILD OFF)
target_compile_options(ansatz_kernels PRIVATE -O2)
# Register blocks are arrays of vectors, which SVE's sizeless types cannot form. SSSE3 alone is too
# rare to be worth its build time.
target_compile_definitions(ansatz_kernels PRIVATE
  "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")
