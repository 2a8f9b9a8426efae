find_library(ASSIMP_LIBRARY assimp REQUIRED)
ansatz_module(geometry USES core io LINKS ${ASSIMP_LIBRARY})
