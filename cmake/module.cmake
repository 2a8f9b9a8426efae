# How a folder of src becomes a library.

function(ansatz_warnings target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor
    # Designated initialisers leave the other members at their defaults on purpose.
    -Wno-missing-field-initializers
    # GCC 12 reports impossible sizes inside std::string's operator+ (GCC bug 105329).
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
    $<$<BOOL:${ANSATZ_WERROR}>:-Werror>)
endfunction()

# ansatz_module(NAME [USES module...] [LINKS library...])
# Builds ansatz_NAME from every source under the current folder but main.cpp.
function(ansatz_module name)
  cmake_parse_arguments(arg "" "" "USES;LINKS" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  list(TRANSFORM arg_USES PREPEND ansatz_)
  add_library(ansatz_${name} STATIC ${sources})
  set_target_properties(ansatz_${name} PROPERTIES LINKER_LANGUAGE CXX)
  target_include_directories(ansatz_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(ansatz_${name} PUBLIC ${arg_USES} PRIVATE fmt::fmt ${arg_LINKS})
  ansatz_warnings(ansatz_${name})
endfunction()
